package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Recorder;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Attaches to every page, frame and worker of a browser before its first script runs, and hands
 * each one's messages to the {@link Watch} of its browser context.
 */
public final class BrowserCapture {
  /**
   * True in the reply to the first command where the other end is a relay. A relay arms and resumes
   * targets itself, and may give one a {@code tabId} and the reason for a {@code gap}.
   */
  public static final String RELAYED = "relayed";

  /** The method by which a relay says that events are missing; its params hold a {@code reason}. */
  public static final String GAP = "Gasoline.gap";

  /** The reason of the gap in a page that was open before capture began. */
  private static final String JOINED_LATE =
      "capture began after this page had loaded; reload it to see its start";

  private static final Duration FRAME_PATIENCE = Duration.ofSeconds(1);

  private final DevTools devTools;
  private final String session;
  private final PageScripts scripts = new PageScripts();
  private final Arming arming = new Arming(scripts);
  private final Map<String, String> earlyScripts = new ConcurrentHashMap<>();

  /** In a remote browser, every frame and worker that has been ours. One may send after its end. */
  private final Set<String> ownFrames = new HashSet<>();

  private final Map<String, Target> targets = new LinkedHashMap<>();

  /** In a remote browser, the attachments of contexts that have no watch. Nothing is sent there. */
  private final Map<String, JsonNode> foreign = new LinkedHashMap<>();

  private final Map<String, Watch> watches = new HashMap<>();
  private final AtomicLong navigations;
  private final AtomicLong tabCount;
  private final Set<String> longPolls = new HashSet<>();
  private @Nullable Watch everythingElse;
  private volatile boolean relayed;

  /** Captures nothing until {@link #start()}. Events name the browser as {@code session}. */
  public BrowserCapture(DevTools devTools, String session) {
    this(devTools, session, new AtomicLong(), new AtomicLong());
  }

  private BrowserCapture(
      DevTools devTools, String session, AtomicLong tabCount, AtomicLong navigations) {
    this.devTools = devTools;
    this.session = session;
    this.tabCount = tabCount;
    this.navigations = navigations;
    devTools.listen(this::onMessage);
  }

  /** The capture of a new connection, whose tabs and navigations are numbered on from these. */
  public BrowserCapture successor(DevTools connection) {
    return new BrowserCapture(connection, session, tabCount, navigations);
  }

  /** Attaches to the present targets and to every later one. */
  public void start() {
    ObjectNode everything = Arming.autoAttach("page", "shared_worker", "service_worker");
    relayed =
        DevTools.await(devTools.send(DevTools.BROWSER, "Target.setAutoAttach", everything))
            .path(RELAYED)
            .asBoolean();
    List<Tab> present =
        devTools.ask(
            () -> targets.values().stream().flatMap(t -> Stream.ofNullable(t.tab)).toList());
    present.forEach(tab -> DevTools.await(tab.armed.handle((replies, frozenOrGone) -> true)));
  }

  /** Whether the browser is reached through a relay, which may not stop a running script. */
  public boolean isRelayed() {
    return relayed;
  }

  /** Records every context that has no watch of its own. */
  public Watch watchAll(Recorder recorder) {
    return devTools.ask(
        () ->
            everythingElse =
                newWatch(
                    recorder,
                    context -> !watches.containsKey(context),
                    () -> everythingElse = null));
  }

  /** Records one browser context. */
  public Watch watch(String context, Recorder recorder) {
    return devTools.ask(
        () -> {
          Watch watch = newWatch(recorder, context::equals, () -> watches.remove(context));
          watches.put(context, watch);
          adopt(context);
          return watch;
        });
  }

  private void adopt(String context) {
    for (JsonNode attachment : List.copyOf(foreign.values())) {
      if (attachment.at("/targetInfo/browserContextId").asText().equals(context)) {
        foreign.remove(attachment.path("sessionId").asText());
        attach(null, attachment);
      }
    }
  }

  /**
   * Whether a frame or worker of a remote browser is not known to be ours. For listeners of the
   * connection only.
   */
  public boolean isForeign(String frameId) {
    return devTools.isRemote() && !ownFrames.contains(frameId);
  }

  /**
   * As {@link #isForeign}, once our own pages have told of their newest frames. For listeners of
   * the connection only.
   */
  public CompletableFuture<Boolean> provesForeign(String frameId) {
    boolean theirTarget =
        foreign.values().stream()
            .anyMatch(attachment -> attachment.at("/targetInfo/targetId").asText().equals(frameId));
    if (theirTarget || !isForeign(frameId)) {
      return CompletableFuture.completedFuture(theirTarget);
    }
    return EventEmitter.all(
            targets.values().stream()
                .filter(Target::hasDocument)
                .map(target -> target.ping(devTools, FRAME_PATIENCE))
                .toList())
        .handle((answers, failure) -> isForeign(frameId));
  }

  /**
   * Runs a function in each later document and worker before its own scripts, with the name of a
   * binding that it can call. Call this before {@link #start()}.
   */
  public void runFirst(String function, String binding) {
    earlyScripts.put(binding, "(%s)('%s')".formatted(function, binding));
  }

  /** Sends every command at once: a paused target answers some only after it has been resumed. */
  private CompletableFuture<?> sendWithEarlyScripts(Target target, List<Arming.Step> steps) {
    Stream<Arming.Step> early =
        earlyScripts.entrySet().stream()
            .flatMap(
                script ->
                    Stream.of(
                        Arming.binding(script.getKey()),
                        Arming.script(script.getValue(), target.hasDocument())));
    return EventEmitter.all(
        Stream.concat(steps.stream(), early)
            .map(step -> devTools.send(target.session, step.method(), step.params()))
            .toList());
  }

  private Watch newWatch(Recorder recorder, Predicate<String> covers, Runnable forget) {
    Supplier<List<Target>> covered =
        () -> targets.values().stream().filter(target -> covers.test(target.context)).toList();
    return new Watch(
        devTools,
        scripts,
        new EventEmitter(devTools, recorder, session, covered),
        covered,
        longPolls,
        forget);
  }

  /** The browser context behind a DevTools session. For listeners of the connection only. */
  public Optional<String> contextOf(String devToolsSession) {
    return Optional.ofNullable(targets.get(devToolsSession)).map(target -> target.context);
  }

  /** The tab behind a DevTools session. For listeners of the connection only. */
  public Optional<Tab> tabOf(String devToolsSession) {
    return Optional.ofNullable(targets.get(devToolsSession)).map(target -> target.tab);
  }

  /** The browser context whose tab has this main frame. For listeners of the connection only. */
  public Optional<String> contextOfMainFrame(String frameId) {
    return targets.values().stream()
        .filter(target -> target.kind == Stamp.Source.PAGE && target.id.equals(frameId))
        .map(target -> target.context)
        .findFirst();
  }

  private void onMessage(Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Target.attachedToTarget" -> attach(targets.get(message.session()), params);
      case "Target.detachedFromTarget" -> {
        foreign.remove(params.path("sessionId").asText());
        Target gone = targets.get(params.path("sessionId").asText());
        if (gone != null) {
          watchOf(gone).ifPresent(watch -> watch.detached(gone));
          targets.remove(gone.session);
          if (gone.kind == Stamp.Source.PAGE) {
            requireNonNull(gone.tab).gone = true;
          }
        }
      }
      case DevTools.CLOSED -> {
        // A relay that had no tab has lost nothing: it keeps what comes for the next connection.
        if (!relayed || !targets.isEmpty()) {
          lost(null, params, GapEvent.Cause.DISCONNECTED);
        }
      }
      case DevTools.UNREADABLE, GAP -> lost(targets.get(message.session()), params, null);
      default -> {
        Target target = targets.get(message.session());
        if (target != null) {
          if (target.startsUnheld && message.method().equals("Page.frameNavigated")) {
            checkFirstDocument(target, params.path("frame"));
          }
          Frames.track(target, message);
          if (devTools.isRemote() && message.method().equals("Page.frameAttached")) {
            ownFrames.add(params.path("frameId").asText());
          }
          if (message.method().equals("Inspector.targetReloadedAfterCrash")
              && !target.hasDocument()
              && !relayed) {
            var unused = sendWithEarlyScripts(target, arming.restartedWorker());
            devTools.tell(target.session, "Runtime.runIfWaitingForDebugger", Json.object());
          }
          watchOf(target).ifPresent(watch -> watch.translate(target, message));
        }
      }
    }
  }

  private void lost(@Nullable Target target, JsonNode params, GapEvent.@Nullable Cause cause) {
    String reason = params.path("reason").asText();
    if (target == null) {
      Stream.concat(watches.values().stream(), Stream.ofNullable(everythingElse))
          .forEach(watch -> watch.lost(reason, cause));
    } else {
      watchOf(target).ifPresent(watch -> watch.gap(target, reason, cause));
    }
  }

  private Optional<Watch> watchOf(Target target) {
    return Optional.ofNullable(watches.getOrDefault(target.context, everythingElse));
  }

  private void attach(@Nullable Target parent, JsonNode params) {
    JsonNode info = params.path("targetInfo");
    String id = params.path("sessionId").asText();
    Stamp.Source kind = kindOf(info);
    String context = parent == null ? info.path("browserContextId").asText() : parent.context;
    if (devTools.isRemote()
        && parent == null
        && everythingElse == null
        && !watches.containsKey(context)) {
      foreign.put(id, params);
    } else if (kind != null) {
      Tab tab =
          kind == Stamp.Source.PAGE
              ? new Tab(
                  info.path("tabId").asText(String.valueOf(tabCount.incrementAndGet())),
                  id,
                  info,
                  navigations)
              : parent == null ? null : parent.tab;
      Target target = new Target(id, info, kind, context, tab);
      targets.put(id, target);
      if (devTools.isRemote()) {
        ownFrames.add(target.id);
      }
      if (parent != null && kind == Stamp.Source.WORKER) {
        parent.hasWorkers = true;
      }
      if (target.hasDocument() && !params.path("waitingForDebugger").asBoolean()) {
        joinLate(
            target,
            params
                .path("gap")
                .asText(info.path("url").asText().startsWith("http") ? JOINED_LATE : ""));
      }
      target.startsUnheld =
          kind == Stamp.Source.PAGE
              && !relayed
              && info.path("url").asText().isEmpty()
              && !info.has("openerId");
      catchUp(target);
      arm(target);
      watchOf(target).ifPresent(watch -> watch.attached(target));
      catchUp(target);
    }
    if (!relayed) {
      devTools.tell(id, "Runtime.runIfWaitingForDebugger", Json.object());
    }
  }

  /** Comes before arming, which makes the browser repeat the console messages of each frame. */
  private void joinLate(Target target, String missed) {
    var unused =
        devTools
            .send(target.session, "Page.getFrameTree", Json.object())
            .thenAccept(reply -> Frames.adopt(target, reply.path("frameTree")));
    if (target.kind == Stamp.Source.PAGE && !missed.isEmpty()) {
      watchOf(target).ifPresent(watch -> watch.gap(target, missed, GapEvent.Cause.LATE_START));
    }
  }

  /**
   * The browser does not hold back a tab that it opens for a link, or one that another client
   * navigates at once. So its first document may come before arming, or in the middle of it.
   */
  private void catchUp(Target target) {
    if (target.startsUnheld) {
      var unused =
          devTools
              .send(target.session, "Page.getFrameTree", Json.object())
              .thenAccept(
                  reply -> {
                    JsonNode tree = reply.path("frameTree");
                    if (target.startsUnheld && tree.at("/frame/url").asText().startsWith("http")) {
                      missedFirstDocument(target, tree.path("frame"));
                      onMessage(new Message(target.session, "Page.frameNavigated", tree));
                    }
                  });
    }
  }

  /** Records a gap if such a tab's first document has come by a request that was not seen. */
  private void checkFirstDocument(Target target, JsonNode frame) {
    if (!frame.has("parentId") && frame.path("url").asText().startsWith("http")) {
      target.startsUnheld = false;
      if (!requireNonNull(target.tab).knowsLoader(frame.path("loaderId").asText())) {
        missedFirstDocument(target, frame);
      }
    }
  }

  private void missedFirstDocument(Target target, JsonNode frame) {
    target.startsUnheld = false;
    requireNonNull(target.tab).commit(frame.path("loaderId").asText(), frame.path("url").asText());
    watchOf(target).ifPresent(watch -> watch.gap(target, JOINED_LATE, GapEvent.Cause.LATE_START));
  }

  private static Stamp.@Nullable Source kindOf(JsonNode info) {
    if (info.path("url").asText().matches("(?s)(chrome|devtools|edge)[a-z-]*:.*")
        && !info.path("type").asText().equals("page")) {
      return null;
    }
    return switch (info.path("type").asText()) {
      case "page" -> Stamp.Source.PAGE;
      case "iframe" -> Stamp.Source.FRAME;
      case "worker" -> Stamp.Source.WORKER;
      case "shared_worker" -> Stamp.Source.SHARED_WORKER;
      case "service_worker" -> Stamp.Source.SERVICE_WORKER;
      default -> null;
    };
  }

  private void arm(Target target) {
    CompletableFuture<?> armed =
        relayed
            ? CompletableFuture.completedFuture(true)
            : sendWithEarlyScripts(
                target, target.hasDocument() ? arming.document() : arming.worker());
    if (target.kind == Stamp.Source.PAGE) {
      requireNonNull(target.tab).armed = armed;
    }
  }
}
