<resources>
    <string name="app_name">Fusehold</string>
</resources>
