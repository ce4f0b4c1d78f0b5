package dev.gasoline.internal.drive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Overrides;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Tab;
import dev.gasoline.internal.cdp.Watch;
import dev.gasoline.internal.drive.page.Connection;
import dev.gasoline.internal.drive.page.DownloadTracker;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.Polling;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of one {@link DevToolsBrowser} on one connection. Every command to the browser's own
 * session, as opposed to a page's, is sent from here.
 */
final class Tabs {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  final Connection connection;
  final DownloadTracker downloads;
  private final DevToolsBrowser.Setup setup;
  private final Recorder recorder;

  /** The contexts that were made for us or adopted, each with its capture. */
  private final Map<String, Watch> contexts = new ConcurrentHashMap<>();

  private final Set<String> adopted = ConcurrentHashMap.newKeySet();
  private final @Nullable Watch wholeBrowser;

  /** Where tabs open that are not isolated; empty for the browser's default context. */
  private volatile String home = "";

  /** The tabs that have been the active one, latest last. */
  private final List<Page> activated = new CopyOnWriteArrayList<>();

  /** The id of the tab that was active on the connection before, which a relay may bring back. */
  private final String resumed;

  private volatile Overrides overrides;

  Tabs(Connection connection, DevToolsBrowser.Setup setup, Recorder recorder) {
    this(connection, setup, recorder, "", List.of(), Overrides.NONE);
  }

  Tabs(
      Connection connection,
      DevToolsBrowser.Setup setup,
      Recorder recorder,
      String resumed,
      List<String> toAdopt,
      Overrides overrides) {
    this.resumed = resumed;
    this.connection = connection;
    this.setup = setup;
    this.recorder = recorder;
    this.overrides = overrides;
    Watch everything =
        setup.freshContext() || setup.adoptedOnly() ? null : connection.capture.watchAll(recorder);
    wholeBrowser = everything;
    downloads =
        new DownloadTracker(
            connection, context -> everything != null || contexts.containsKey(context));
    connection.downloads.add(downloads);
    toAdopt.forEach(this::adopt);
    connection.start();
    if (setup.freshContext()) {
      home = newContext();
    } else if (setup.savesDownloads()) {
      takeOverDownloads("");
    }
    if (everything != null) {
      CompletableFuture<?> applied = everything.override(effective(), null);
      // A relay answers nothing before this returns.
      if (!connection.capture.isRelayed()) {
        DevTools.await(applied);
      }
    }
  }

  /** Captures a context that is someone else's to close. New tabs open in the one adopted last. */
  void adopt(String context) {
    if (adopted.add(context)) {
      Watch watch = connection.capture.watch(context, recorder);
      contexts.put(context, watch);
      home = context;
      var unused = watch.override(effective(), null);
    }
  }

  /**
   * Puts an emulation and mocks in force in every tab. The result completes once the active one has
   * them.
   */
  CompletableFuture<?> override(Overrides next) {
    overrides = next;
    Tab awaited = active().map(page -> page.tab).filter(tab -> !tab.isGone()).orElse(null);
    return CompletableFuture.allOf(
        watches()
            .map(watch -> watch.override(effective(), awaited))
            .toArray(CompletableFuture<?>[]::new));
  }

  private Overrides effective() {
    Emulation usual =
        setup.fixedViewport()
            ? Emulation.NONE.withViewport(Viewport.DESKTOP.width(), Viewport.DESKTOP.height())
            : Emulation.NONE;
    return new Overrides(usual.then(overrides.emulation()), overrides.mocks());
  }

  /** Oldest first. */
  List<Page> all() {
    return connection.pages.stream()
        .filter(
            page ->
                !connection.isLost()
                    && (wholeBrowser != null || contexts.containsKey(page.context)))
        .toList();
  }

  /** The open tab that was active last, or else the newest. A relay may attach to a tab anew. */
  Optional<Page> active() {
    List<Page> open = all();
    return Stream.of(
            open.stream(),
            open.stream().filter(page -> page.tab.id().equals(resumed)),
            activated.stream()
                .flatMap(was -> open.stream().filter(page -> page.tab.id().equals(was.tab.id()))))
        .flatMap(pages -> pages)
        .reduce((first, second) -> second);
  }

  /** The tab with this id, or the active one. */
  Page require(@Nullable String id) {
    if (id == null) {
      return active().orElseThrow(Tabs::noTab);
    }
    List<String> ids = all().stream().map(page -> page.tab.id()).toList();
    return all().stream()
        .filter(page -> page.tab.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new BrowserException(
                    Reason.TAB_NOT_FOUND,
                    "There is no tab \"" + Text.clip(id, 60) + "\".",
                    ids.isEmpty()
                        ? "No tab is open."
                        : "The open tabs are " + String.join(", ", ids) + "."));
  }

  static BrowserException noTab() {
    return new BrowserException(
        Reason.TAB_NOT_FOUND, "No tab is open.", "Navigate to a URL first.");
  }

  /** The tab whose dialog halts this one: itself, its opener or its popup. */
  Optional<Page> blocking(Page page) {
    return Stream.concat(Stream.of(page), all().stream().filter(page::isRelatedTo))
        .filter(each -> each.tab.dialog().isPresent())
        .findFirst();
  }

  Optional<Dialog> dialogOver(Page page) {
    return blocking(page).flatMap(each -> each.tab.dialog());
  }

  TabInfo info(Page page) {
    return page.info(active().orElse(null) == page);
  }

  Watch watchOf(Page page) {
    return requireNonNull(contexts.getOrDefault(page.context, wholeBrowser));
  }

  void drain() {
    watches().forEach(Watch::drain);
  }

  int pendingRequests() {
    return connection.isLost() ? 0 : watches().mapToInt(Watch::pendingRequests).sum();
  }

  /** Opens a blank tab and makes it the active one. */
  Page open(boolean isolated) {
    if (all().size() >= Connection.MAX_TABS) {
      throw new BrowserException(
          Reason.UNSUPPORTED,
          Connection.MAX_TABS + " tabs are open, which is the limit.",
          "Close some.");
    }
    String context = isolated ? newContext() : home;
    if (context.isEmpty() && setup.adoptedOnly()) {
      throw new BrowserException(
          Reason.TAB_NOT_FOUND,
          "The watched browser has no page.",
          "Open one with its own driver.");
    }
    ObjectNode params = Json.object().put("url", "about:blank");
    String target =
        send(
                "Target.createTarget",
                context.isEmpty() ? params : params.put("browserContextId", context))
            .path("targetId")
            .asText();
    await(() -> all().stream().anyMatch(page -> page.targetId.equals(target)), "open");
    Page page =
        all().stream()
            .filter(each -> each.targetId.equals(target))
            .findFirst()
            .orElseThrow(Tabs::noTab);
    use(page);
    return page;
  }

  /** Makes a tab the active one, and brings it to the front. */
  void activate(Page page) {
    use(page);
    send("Target.activateTarget", Json.object().put("targetId", page.targetId));
  }

  static ObjectNode metricsOf(Viewport size) {
    return Json.object()
        .put("width", size.width())
        .put("height", size.height())
        .put("deviceScaleFactor", 1)
        .put("mobile", false);
  }

  /** Makes a tab the active one, so that it stays so when a popup opens. */
  void use(Page page) {
    // Readers on other threads must find it at every moment.
    activated.add(page);
    if (activated.indexOf(page) < activated.size() - 1) {
      activated.remove(page);
    }
    activated.removeIf(each -> each.closed);
  }

  void close(Page page) {
    send("Target.closeTarget", Json.object().put("targetId", page.targetId));
    await(() -> page.closed, "close");
    if (!page.context.equals(home)
        && all().stream().noneMatch(other -> other.context.equals(page.context))) {
      dispose(page.context);
    }
  }

  /** Stops capturing, and ends the contexts that were made for us. */
  void close() {
    watches().forEach(Watch::close);
    List.copyOf(contexts.keySet()).forEach(this::dispose);
    connection.downloads.remove(downloads);
    downloads.close();
  }

  /** As {@link #close()}, and returns once the browser has ended them. */
  void closeAndWait() {
    watches().forEach(Watch::close);
    connection.downloads.remove(downloads);
    for (String context : contexts.keySet()) {
      send("Target.disposeBrowserContext", Json.object().put("browserContextId", context));
      connection.ownContexts.remove(context);
    }
  }

  private String newContext() {
    String context =
        send("Target.createBrowserContext", Json.object().put("disposeOnDetach", true))
            .path("browserContextId")
            .asText();
    Watch watch = connection.capture.watch(context, recorder);
    contexts.put(context, watch);
    connection.ownContexts.add(context);
    takeOverDownloads(context);
    DevTools.await(watch.override(effective(), null));
    return context;
  }

  private void takeOverDownloads(String context) {
    boolean saves = setup.savesDownloads() && !connection.devTools.isRemote();
    send(
        "Browser.setDownloadBehavior",
        downloads.takeOver(
            context, saves ? DownloadTracker.Handling.SAVE : DownloadTracker.Handling.REFUSE));
  }

  private void dispose(String context) {
    Watch watch = adopted.contains(context) ? null : contexts.remove(context);
    if (watch != null) {
      watch.close();
      connection.ownContexts.remove(context);
      connection.devTools.tell(
          DevTools.BROWSER,
          "Target.disposeBrowserContext",
          Json.object().put("browserContextId", context));
    }
  }

  private Stream<Watch> watches() {
    return Stream.concat(Stream.ofNullable(wholeBrowser), contexts.values().stream());
  }

  private void await(BooleanSupplier done, String verb) {
    Deadline deadline = Deadline.after(PATIENCE);
    while (!done.getAsBoolean()) {
      if (deadline.hasPassed() || connection.isLost()) {
        throw new BrowserException("The tab did not " + verb + " " + deadline.within() + ".");
      }
      Polling.pause(2);
    }
  }

  private JsonNode send(String method, JsonNode params) {
    return DevTools.await(connection.devTools.send(DevTools.BROWSER, method, params, PATIENCE));
  }
}
