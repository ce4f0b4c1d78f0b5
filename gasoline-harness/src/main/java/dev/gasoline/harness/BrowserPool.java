package dev.gasoline.harness;

import dev.gasoline.BrowserSource;
import dev.gasoline.browser.Emulation;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;

/**
 * One browser for many {@code Gasoline}s, which may run in parallel. Each gets a fresh context,
 * with its own cookies and tabs, and sees only its own events. The browser starts on the first
 * command of any of them, starts again after a crash, and ends when the pool is closed.
 *
 * <pre>{@code
 * try (BrowserPool pool = new BrowserPool(BrowserOptions.defaults());
 *     Gasoline gasoline = Gasoline.builder().browser(pool).pilot().build()) {
 *   // ...
 * }
 * }</pre>
 */
public final class BrowserPool implements BrowserSource, AutoCloseable {
  private final BrowserOptions options;
  private final Connector connector;
  private final DevToolsBrowser.Setup setup;

  /**
   * Starts nothing yet.
   *
   * @throws IllegalArgumentException if the options name a profile
   */
  public BrowserPool(BrowserOptions options) {
    if (options.profile().isPresent()) {
      throw new IllegalArgumentException(
          "A pool gives each user a fresh context, which would not see the profile \""
              + options.profile().get()
              + "\". Leave the profile out.");
    }
    this.options = options;
    connector = new Connector(() -> Transports.open(options));
    setup =
        new DevToolsBrowser.Setup(true, options.headless(), false)
            .launchedWith(options.emulation());
  }

  @Override
  public Browser open(String session, Recorder recorder) {
    return new DevToolsBrowser(connector, setup, session, recorder);
  }

  /** As {@link #open(String, Recorder)}, for a context that imitates more from its start. */
  public Browser open(String session, Recorder recorder, Emulation emulation) {
    return new DevToolsBrowser(
        connector, setup.launchedWith(options.emulation().then(emulation)), session, recorder);
  }

  /** How its browser is launched. */
  public BrowserOptions options() {
    return options;
  }

  /** Ends the browser, or lets go of a remote one. */
  @Override
  public void close() {
    connector.close();
  }
}
