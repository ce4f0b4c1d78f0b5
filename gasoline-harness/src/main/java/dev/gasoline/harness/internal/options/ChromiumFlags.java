package dev.gasoline.harness.internal.options;

import java.util.List;
import java.util.stream.Stream;

/** The command line that Chromium is started with. */
public final class ChromiumFlags {
  /**
   * Those on the first line would start two more processes for every context, and so double its
   * cost. The rest get in the way of automation.
   */
  private static final String DISABLED_FEATURES =
      "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
          + "AimEnabled,AutoDeElevate,AvoidCorsURLLoaderRestartOnRedirect,"
          + "AvoidUnnecessaryBeforeUnloadCheckSync,BlockOriginHeaderModificationOnRedirect,"
          + "DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,"
          + "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
          + "ThirdPartyStoragePartitioning,Translate,msEdgeUpdateLaunchServicesPreferredVersion,"
          + "msForceBrowserSignIn";

  /** The browser asks nothing of the network by itself. */
  private static final String QUIET =
      "--enable-automation --disable-background-networking --disable-component-update"
          + " --disable-domain-reliability --disable-sync --disable-quic --no-first-run"
          + " --disable-features="
          + DISABLED_FEATURES;

  /** No prompt waits for a person, and nothing is installed or reported. */
  private static final String UNATTENDED =
      "--no-default-browser-check --disable-search-engine-choice-screen --disable-infobars"
          + " --disable-prompt-on-repost --disable-popup-blocking --disable-hang-monitor"
          + " --password-store=basic --use-mock-keychain --disable-extensions --disable-default-apps"
          + " --disable-component-extensions-with-background-pages --disable-breakpad"
          + " --disable-client-side-phishing-detection --metrics-recording-only"
          + " --disable-updater-scheduler";

  /** A page runs the same way on every machine, and in every tab. */
  private static final String REPEATABLE =
      "--disable-field-trial-config --disable-back-forward-cache --allow-pre-commit-input"
          + " --disable-background-timer-throttling --disable-backgrounding-occluded-windows"
          + " --disable-renderer-backgrounding --disable-ipc-flooding-protection"
          + " --disable-dev-shm-usage --force-color-profile=srgb --enable-unsafe-swiftshader"
          + " --enable-features=CDPScreenshotNewSurface";

  /** Without the last flag, pages would be told that there is no mouse. */
  private static final String HEADLESS =
      "--headless --hide-scrollbars --mute-audio --blink-settings=primaryHoverType=2,"
          + "availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4";

  /** Chromium does this by itself. In the headless shell a frozen frame would freeze its page. */
  private static final String ISOLATED_SITES = "--site-per-process";

  private ChromiumFlags() {}

  /** All but the profile, for a browser that is reached through a pipe. */
  public static List<String> forPipe(LaunchOptions options, boolean sandbox) {
    return join(
        options,
        QUIET,
        UNATTENDED,
        REPEATABLE,
        ISOLATED_SITES,
        options.headless() ? HEADLESS : "",
        sandbox ? "" : "--no-sandbox",
        "--remote-debugging-pipe",
        options.profile().isPresent() ? "about:blank" : "--no-startup-window");
  }

  /** For a browser that a Selenium Grid starts. Its driver sets the profile and the port. */
  public static List<String> forGrid(LaunchOptions options) {
    return join(options, QUIET, UNATTENDED, REPEATABLE, options.headless() ? HEADLESS : "");
  }

  private static List<String> join(LaunchOptions options, String... groups) {
    return Stream.concat(
            Stream.of(groups)
                .filter(group -> !group.isEmpty())
                .flatMap(group -> Stream.of(group.split(" "))),
            options.arguments().stream())
        .toList();
  }
}
