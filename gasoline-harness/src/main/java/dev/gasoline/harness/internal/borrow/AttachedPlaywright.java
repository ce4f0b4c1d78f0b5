package dev.gasoline.harness.internal.borrow;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.playwright.NestedSession;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * In a suite's Playwright Chromium, the contexts that it names and those that it makes from now on.
 * Playwright is touched only on the thread that calls.
 */
final class AttachedPlaywright extends ForwardingBrowser implements AttachedBrowser {
  private final Browser owner;
  private final BorrowedSession carrier;
  private final DevToolsBrowser browser;

  /** The contexts that are adopted already, or are none of our business. */
  private final Set<BrowserContext> settled;

  private final Set<BrowserContext> included = new HashSet<>();
  private boolean attached;

  private AttachedPlaywright(Browser owner, String session, Recorder recorder) {
    this.owner = owner;
    settled = new HashSet<>(owner.contexts());
    carrier = new BorrowedSession(owner, this::adoptNewContexts);
    browser =
        new DevToolsBrowser(
            new Connector(() -> carrier), DevToolsBrowser.Setup.ADOPTING, session, recorder);
  }

  static AttachedBrowser open(Browser owner, Object handle, String session, Recorder recorder) {
    AttachedPlaywright loan;
    try {
      loan = new AttachedPlaywright(owner, session, recorder);
    } catch (PlaywrightException e) {
      throw new BrowserException("Playwright gave no DevTools session: " + e.getMessage(), e);
    }
    try {
      loan.include(handle);
      loan.carrier.during(
          () -> {
            loan.browser.connect();
            return true;
          });
      return loan;
    } catch (RuntimeException e) {
      loan.close();
      throw e;
    }
  }

  @Override
  public void include(Object handle) {
    PlaywrightHandles.contextOf(handle).filter(included::add).ifPresent(settled::remove);
    carrier.exchange();
  }

  /** Only a page tells the id of its context. The first is blank, so nothing has been missed. */
  private void adoptNewContexts() {
    for (BrowserContext context : owner.contexts()) {
      List<Page> pages = settled.contains(context) ? List.of() : context.pages();
      if (!pages.isEmpty()) {
        try {
          CDPSession probe = context.newCDPSession(pages.get(0));
          browser.adopt(NestedSession.about(probe, "browserContextId"));
          attached = true;
          settled.add(context);
          included.add(context);
          probe.detach();
        } catch (PlaywrightException e) {
          if (!pages.get(0).isClosed()) {
            throw e;
          }
        }
      }
    }
  }

  @Override
  protected <T> T forward(Function<dev.gasoline.internal.browser.Browser, T> call) {
    return carrier.during(() -> call.apply(browser));
  }

  /** Any thread may call this, so its commands wait for the next call on Playwright's own. */
  @Override
  public void resetOverrides() {
    browser.resetOverrides();
  }

  @Override
  public boolean hasAttached() {
    return attached;
  }

  @Override
  public boolean isClosedByOwner() {
    return !owner.isConnected();
  }

  @Override
  public void close() {
    browser.close();
    carrier.detach();
  }
}
