package dev.gasoline.http;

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

/** Stands at the port for a managed browser: it has one tab, and notes what it is told. */
final class StillBrowser implements Browser {
  private static final TabInfo TAB = new TabInfo("t1", "http://localhost:3000/", "App", true);

  final List<Command> commands = new CopyOnWriteArrayList<>();
  volatile Runnable onDrain = () -> {};

  @Override
  public Outcome perform(Command command, Terms terms) {
    commands.add(command);
    return Outcome.of(TAB, null, null);
  }

  @Override
  public List<TabInfo> tabs() {
    return List.of(TAB);
  }

  @Override
  public Optional<String> activeTab() {
    return Optional.of(TAB.id());
  }

  @Override
  public void drain() {
    onDrain.run();
  }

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
  public void auditAccessibility(String tab) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
