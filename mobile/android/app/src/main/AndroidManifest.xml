<?xml version="1.0" encoding="utf-8"?>
<!-- Read by Gradle and by mobile/tools/package-apk. Each adds the identifier, the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <uses-permission android:name="android.permission.VIBRATE" />

    <!-- Vulkan 1.1. The renderer has no OpenGL ES fallback. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x401000" />

    <!-- The game category keeps the portrait lock on tablets. Back reaches the game as a key only with the callback off. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:hasCode="false"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:supportsRtl="true"
        android:theme="@style/AppTheme">

        <!-- winit survives neither a second activity nor a recreated one: keep to one, and take every change. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/config_changes"
            android:exported="true"
            android:label="@string/app_name"
            android:launchMode="singleTask"
            android:resizeableActivity="false"
            android:screenOrientation="portrait">
            <meta-data android:name="android.app.lib_name" android:value="fusehold_mobile" />
            <meta-data android:name="android.app.func_name" android:value="ANativeActivity_onCreate" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>

</manifest>
