package dev.gasoline.tools.interact;

import dev.gasoline.browser.Browser;
import dev.gasoline.browser.Command;
import dev.gasoline.browser.ElementQuery;
import dev.gasoline.browser.Matches;
import dev.gasoline.browser.Outcome;
import dev.gasoline.browser.PageInfo;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.browser.Terms;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;

/** A browser without a tab, which notes its commands. */
final class IdleBrowser implements Browser {
  final List<Command> commands = new CopyOnWriteArrayList<>();
  final CountDownLatch reset = new CountDownLatch(1);

  @Override
  public void resetOverrides() {
    reset.countDown();
  }

  @Override
  public Outcome perform(Command command, Terms terms) {
    commands.add(command);
    return Outcome.of(null, null, null);
  }

  @Override
  public List<TabInfo> tabs() {
    return List.of();
  }

  @Override
  public Optional<String> activeTab() {
    return Optional.empty();
  }

  @Override
  public void drain() {}

  @Override
  public PageInfo page(String tab) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<String> outline(String tab, String selector) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Matches query(String tab, ElementQuery query) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String screenshot(String tab, String selector, boolean fullPage) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void auditAccessibility(String tab) {}

  @Override
  public void close() {}
}
