package dev.gasoline.harness.internal.borrow;

import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.PageInfo;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Passes every call on to another browser. */
public abstract class ForwardingBrowser implements Browser {

  /** Makes one call. */
  protected abstract <T> T forward(Function<Browser, T> call);

  private void run(Consumer<Browser> call) {
    forward(
        browser -> {
          call.accept(browser);
          return true;
        });
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    return forward(browser -> browser.perform(command, terms));
  }

  @Override
  public void resetOverrides() {
    run(Browser::resetOverrides);
  }

  @Override
  public List<TabInfo> tabs() {
    return forward(Browser::tabs);
  }

  @Override
  public Optional<String> activeTab() {
    return forward(Browser::activeTab);
  }

  @Override
  public void drain() {
    run(Browser::drain);
  }

  @Override
  public int pendingRequests() {
    return forward(Browser::pendingRequests);
  }

  @Override
  public RequestEvent withBodies(RequestEvent hop) {
    return forward(browser -> browser.withBodies(hop));
  }

  @Override
  public PageInfo page(@Nullable String tab) {
    return forward(browser -> browser.page(tab));
  }

  @Override
  public List<String> outline(@Nullable String tab, @Nullable String selector) {
    return forward(browser -> browser.outline(tab, selector));
  }

  @Override
  public Matches query(@Nullable String tab, ElementQuery query) {
    return forward(browser -> browser.query(tab, query));
  }

  @Override
  public String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage) {
    return forward(browser -> browser.screenshot(tab, selector, fullPage));
  }

  @Override
  public void auditAccessibility(@Nullable String tab) {
    run(browser -> browser.auditAccessibility(tab));
  }
}
