package dev.gasoline.harness.internal.borrow;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.harness.internal.playwright.PlaywrightEvents;
import dev.gasoline.harness.internal.playwright.PlaywrightScreenshots;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Playwright context without DevTools, as in Firefox and WebKit. Its pages count as one tab. */
final class AttachedByEvents implements AttachedBrowser {
  private static final double DRAIN_MILLIS = 50;

  private final BrowserContext context;
  private final Redactor redactor;
  private final PlaywrightEvents events;

  AttachedByEvents(BrowserContext context, String session, Recorder recorder) {
    this.context = context;
    redactor = recorder.redactor();
    events = PlaywrightEvents.record(context, this::url, session, recorder);
  }

  private Optional<Page> newest() {
    return context.pages().stream().reduce((older, newer) -> newer);
  }

  private String url() {
    return newest().map(Page::url).orElse("");
  }

  @Override
  public List<TabInfo> tabs() {
    return activeTab().map(id -> new TabInfo(id, url(), "", true)).stream().toList();
  }

  @Override
  public Optional<String> activeTab() {
    return newest().map(page -> PlaywrightEvents.TAB);
  }

  @Override
  public void drain() {
    try {
      newest().ifPresent(page -> page.waitForTimeout(DRAIN_MILLIS));
    } catch (PlaywrightException closedMeanwhile) {
      // Its events came before its end.
    }
  }

  @Override
  public int pendingRequests() {
    return events.pendingRequests();
  }

  @Override
  public String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage) {
    if (selector != null || fullPage) {
      throw unsupported();
    }
    try {
      return PlaywrightScreenshots.take(
          newest().orElseThrow(() -> new BrowserException("No page is open.")), redactor);
    } catch (PlaywrightException e) {
      throw new BrowserException("The page gave no screenshot.", e);
    }
  }

  @Override
  public PageInfo page(@Nullable String tab) {
    throw unsupported();
  }

  @Override
  public List<String> outline(@Nullable String tab, @Nullable String selector) {
    throw unsupported();
  }

  @Override
  public Matches query(@Nullable String tab, ElementQuery query) {
    throw unsupported();
  }

  @Override
  public void auditAccessibility(@Nullable String tab) {
    throw unsupported();
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    throw unsupported();
  }

  private static BrowserException unsupported() {
    return new BrowserException(
        BrowserException.Reason.UNSUPPORTED,
        "Without DevTools, Gasoline only reads the console, errors and requests.",
        "Use Chromium, or do this through Playwright.");
  }

  /** No connection of ours can end. */
  @Override
  public boolean isClosedByOwner() {
    return false;
  }

  @Override
  public void close() {
    events.stop();
  }
}
