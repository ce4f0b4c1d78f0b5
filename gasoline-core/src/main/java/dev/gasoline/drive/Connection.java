package dev.gasoline.drive;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.cdp.BrowserCapture;
import dev.gasoline.cdp.DevTools;
import dev.gasoline.cdp.Message;
import dev.gasoline.cdp.Tab;
import dev.gasoline.internal.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** One DevTools connection with capture on it, and the tabs that it has attached to. */
final class Connection {
  private record Expectation(Predicate<Message> test, CompletableFuture<JsonNode> params) {}

  static final int MAX_TABS = 100;

  /** The contexts that were made for us. A popup past their limit of tabs is closed at once. */
  final Set<String> ownContexts = ConcurrentHashMap.newKeySet();

  /** The timers that pages have shown to be clocks, which nothing waits for. */
  final Set<String> clocks = ConcurrentHashMap.newKeySet();

  final DevTools devTools;
  final BrowserCapture capture;
  final Agent agent = new Agent();
  final Worlds worlds = new Worlds();

  /** Oldest first. */
  final List<Page> pages = new CopyOnWriteArrayList<>();

  /** Those of the browsers that use this connection now. */
  final List<DownloadTracker> downloads = new CopyOnWriteArrayList<>();

  private final List<Expectation> expectations = new CopyOnWriteArrayList<>();
  private boolean started;

  Connection(DevTools devTools, BrowserCapture capture) {
    this.devTools = devTools;
    this.capture = capture;
    devTools.listen(this::onMessage);
  }

  synchronized void start() {
    if (!started) {
      capture.start();
      started = true;
    }
  }

  boolean isLost() {
    return devTools.closedBecause().isPresent();
  }

  /** The parameters of the session's next such event. Cancel it when it is no longer wanted. */
  CompletableFuture<JsonNode> next(String session, String... methods) {
    List<String> wanted = List.of(methods);
    Expectation expectation =
        new Expectation(
            message -> message.session().equals(session) && wanted.contains(message.method()),
            new CompletableFuture<>());
    expectations.removeIf(each -> each.params().isDone());
    expectations.add(expectation);
    return expectation.params();
  }

  private void onMessage(Message message) {
    JsonNode params = message.params();
    worlds.track(message);
    downloads.forEach(tracker -> tracker.onMessage(message));
    switch (message.method()) {
      case "Target.attachedToTarget" ->
          attached(params.path("sessionId").asText(), params.path("targetInfo"));
      case "Target.detachedFromTarget" -> {
        String session = params.path("sessionId").asText();
        pageOf(session).ifPresent(this::closed);
        pages.forEach(page -> page.frameSessions.remove(session));
      }
      case "Page.windowOpen" -> askedForWindow(message);
      case "Page.frameRequestedNavigation" -> {
        // A middle click on a link opens a tab without any call of window.open.
        if (params.path("disposition").asText().equals("newTab")) {
          askedForWindow(message);
        }
      }
      default -> {}
    }
    for (Expectation expectation : expectations) {
      if (expectation.test().test(message)) {
        expectation.params().complete(params);
      }
    }
  }

  private void askedForWindow(Message message) {
    capture
        .tabOf(message.session())
        .flatMap(this::pageOf)
        .ifPresent(page -> page.askedForWindow(message.params().path("url").asText()));
  }

  private void attached(String session, JsonNode info) {
    Tab tab = capture.tabOf(session).orElse(null);
    String type = info.path("type").asText();
    if (tab != null && type.equals("page")) {
      Page page = new Page(this, tab, session, info);
      if (ownContexts.contains(page.context)
          && pages.stream().filter(other -> other.context.equals(page.context)).count()
              >= MAX_TABS) {
        devTools.tell(
            DevTools.BROWSER, "Target.closeTarget", Json.object().put("targetId", page.targetId));
      } else {
        pages.add(page);
        // A tab that the browser opens for a link names no opener.
        pages.stream()
            .filter(
                opener ->
                    page.openerId.isEmpty()
                        ? opener.popupsDue.get() > 0
                        : opener.targetId.equals(page.openerId))
            .forEach(opener -> opener.popupsDue.decrementAndGet());
      }
    } else if (tab != null && type.equals("iframe")) {
      pageOf(tab).ifPresent(page -> page.adoptFrame(session));
    }
  }

  private void closed(Page page) {
    page.closed = true;
    pages.remove(page);
  }

  private Optional<Page> pageOf(Tab tab) {
    return pages.stream().filter(page -> page.tab == tab).findFirst();
  }

  private Optional<Page> pageOf(String session) {
    return pages.stream().filter(page -> page.session.equals(session)).findFirst();
  }
}
