package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Settling;
import dev.gasoline.internal.cdp.Tab;
import dev.gasoline.internal.cdp.Watch;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tab, as it is driven through its own DevTools session. */
public final class Page {
  private static final Duration BRIEF = Duration.ofSeconds(1);
  private static final Duration BROWSER_PATIENCE = Duration.ofSeconds(10);
  private static final long SLICE_MS = 20;

  public final Connection connection;
  public final Tab tab;
  public final String session;
  public final String targetId;
  public final String context;
  final String openerId;

  /** The sessions of its cross-site frames. */
  final Set<String> frameSessions = ConcurrentHashMap.newKeySet();

  public volatile boolean closed;

  /** The URL of the last window that it opened. */
  public volatile String lastOpened = "";

  /** How many windows it has asked for in this command that are not attached yet. */
  public final AtomicInteger popupsDue = new AtomicInteger();

  private volatile String title = "";
  private volatile @Nullable Settling settling;

  Page(Connection connection, Tab tab, String session, JsonNode info) {
    this.connection = connection;
    this.tab = tab;
    this.session = session;
    targetId = info.path("targetId").asText();
    context = info.path("browserContextId").asText();
    openerId = info.path("openerId").asText();
  }

  /** Readies the tab for commands. A tab that is only read is left as it is. */
  public Settling prepare(Watch watch) {
    Settling ready = settling;
    if (ready == null) {
      ready = watch.settling(tab);
      settling = ready;
      ready.followTimersNow(session);
      frameSessions.forEach(ready::followTimersNow);
      // A tab behind another would draw no frames, and its fields would get no focus events.
      tell("Emulation.setFocusEmulationEnabled", Json.object().put("enabled", true));
    }
    return ready;
  }

  void adoptFrame(String frameSession) {
    frameSessions.add(frameSession);
    Optional.ofNullable(settling).ifPresent(ready -> ready.followTimersNow(frameSession));
  }

  void askedForWindow(String url) {
    lastOpened = url;
    if (url.matches("(?s)(https?|about|blob):.*")) {
      popupsDue.incrementAndGet();
    }
  }

  public boolean hasCrashed() {
    return tab.isGone() && !closed;
  }

  /** A tab's calls fail a moment before it is marked as closed, so this waits for that moment. */
  public boolean turnsOutClosed() {
    return connection.devTools.ask(() -> closed);
  }

  /** Whether one of the two opened the other, so that they may share a process. */
  public boolean isRelatedTo(Page other) {
    return openerId.equals(other.targetId) || other.openerId.equals(targetId);
  }

  /** The top document, once there is one. */
  public PageFrame mainFrame(Deadline deadline) {
    Deadline patience = Deadline.after(deadline.patience());
    while (true) {
      requireAlive();
      Optional<World> world = connection.worlds.of(targetId);
      if (world.isPresent()) {
        return new PageFrame(this, world.get(), null, deadline);
      } else if (patience.hasPassed()) {
        throw new Failures.Silent();
      }
      Polling.pause(5);
    }
  }

  public TabInfo info(boolean active) {
    try {
      // The browser answers this itself, whatever state the page is in.
      JsonNode history = send("Page.getNavigationHistory", Json.object(), BRIEF);
      title =
          history.path("entries").path(history.path("currentIndex").asInt()).path("title").asText();
    } catch (BrowserException betweenDocuments) {
      // The last known title stands.
    }
    return new TabInfo(tab.id(), tab.url().isEmpty() ? "about:blank" : tab.url(), title, active);
  }

  public void tell(String method, JsonNode params) {
    connection.devTools.tell(session, method, params);
  }

  public JsonNode send(String method, JsonNode params, Duration patience) {
    return await(start(session, method, params, patience), patience);
  }

  /** Sends a command to the tab or one of its frames, for {@link #await}. */
  public CompletableFuture<JsonNode> start(
      String to, String method, JsonNode params, Duration patience) {
    return connection.devTools.send(to, method, params, patience.plusSeconds(1));
  }

  /**
   * Waits for a reply.
   *
   * @throws Failures.Silent if none comes in time
   */
  public JsonNode await(CompletableFuture<JsonNode> reply, Duration patience) {
    Deadline deadline = Deadline.after(patience);
    while (true) {
      try {
        return reply.get(SLICE_MS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw e.getCause() instanceof BrowserException failure
            ? failure
            : new BrowserException("The browser failed: " + e.getCause(), e);
      } catch (InterruptedException e) {
        throw Failures.interrupted();
      } catch (TimeoutException e) {
        if (deadline.hasPassed()) {
          throw new Failures.Silent();
        }
      }
    }
  }

  public void requireAlive() {
    if (Thread.currentThread().isInterrupted()) {
      throw Failures.interrupted();
    }
    Optional<String> lost = connection.devTools.closedBecause();
    if (lost.isPresent()) {
      throw Failures.browserGone(lost.get());
    } else if (closed) {
      throw new BrowserException(Reason.TAB_NOT_FOUND, "Tab " + tab.id() + " has closed.", "");
    } else if (hasCrashed()) {
      throw new BrowserException(
          Reason.BROWSER_ERROR, "The page has crashed.", "Refresh it, or navigate.");
    }
  }

  /**
   * Stops the script in each of the tab's processes that does not answer within a second, and says
   * whether there was one. The page keeps its state.
   */
  public boolean thaw() {
    if (tab.dialog().isPresent() || tab.isGone() || tab.isLeaving()) {
      return false;
    }
    Map<String, CompletableFuture<JsonNode>> pings = new LinkedHashMap<>();
    Stream.concat(Stream.of(session), frameSessions.stream())
        .forEach(to -> pings.put(to, ping(to)));
    Deadline deadline = Deadline.after(BRIEF);
    boolean stopped = false;
    for (Map.Entry<String, CompletableFuture<JsonNode>> ping : pings.entrySet()) {
      if (!isAnswered(ping.getValue(), deadline.remaining()) && tab.dialog().isEmpty()) {
        connection.devTools.tell(ping.getKey(), "Runtime.terminateExecution", Json.object());
        if (isAnswered(ping(ping.getKey()), BRIEF.multipliedBy(3))) {
          stopped = true;
        } else {
          requireBrowser();
        }
      }
    }
    return stopped;
  }

  /** Whether a script keeps the top document from answering within a second. */
  public boolean isFrozen() {
    return !isAnswered(ping(session), BRIEF) && tab.dialog().isEmpty() && !tab.isLeaving();
  }

  /** A browser that answers nothing at all is given up, so that the next command starts anew. */
  private void requireBrowser() {
    CompletableFuture<JsonNode> version =
        start(DevTools.BROWSER, "Browser.getVersion", Json.object(), BROWSER_PATIENCE);
    if (!isAnswered(version, BROWSER_PATIENCE)) {
      String reason = "it stopped answering";
      connection.devTools.close(reason);
      throw Failures.browserGone(reason);
    }
  }

  private CompletableFuture<JsonNode> ping(String to) {
    return connection.devTools.send(to, "Runtime.evaluate", Json.object().put("expression", "0"));
  }

  private boolean isAnswered(CompletableFuture<JsonNode> ping, Duration patience) {
    try {
      await(ping.exceptionally(refused -> MissingNode.getInstance()), patience);
      return true;
    } catch (Failures.Silent e) {
      return false;
    }
  }
}
