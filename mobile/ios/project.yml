# XcodeGen's description of the app. mobile/tools/xcode-project turns it into the Xcode project.
name: fusehold-mobile
options:
  bundleIdPrefix: games.fusehold.app
  deploymentTarget:
    iOS: "15.0"
  # `cargo mobile init` runs XcodeGen without writing Generated.xcconfig first.
  disabledValidations: [missingConfigFiles]
fileGroups: [../../src, ../src]
configs:
  debug: debug
  release: release
# The version and the team.
configFiles:
  debug: Generated.xcconfig
  release: Generated.xcconfig
settingGroups:
  app:
    base:
      PRODUCT_NAME: Fusehold
      PRODUCT_BUNDLE_IDENTIFIER: games.fusehold.app
      CODE_SIGN_STYLE: Automatic
targets:
  fusehold-mobile_iOS:
    type: application
    platform: iOS
    # The game's assets are inside the library.
    sources:
      - path: Sources/fusehold-mobile
      - path: Assets.xcassets
      - path: PrivacyInfo.xcprivacy
        buildPhase: resources
    info:
      path: fusehold-mobile_iOS/Info.plist
      properties:
        CFBundleDisplayName: Fusehold
        # The game translates itself, so it has no .lproj folders to show its languages.
        CFBundleLocalizations: [en, pt-BR, es, fr, de, it, pl, tr, id, ru, ja, ko, zh-Hans]
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.games
        LSRequiresIPhoneOS: true
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
          UISceneConfigurations:
            UIWindowSceneSessionRoleApplication:
              - UISceneConfigurationName: Game
                UISceneDelegateClassName: FuseholdSceneDelegate
        UILaunchScreen:
          UIColorName: LaunchBackground
          UIImageName: LaunchMark
        UIRequiredDeviceCapabilities: [arm64, metal]
        UIStatusBarHidden: true
        UISupportedInterfaceOrientations: [UIInterfaceOrientationPortrait]
    scheme:
      environmentVariables:
        RUST_BACKTRACE: full
        RUST_LOG: info
    settings:
      base:
        ARCHS: [arm64]
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        CLANG_ENABLE_OBJC_ARC: true
        # cargo reads and writes outside the project's folder.
        ENABLE_USER_SCRIPT_SANDBOXING: false
        LIBRARY_SEARCH_PATHS[sdk=iphoneos*]: $(inherited) "$(PROJECT_DIR)/Sources/aarch64-apple-ios/$(CONFIGURATION)"
        LIBRARY_SEARCH_PATHS[sdk=iphonesimulator*]: $(inherited) "$(PROJECT_DIR)/Sources/aarch64-apple-ios-sim/$(CONFIGURATION)"
        # A static library cannot ask for the system libraries that its crates name.
        OTHER_LDFLAGS: $(inherited) -liconv -lobjc
        # iPhone only: an iPad app would have to take every orientation and window size.
        TARGETED_DEVICE_FAMILY: "1"
      groups: [app]
    dependencies:
      - framework: libfusehold_mobile.a
        embed: false
      - sdk: AVFAudio.framework
      - sdk: AudioToolbox.framework
      - sdk: CoreAudio.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: Metal.framework
      - sdk: MetalKit.framework
      - sdk: QuartzCore.framework
      - sdk: Security.framework
      - sdk: UIKit.framework
    preBuildScripts:
      - name: Build Rust Code
        script: |-
          export PATH="${PATH}:${HOME:?}/.cargo/bin"
          cargo-apple xcode-script -v --platform "${PLATFORM_DISPLAY_NAME:?}" --sdk-root "${SDKROOT:?}" \
            --framework-search-paths "${FRAMEWORK_SEARCH_PATHS:-}" --header-search-paths "${HEADER_SEARCH_PATHS:-}" \
            --gcc-preprocessor-definitions "${GCC_PREPROCESSOR_DEFINITIONS:-}" \
            --configuration "${CONFIGURATION:?}" ${FORCE_COLOR:-} ${ARCHS:?}
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(PROJECT_DIR)/Sources/aarch64-apple-ios/$(CONFIGURATION)/libfusehold_mobile.a
          - $(PROJECT_DIR)/Sources/aarch64-apple-ios-sim/$(CONFIGURATION)/libfusehold_mobile.a
