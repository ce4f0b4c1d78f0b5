package dev.gasoline.harness.internal.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Firefox or WebKit that Gasoline launched, or that a Playwright server runs. Unlike a {@link
 * PlaywrightBrowser} it has no DevTools connection, and it is never installed on demand. Safe to
 * use from any thread.
 */
public final class OtherBrowser implements AutoCloseable {
  private static final Duration LAUNCH_DEADLINE = Duration.ofSeconds(150);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(8);

  /** Firefox has no permission for the clipboard: it would ask the user at each read. */
  private static final Map<String, Object> FIREFOX_PREFERENCES =
      Map.of("dom.events.testing.asyncClipboard", true);

  private final PlaywrightThread owner = PlaywrightThread.start(() -> {}, this::closePlaywright);
  private final Browser browser;
  private @Nullable Playwright playwright;
  private volatile @Nullable ProcessHandle driver;

  private OtherBrowser(Machine machine, Function<Playwright, Browser> launch) {
    try {
      browser = owner.call(LAUNCH_DEADLINE, () -> launch.apply(startPlaywright(machine)));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /**
   * Starts the Firefox of the options, else an installed one, else Playwright's own build.
   *
   * @throws BrowserException if there is none or it does not start
   */
  public static OtherBrowser firefox(LaunchOptions options, Machine machine) {
    Optional<Endpoint> remote = Endpoint.chosen(options, machine);
    if (remote.isPresent()) {
      return connect(remote.get(), machine, Playwright::firefox);
    }
    Optional<Path> program = options.executable().or(() -> installedFirefox(machine));
    return new OtherBrowser(
        machine,
        playwright -> {
          BrowserType.LaunchOptions launch =
              launchOptions(options).setFirefoxUserPrefs(FIREFOX_PREFERENCES);
          // This channel drives a stock Firefox, through WebDriver BiDi.
          program.ifPresent(path -> launch.setChannel("moz-firefox").setExecutablePath(path));
          return launch(
              playwright.firefox(),
              launch,
              "Firefox",
              "Install it, on Debian with \"apt-get install firefox-esr\", or give its path.");
        });
  }

  /**
   * Starts Playwright's own build of WebKit, which is the only one that it can drive.
   *
   * @throws BrowserException if it is not installed or does not start
   */
  public static OtherBrowser webKit(LaunchOptions options, Machine machine) {
    Optional<Endpoint> remote = Endpoint.chosen(options, machine);
    if (remote.isPresent()) {
      return connect(remote.get(), machine, Playwright::webkit);
    }
    Path cache = new DriverCache(machine).directory();
    String advice =
        "Install Playwright's build of it with:\n  \"%s\" \"%s\" install --with-deps webkit"
            .formatted(cache.resolve("node"), cache.resolve("package/cli.js"));
    BrowserType.LaunchOptions launch = launchOptions(options);
    options.executable().ifPresent(launch::setExecutablePath);
    return new OtherBrowser(
        machine, playwright -> launch(playwright.webkit(), launch, "WebKit", advice));
  }

  private static OtherBrowser connect(
      Endpoint remote, Machine machine, Function<Playwright, BrowserType> type) {
    if (remote.kind() == Endpoint.Kind.CDP) {
      throw remote.unreachable("only Chromium speaks CDP. Give a Playwright server.");
    }
    return new OtherBrowser(
        machine, playwright -> PlaywrightBrowser.throughServer(type.apply(playwright), remote));
  }

  /** The browser's version. */
  public String version() {
    return browser.version();
  }

  /** As {@link PlaywrightBrowser#call}. Events are delivered only while a task runs. */
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return owner.call(deadline, () -> task.apply(browser));
  }

  /** Ends the browser, by force if need be. */
  @Override
  public void close() {
    ProcessHandle process = driver;
    List<ProcessHandle> tree = process == null ? List.of() : Processes.tree(process);
    owner.stop(CLOSE_DEADLINE);
    // The browser goes first, so that the driver can still delete its profile.
    tree.stream().skip(1).forEach(ProcessHandle::destroyForcibly);
    if (process != null && process.isAlive() && !Processes.awaitExit(process, CLOSE_DEADLINE)) {
      process.destroyForcibly();
    }
  }

  private Playwright startPlaywright(Machine machine) {
    // Every driver of ours starts under this lock, so a single new one is this one.
    synchronized (DriverCache.UNPACKING) {
      List<ProcessHandle> before = ProcessHandle.current().children().toList();
      playwright = new DriverCache(machine).startPlaywright();
      List<ProcessHandle> started =
          ProcessHandle.current()
              .children()
              .filter(child -> !before.contains(child))
              .filter(child -> child.info().commandLine().orElse("").contains("run-driver"))
              .toList();
      driver = started.size() == 1 ? started.get(0) : null;
      return playwright;
    }
  }

  private void closePlaywright() {
    if (playwright != null) {
      playwright.close();
    }
  }

  private static Optional<Path> installedFirefox(Machine machine) {
    Stream<Path> usual =
        switch (machine.os()) {
          case LINUX -> Stream.empty();
          case MAC ->
              Stream.of(machine.root().resolve("Applications/Firefox.app/Contents/MacOS/firefox"));
          case WINDOWS ->
              machine.variable("PROGRAMFILES").stream()
                  .map(folder -> Path.of(folder, "Mozilla Firefox/firefox.exe"));
        };
    return Stream.concat(
            Stream.of("firefox-esr", "firefox").flatMap(name -> machine.onPath(name).stream()),
            usual.filter(Machine::isProgram))
        .findFirst();
  }

  private static BrowserType.LaunchOptions launchOptions(LaunchOptions options) {
    return new BrowserType.LaunchOptions()
        .setHeadless(options.headless())
        .setArgs(options.arguments())
        .setHandleSIGINT(false)
        .setHandleSIGTERM(false)
        .setHandleSIGHUP(false)
        .setTimeout((double) LAUNCH_DEADLINE.toMillis() / 2);
  }

  private static Browser launch(
      BrowserType type, BrowserType.LaunchOptions options, String name, String advice) {
    try {
      return type.launch(options);
    } catch (PlaywrightException e) {
      String reason = PlaywrightErrors.reason(e);
      String place = options.executablePath == null ? "" : " at \"" + options.executablePath + "\"";
      throw new BrowserException(
          reason.contains("xecutable doesn't exist")
              ? name + " was not found" + place + ". " + advice
              : name + place + " did not start:\n" + Processes.lastLines(reason),
          e);
    }
  }
}
