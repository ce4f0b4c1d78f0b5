package dev.gasoline.harness.internal.borrow;

import dev.gasoline.browser.Browser;
import dev.gasoline.drive.Connector;
import dev.gasoline.drive.DevToolsBrowser;
import dev.gasoline.harness.internal.Endpoint;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Every tab of the browser at a CDP endpoint. It needs no Playwright. */
final class EndpointLoan extends ForwardingBrowser implements Loan {
  private final DevToolsBrowser browser;
  private final BooleanSupplier closedByOwner;

  private EndpointLoan(DevToolsBrowser browser, BooleanSupplier closedByOwner) {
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
  static Lender lender(List<Endpoint> addresses, BooleanSupplier closedByOwner) {
    return new Lender(
        addresses,
        (session, recorder) ->
            new EndpointLoan(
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
