<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- "night" in the art's palette. -->
    <color name="launch_background">#1C1B47</color>
</resources>
