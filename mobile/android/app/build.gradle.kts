import java.util.Properties

plugins {
    id("com.android.application")
    id("rust")
}

fun environment(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

fun cargoVersion(form: String): String =
    providers.exec { commandLine(rootProject.file("../tools/version").path, form) }.standardOutput.asText.get().trim()

android {
    namespace = "games.fusehold.app"
    compileSdk = 36

    // Gradle strips the library only if it is given an NDK, with that NDK's own version.
    environment("NDK_HOME")?.let { home ->
        val source = Properties()
        file("$home/source.properties").inputStream().use { source.load(it) }
        ndkPath = home
        ndkVersion = source.getProperty("Pkg.Revision")
    }

    defaultConfig {
        applicationId = "games.fusehold.app"
        minSdk = 26
        targetSdk = 36
        versionCode = cargoVersion("code").toInt()
        versionName = cargoVersion("name")
    }

    // The assets are inside the library.
    sourceSets.getByName("main").assets.setSrcDirs(emptyList<String>())

    // A compressed library makes a much smaller APK to send to testers.
    packaging.jniLibs.useLegacyPackaging = true

    val releaseKey = environment("FUSEHOLD_KEYSTORE")?.let { keystore ->
        signingConfigs.create("release") {
            storeFile = file(keystore)
            storePassword = environment("FUSEHOLD_KEYSTORE_PASSWORD")
            keyAlias = environment("FUSEHOLD_KEY_ALIAS")
            keyPassword = environment("FUSEHOLD_KEY_PASSWORD") ?: storePassword
        }
    }
    val debugKey = signingConfigs.getByName("debug")

    buildTypes {
        getByName("debug") {
            isDebuggable = true
            isJniDebuggable = true
        }
        getByName("release") {
            signingConfig = releaseKey ?: debugKey
            // Lets Play name the functions in a native crash.
            ndk.debugSymbolLevel = "SYMBOL_TABLE"
        }
    }
}

rust {
    rootDirRel = "../../../"
}
