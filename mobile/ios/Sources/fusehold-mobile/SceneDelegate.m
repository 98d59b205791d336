// Gives winit's window a scene.
//
// An app built with the iOS 27 SDK must use scenes, and a window without one is never shown. winit 0.30 knows nothing
// of them. It may make its window before or after UIKit connects the scene, so whichever comes second joins the two.
// winit follows the life cycle through UIApplication's notifications, which UIKit still posts. All of this runs on
// the main thread.

#import <UIKit/UIKit.h>
#import <objc/runtime.h>

// winit and UIKit own these.
static __weak UIWindow *gameWindow;
static __weak UIWindowScene *gameScene;

static void (*originalMakeKeyAndVisible)(UIWindow *, SEL);

// winit sends makeKeyAndVisible to every window it makes. That is the only sure way to meet the window, since
// UIApplication lists none that lacks a scene. UIKit's own windows, such as the keyboard's, pass through untouched.
static void makeKeyAndVisibleInScene(UIWindow *window, SEL selector) {
    if ([window isKindOfClass:NSClassFromString(@"WinitUIWindow")]) {
        gameWindow = window;
        UIWindowScene *scene = gameScene;
        if (scene != nil && window.windowScene != scene) {
            window.windowScene = scene;
        }
    }
    originalMakeKeyAndVisible(window, selector);
}

// Named in project.yml, under UIApplicationSceneManifest.
@interface FuseholdSceneDelegate : UIResponder <UIWindowSceneDelegate>
@end

@implementation FuseholdSceneDelegate

// Runs before main. winit registers its subclass only later, so the method is replaced on UIWindow itself.
+ (void)load {
    Method method = class_getInstanceMethod([UIWindow class], @selector(makeKeyAndVisible));
    originalMakeKeyAndVisible = (void (*)(UIWindow *, SEL))method_getImplementation(method);
    method_setImplementation(method, (IMP)makeKeyAndVisibleInScene);
}

- (UIWindow *)window {
    return gameWindow;
}

// The protocol's property is writable, but the window is always winit's.
- (void)setWindow:(UIWindow *)window {
}

// Also runs when the player returns to a game whose scene UIKit discarded in the background.
- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)connectionOptions {
    if ([scene isKindOfClass:[UIWindowScene class]]) {
        gameScene = (UIWindowScene *)scene;
        [gameWindow makeKeyAndVisible];
    }
}

- (void)sceneDidDisconnect:(UIScene *)scene {
    if (scene == gameScene) {
        gameScene = nil;
    }
}

@end
