<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!--
        Every configChanges flag, as a number because Debian's framework lacks the newer names:
          0x000000ff  mcc, mnc, locale, touchscreen, keyboard, keyboardHidden, navigation, orientation
          0x0000ff00  screenLayout, uiMode, screenSize, smallestScreenSize, density, layoutDirection, colorMode,
                      grammaticalGender
          0xd0000000  fontWeightAdjustment, fontScale, assetsPaths (a new wallpaper's colours)
    -->
    <integer name="config_changes">0xd000ffff</integer>
</resources>
