package dev.gasoline.harness.internal;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.launch.ChromiumProcess;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.harness.internal.remote.EndpointTransport;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.cdp.Transport;
import java.util.Optional;

/** Gives a DevTools connection to the browser that a user's options ask for. */
public final class Transports {
  private Transports() {}

  /** As {@link #open(LaunchOptions, Machine)}, on this machine. */
  public static Transport open(LaunchOptions options) {
    return open(options, Machine.current());
  }

  /**
   * Connects to the remote browser that the options or the environment name, or else launches one.
   * Closing the transport ends a launched browser, and lets go of a remote one.
   */
  public static Transport open(LaunchOptions options, Machine machine) {
    Optional<Endpoint> remote = Endpoint.chosen(options, machine);
    if (remote.isEmpty()) {
      return ChromiumProcess.launch(options, machine);
    }
    if (remote.get().kind() == Endpoint.Kind.CDP) {
      return new EndpointTransport(remote.get());
    }
    try {
      return new ThroughServer(PlaywrightBrowser.open(options, machine));
    } catch (NoClassDefFoundError e) {
      throw new BrowserException(
          "A Playwright server needs Playwright, but the class path has no "
              + e.getMessage()
              + ". Do not exclude com.microsoft.playwright from gasoline-harness.",
          e);
    }
  }

  private record ThroughServer(PlaywrightBrowser browser) implements Transport {
    @Override
    public void open(Receiver receiver) {
      browser.devTools().open(receiver);
    }

    @Override
    public void send(String message) {
      browser.devTools().send(message);
    }

    @Override
    public boolean isRemote() {
      return true;
    }

    /**
     * The connection closes last, since a page that closes unwatched could still send a request.
     */
    @Override
    public void close() {
      browser.close();
      browser.devTools().close();
    }
  }
}
