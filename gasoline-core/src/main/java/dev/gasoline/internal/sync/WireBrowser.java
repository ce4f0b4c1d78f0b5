package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.ingest.Ingest;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.pilot.Sessions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An extension that tracks one tab, speaks {@link WireCommands} and posts its own events. */
final class WireBrowser implements Remote {
  private static final int MAX_WAITING = 32;

  /** The pause between two polls, there and back, on top of a command's own time. */
  private static final Duration TRAVEL = Duration.ofSeconds(2);

  private final String id;
  private final Sessions sessions;
  private final Ingest ingest;
  private final CommandQueue queue;
  private volatile @Nullable TabInfo tracked;

  WireBrowser(String id, Sessions sessions, Ingest ingest) {
    this.id = id;
    this.ingest = ingest;
    this.sessions = sessions;
    queue =
        new CommandQueue(MAX_WAITING, () -> sessions.find(id).filter(Session::isLive).isPresent());
  }

  @Override
  public CompletableFuture<List<QueuedCommand>> sync(SyncReport report, Runnable setPilot) {
    // No command may leave between the new settings and the acknowledgements that came with them.
    synchronized (queue) {
      report.answers().forEach(queue::answer);
      Session session = sessions.toInspect(id);
      if (!session.isLive()) {
        queue.review();
        if (tracked != null) {
          ingest.silent(id, session.heardAt());
        }
      }
      Optional.ofNullable(report.settings()).ifPresent(settings -> tracked = settings.tracked());
      setPilot.run();
      queue.acknowledge(report.acknowledged());
      Optional.ofNullable(report.running()).ifPresent(queue::running);
      return queue.poll(report.hold());
    }
  }

  @Override
  public void review() {
    queue.review();
  }

  @Override
  public void disconnect(String why) {
    queue.disconnect(why);
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    WireCommands.Written written = WireCommands.write(command, terms.timeout());
    CommandResult answer =
        queue.call(
            new CommandQueue.Request(written.type(), written.params(), true, () -> check(command)),
            terms.timeout().plus(TRAVEL));
    JsonNode result = WireCommands.result(written, answer);
    TabInfo tab = Optional.ofNullable(tracked).orElse(new TabInfo("", "", "", true));
    String url = result.path("url").asText(written.params().path("url").asText(tab.url()));
    TabInfo after = url.equals(tab.url()) ? tab : new TabInfo(tab.id(), url, "", true);
    if (written.type().equals(WireCommands.MOVE) && !url.isEmpty()) {
      ingest.arrived(id, after);
    }
    return Outcome.of(
        after,
        element(written.params().path("selector").asText(), result.path("bounds")),
        command instanceof Command.Execute ? result.get("result") : null);
  }

  /** Without a tracked tab the gate has no page to judge, though the extension would find one. */
  private void check(Command command) {
    List<String> origins = sessions.toInspect(id).check(command).allowedOrigins();
    boolean leaves = command instanceof Command.Navigate || command instanceof Command.NewTab;
    if (!origins.isEmpty() && tracked == null && !leaves) {
      throw new BrowserException(
          Reason.ORIGIN_NOT_ALLOWED,
          "The browser's owner allows only some origins, and the extension has not said where it is.",
          "Ask the user to track a tab on one of " + String.join(", ", origins) + ".");
    }
  }

  private static @Nullable Element element(String selector, JsonNode bounds) {
    if (!bounds.isObject()) {
      return null;
    }
    Box box =
        new Box(
            pixels(bounds, "x"),
            pixels(bounds, "y"),
            pixels(bounds, "width"),
            pixels(bounds, "height"));
    return new Element(
        "",
        "element",
        "",
        selector,
        "",
        null,
        null,
        List.of(),
        Map.of(),
        box.width() > 0 && box.height() > 0,
        box,
        null,
        Map.of());
  }

  private static int pixels(JsonNode bounds, String name) {
    return Math.round(bounds.path(name).floatValue());
  }

  @Override
  public List<TabInfo> tabs() {
    return Optional.ofNullable(tracked).stream().toList();
  }

  @Override
  public Optional<String> activeTab() {
    return Optional.ofNullable(tracked).map(TabInfo::id).filter(tab -> !tab.isEmpty());
  }

  /** What has been posted is recorded, and the extension cannot be asked for the rest. */
  @Override
  public void drain() {}

  @Override
  public PageInfo page(@Nullable String tab) {
    TabInfo known = tracked;
    if (known == null || (tab != null && !tab.equals(known.id()))) {
      throw new BrowserException(
          Reason.TAB_NOT_FOUND,
          "The extension tracks no tab" + (tab == null ? "." : " \"" + Text.clip(tab, 100) + "\"."),
          "Ask the user to track the tab in the extension's popup.");
    }
    return new PageInfo(known, "unknown", null, null, null);
  }

  @Override
  public List<String> outline(@Nullable String tab, @Nullable String selector) {
    throw WireCommands.unsupported("read the accessibility tree");
  }

  @Override
  public Matches query(@Nullable String tab, ElementQuery query) {
    throw WireCommands.unsupported("list elements");
  }

  @Override
  public String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage) {
    throw WireCommands.unsupported("take a screenshot");
  }

  @Override
  public void auditAccessibility(@Nullable String tab) {
    throw WireCommands.unsupported("audit accessibility");
  }

  @Override
  public void close() {
    queue.disconnect("Gasoline is closing.");
  }
}
