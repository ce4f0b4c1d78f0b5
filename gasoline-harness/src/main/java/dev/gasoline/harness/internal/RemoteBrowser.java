package dev.gasoline.harness.internal;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.Transport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Chromium that runs elsewhere, and that Gasoline leaves running. */
final class RemoteBrowser implements Chromium {
  private static final Duration CONNECT_DEADLINE = Duration.ofSeconds(60);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(8);

  private final Endpoint endpoint;
  private final DriverCache cache;
  private final PlaywrightThread owner;
  private final Transport devTools;

  // Only the owner thread touches these.
  private @Nullable Playwright playwright;
  private @Nullable Browser browser;
  private @Nullable ServerTunnel tunnel;
  private List<BrowserContext> notOurs = List.of();

  /** Playwright joins a CDP endpoint only when it is needed, since it attaches to every tab. */
  RemoteBrowser(Endpoint endpoint, Machine machine) {
    this.endpoint = endpoint;
    cache = new DriverCache(machine);
    owner = PlaywrightThread.start(this::pump, this::disconnect);
    try {
      devTools =
          endpoint.kind() == Endpoint.Kind.CDP
              ? new EndpointTransport(endpoint)
              : call(CONNECT_DEADLINE.multipliedBy(2), this::dig);
    } catch (RuntimeException e) {
      owner.stop(CLOSE_DEADLINE);
      throw e instanceof PlaywrightException failure ? explain(endpoint, failure) : e;
    }
  }

  private Transport dig(Browser connected) {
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
          devTools instanceof EndpointTransport socket
              ? overCdp(playwright.chromium(), socket)
              : throughServer(playwright.chromium(), endpoint);
    }
    return browser;
  }

  private Browser overCdp(BrowserType chromium, EndpointTransport socket) {
    try {
      Browser joined = chromium.connectOverCDP(socket.socketAddress.toString(), asGuest());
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
    }
  }

  /** Our pages close while the DevTools connection is still there. */
  private void disconnect() {
    try {
      if (browser != null) {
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

  @Override
  public Transport devTools() {
    return devTools;
  }

  @Override
  public String version() {
    return call(CONNECT_DEADLINE.multipliedBy(2), Browser::version);
  }

  @Override
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return owner.call(deadline, () -> task.apply(connected()));
  }

  @Override
  public void close() {
    owner.stop(CLOSE_DEADLINE);
  }
}
