package dev.gasoline.harness.internal.borrow;

import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Every tab of the browser at a CDP endpoint. It needs no Playwright. */
final class AttachedEndpoint extends ForwardingBrowser implements AttachedBrowser {
  private final DevToolsBrowser browser;
  private final BooleanSupplier closedByOwner;

  private AttachedEndpoint(DevToolsBrowser browser, BooleanSupplier closedByOwner) {
    this.browser = browser;
    this.closedByOwner = closedByOwner;
    try {
      browser.connect();
    } catch (RuntimeException e) {
      browser.close();
      throw e;
    }
  }

  /** The addresses lead to one browser, and are tried in order. */
  static SuiteBrowser lender(List<Endpoint> addresses, BooleanSupplier closedByOwner) {
    return new SuiteBrowser(
        addresses,
        (session, recorder) ->
            new AttachedEndpoint(
                new DevToolsBrowser(
                    new Connector(() -> new FallbackTransport(addresses)),
                    new DevToolsBrowser.Setup(false, false, true),
                    session,
                    recorder),
                closedByOwner));
  }

  @Override
  protected <T> T forward(Function<Browser, T> call) {
    return call.apply(browser);
  }

  @Override
  public boolean isClosedByOwner() {
    return closedByOwner.getAsBoolean();
  }

  @Override
  public void close() {
    browser.close();
  }
}
