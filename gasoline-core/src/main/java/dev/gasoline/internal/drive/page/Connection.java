package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Message;
import dev.gasoline.internal.cdp.Tab;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** One DevTools connection with capture on it, and the tabs that it has attached to. */
public final class Connection {
  private record Expectation(Predicate<Message> test, CompletableFuture<JsonNode> params) {}

  public static final int MAX_TABS = 100;

  /** The contexts that were made for us. A popup past their limit of tabs is closed at once. */
  public final Set<String> ownContexts = ConcurrentHashMap.newKeySet();

  /** The timers that pages have shown to be clocks, which nothing waits for. */
  public final Set<String> clocks = ConcurrentHashMap.newKeySet();

  public final DevTools devTools;
  public final BrowserCapture capture;
  public final DriverScripts agent = new DriverScripts();
  public final Worlds worlds = new Worlds();

  /** Oldest first. */
  public final List<Page> pages = new CopyOnWriteArrayList<>();

  /** Those of the browsers that use this connection now. */
  public final List<DownloadTracker> downloads = new CopyOnWriteArrayList<>();

  private final List<Expectation> expectations = new CopyOnWriteArrayList<>();
  private boolean started;

  public Connection(DevTools devTools, BrowserCapture capture) {
    this.devTools = devTools;
    this.capture = capture;
    devTools.listen(this::onMessage);
  }

  public synchronized void start() {
    if (!started) {
      capture.start();
      started = true;
    }
  }

  public boolean isLost() {
    return devTools.closedBecause().isPresent();
  }

  /** The parameters of the session's next such event. Cancel it when it is no longer wanted. */
  public CompletableFuture<JsonNode> next(String session, String... methods) {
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
