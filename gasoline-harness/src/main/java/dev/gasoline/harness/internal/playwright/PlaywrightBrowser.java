package dev.gasoline.harness.internal.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.launch.ChromiumProcess;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.remote.EndpointTransport;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.cdp.Transport;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A Chromium, launched or remote, that Playwright has joined beside our own DevTools connection.
 * Safe to use from any thread.
 */
public final class PlaywrightBrowser implements AutoCloseable {
  private static final Duration CONNECT_DEADLINE = Duration.ofSeconds(60);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(8);

  private final Endpoint endpoint;
  private final @Nullable ChromiumProcess launched;
  private final DriverCache cache;
  private final PlaywrightThread owner;
  private final Transport devTools;

  // Only the owner thread touches these.
  private @Nullable Playwright playwright;
  private @Nullable Browser browser;
  private @Nullable ServerTunnel tunnel;
  private List<BrowserContext> notOurs = List.of();

  /** Playwright joins a CDP endpoint only when it is needed, since it attaches to every tab. */
  private PlaywrightBrowser(
      Endpoint endpoint, @Nullable ChromiumProcess launched, Machine machine) {
    this.endpoint = endpoint;
    this.launched = launched;
    cache = new DriverCache(machine);
    owner = PlaywrightThread.start(this::pump, this::disconnect);
    try {
      if (launched != null) {
        devTools = launched;
      } else if (endpoint.kind() == Endpoint.Kind.CDP) {
        devTools = new EndpointTransport(endpoint);
      } else {
        devTools = call(CONNECT_DEADLINE.multipliedBy(2), this::openTunnel);
      }
    } catch (RuntimeException e) {
      owner.stop(CLOSE_DEADLINE);
      throw e instanceof PlaywrightException failure ? explain(endpoint, failure) : e;
    }
  }

  /** As {@link #open(LaunchOptions, Machine)}, on this machine. */
  public static PlaywrightBrowser open(LaunchOptions options) {
    return open(options, Machine.current());
  }

  /**
   * Connects to the remote browser that the options or the environment name, or else launches one.
   *
   * @throws BrowserException if it cannot be reached or started
   */
  public static PlaywrightBrowser open(LaunchOptions options, Machine machine) {
    Optional<Endpoint> remote = Endpoint.chosen(options, machine);
    if (remote.isPresent()) {
      return new PlaywrightBrowser(remote.get(), null, machine);
    }
    ChromiumProcess process = ChromiumProcess.launchWithPort(options, machine);
    try {
      Endpoint port = Endpoint.Kind.CDP.at(process.devToolsUrl().toString());
      return new PlaywrightBrowser(port, process, machine);
    } catch (RuntimeException e) {
      process.close();
      throw e;
    }
  }

  private Transport openTunnel(Browser connected) {
    notOurs = List.copyOf(connected.contexts());
    tunnel = new ServerTunnel(connected);
    // The tunnel's own page has to stay open while our other pages close.
    notOurs = List.copyOf(connected.contexts());
    return tunnel;
  }

  private Browser connected() {
    if (playwright == null) {
      playwright = cache.startPlaywright();
    }
    if (browser == null) {
      browser =
          endpoint.kind() == Endpoint.Kind.CDP
              ? overCdp(playwright.chromium())
              : throughServer(playwright.chromium(), endpoint);
    }
    return browser;
  }

  private Browser overCdp(BrowserType chromium) {
    try {
      Browser joined = chromium.connectOverCDP(devToolsUrl().toString(), asGuest());
      notOurs = List.copyOf(joined.contexts());
      // Without a listener, Playwright would dismiss the dialogs of tabs that are not ours.
      notOurs.forEach(context -> context.onDialog(leftOpen -> {}));
      return joined;
    } catch (PlaywrightException e) {
      throw explain(endpoint, e);
    }
  }

  static Browser throughServer(BrowserType type, Endpoint server) {
    BrowserType.ConnectOptions options =
        new BrowserType.ConnectOptions().setTimeout((double) CONNECT_DEADLINE.toMillis());
    if (server.sharesLoopback()) {
      options.setExposeNetwork("<loopback>");
    }
    try {
      return type.connect(server.address().toString(), options);
    } catch (PlaywrightException e) {
      throw explain(server, e);
    }
  }

  private static BrowserType.ConnectOverCDPOptions asGuest() {
    BrowserType.ConnectOverCDPOptions options =
        new BrowserType.ConnectOverCDPOptions().setTimeout((double) CONNECT_DEADLINE.toMillis());
    try {
      return options.setNoDefaults(true);
    } catch (NoSuchMethodError olderPlaywright) {
      return options;
    }
  }

  private static BrowserException explain(Endpoint endpoint, PlaywrightException e) {
    String reason = PlaywrightErrors.reason(e).replaceAll("[╔╗╚╝║═\\s]+", " ").strip();
    return endpoint.unreachable(reason);
  }

  private void pump() {
    if (tunnel != null) {
      tunnel.carryUntil(owner::isWanted);
    } else if (!notOurs.isEmpty()) {
      // This sends the browser nothing. A command would never return if the browser died meanwhile.
      notOurs.get(0).waitForCondition(owner::isWanted);
    }
  }

  /** Our pages close while the DevTools connection is still there. */
  private void disconnect() {
    try {
      if (browser != null && launched == null) {
        List<BrowserContext> ours = new ArrayList<>(browser.contexts());
        ours.removeAll(notOurs);
        ours.forEach(BrowserContext::close);
      }
    } finally {
      if (playwright != null) {
        playwright.close();
      }
    }
  }

  /** Our own DevTools connection, which is not yet open. */
  public Transport devTools() {
    return devTools;
  }

  /** The browser's DevTools socket. A Playwright server has none. */
  public URI devToolsUrl() {
    return devTools instanceof EndpointTransport socket ? socket.socketAddress : endpoint.address();
  }

  /** The browser's version, such as {@code 156.0.8078.73}. */
  public String version() {
    return call(CONNECT_DEADLINE.multipliedBy(2), Browser::version);
  }

  /**
   * Runs a task on the thread that owns Playwright; its objects may be touched nowhere else. Tasks
   * run one at a time, and what a task throws comes out as it is.
   *
   * @param deadline includes the wait for the task's turn; a task that outlasts it is interrupted
   * @throws BrowserException past the deadline, or if the browser is closed
   */
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return owner.call(deadline, () -> task.apply(connected()));
  }

  /** Ends a launched browser. Of a remote one, only our contexts end. */
  @Override
  public void close() {
    if (launched != null) {
      launched.close();
    }
    owner.stop(CLOSE_DEADLINE);
  }
}
