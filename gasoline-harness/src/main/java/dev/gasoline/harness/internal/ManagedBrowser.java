package dev.gasoline.harness.internal;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.Transport;
import dev.gasoline.cdp.WebSocketTransport;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A Chromium that Playwright launched, with a temporary or a named profile. Safe to use from any
 * thread. It installs no shutdown hook: should the JVM die, the driver sees its input end and
 * closes the browser.
 */
public final class ManagedBrowser implements Chromium {
  private static final Duration LAUNCH_DEADLINE = Duration.ofSeconds(150);
  private static final Duration PORT_DEADLINE = Duration.ofSeconds(10);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(4);

  /** What a finished launch gives. */
  private record Running(
      Browser browser, BrowserProcess process, URI devToolsUrl, String version) {}

  /** Playwright's objects, which only the owner thread touches. */
  private static final class Session {
    private @Nullable Playwright playwright;
    private @Nullable CDPSession devTools;

    Running open(
        DriverCache cache,
        ChromiumLauncher launcher,
        LaunchOptions options,
        @Nullable Path profile) {
      playwright = cache.startPlaywright();
      Browser browser =
          launcher.launch(new PlaywrightStart(playwright.chromium(), options, profile));
      devTools = browser.newBrowserCDPSession();
      BrowserProcess process = BrowserProcess.of(devTools, profile);
      return new Running(browser, process, awaitDevTools(process), browser.version());
    }

    void pump() {
      if (devTools != null) {
        devTools.send("Browser.getVersion");
      }
    }

    /** The driver closes its browser as it exits. */
    void close() {
      if (playwright != null) {
        playwright.close();
      }
    }

    private static URI awaitDevTools(BrowserProcess process) {
      long start = System.nanoTime();
      while (process.devToolsUrl().isEmpty()
          && System.nanoTime() - start < PORT_DEADLINE.toNanos()) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
      }
      return process.devToolsUrl().orElseThrow(BrowserProcess::confined);
    }
  }

  private final PlaywrightThread owner;
  private final Running running;
  private final @Nullable NamedProfile profile;
  private boolean closed;

  private ManagedBrowser(PlaywrightThread owner, Running running, @Nullable NamedProfile profile) {
    this.profile = profile;
    this.owner = owner;
    this.running = running;
  }

  /**
   * Finds a browser, installing one if need be, and starts it. Only a named profile opens a page.
   *
   * @throws BrowserException if there is none or it does not start
   */
  public static ManagedBrowser launch(LaunchOptions options) {
    return launch(options, Machine.current());
  }

  /** As {@link #launch(LaunchOptions)}, among the browsers of this machine. */
  public static ManagedBrowser launch(LaunchOptions options, Machine machine) {
    ChromiumLauncher launcher = new ChromiumLauncher(options, machine);
    NamedProfile profile =
        options.profile().map(name -> NamedProfile.claim(name, machine)).orElse(null);
    Path folder = profile == null ? null : profile.folder();
    Session session = new Session();
    PlaywrightThread owner = PlaywrightThread.start(session::pump, session::close);
    try {
      return new ManagedBrowser(
          owner,
          owner.call(
              LAUNCH_DEADLINE,
              () -> session.open(new DriverCache(machine), launcher, options, folder)),
          profile);
    } catch (RuntimeException e) {
      owner.stop(CLOSE_DEADLINE);
      if (profile != null) {
        profile.close();
      }
      throw e instanceof BrowserException
          ? e
          : new BrowserException("Playwright could not start the browser: " + e.getMessage(), e);
    }
  }

  /** The browser-level DevTools WebSocket, on loopback. */
  public URI devToolsUrl() {
    return running.devToolsUrl();
  }

  @Override
  public Transport devTools() {
    return new WebSocketTransport(devToolsUrl());
  }

  @Override
  public String version() {
    return running.version();
  }

  @Override
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return owner.call(deadline, () -> task.apply(running.browser()));
  }

  /**
   * Ends the browser, by force if need be, and deletes a temporary profile, all within ten seconds.
   */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      List<ProcessHandle> family = running.process().family();
      owner.stop(CLOSE_DEADLINE);
      running.process().destroy(family);
      if (profile != null) {
        profile.close();
      }
    }
  }

  BrowserProcess process() {
    return running.process();
  }
}
