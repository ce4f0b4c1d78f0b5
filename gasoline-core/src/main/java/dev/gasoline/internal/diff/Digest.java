package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.audit.HeaderRules;
import dev.gasoline.internal.keys.MessageKey;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps up a {@link Snapshot} as events arrive, so that what a store evicts is not lost to a
 * comparison. Thread-safe.
 */
public final class Digest {
  /** For each kind of event. Successful requests have their own, so they crowd out no failure. */
  static final int MAX_DISTINCT = 2000;

  /** A noise rule may hide one wording or URL of a failure and not another. */
  private static final int MAX_SPELLINGS = 5;

  private static final int MAX_DURATIONS = 30;

  /** Files that loaded and have nothing else to them. Only these may be dropped without a gap. */
  private static final String PLAIN_FILE = "file";

  private final Map<String, SortedMap<String, Snapshot.Sighting>> sightings = new TreeMap<>();
  private final Map<String, Integer> distinctOfKind = new HashMap<>();
  private final PageLoads loads = new PageLoads();
  private long latest;

  /** Takes in a recorded event. */
  public synchronized void add(Event event) {
    latest = Math.max(latest, event.stamp().time());
    loads.add(event);
    List<Double> durations = List.of();
    if (event instanceof RequestEvent hop && hop.request().type().isApi() && isTimed(hop)) {
      durations = List.of((double) hop.timing().durationMs());
    }
    add(new Snapshot.Sighting(event, 1, durations));
  }

  /** Takes in another window. */
  public synchronized void add(Snapshot window) {
    latest = Math.max(latest, window.takenAt());
    window.sightings().forEach(this::add);
    window.loads().forEach(loads::merge);
  }

  /** What has been seen so far. */
  public synchronized Snapshot snapshot() {
    return new Snapshot(
        latest,
        sightings.values().stream().flatMap(spellings -> spellings.values().stream()).toList(),
        loads.all());
  }

  /** Ends this window and starts the next. */
  public synchronized Snapshot cut() {
    Snapshot ended = snapshot();
    sightings.clear();
    distinctOfKind.clear();
    loads.clear();
    return ended;
  }

  private static boolean isTimed(RequestEvent hop) {
    Response response = hop.response();
    return hop.failure() == null
        && hop.timing().finished()
        && response != null
        && response.status() < 300
        && response.servedBy() == Response.ServedBy.NETWORK;
  }

  private void add(Snapshot.Sighting seen) {
    Event event = seen.event();
    String identity = identity(event);
    if (identity == null) {
      return;
    }
    String kind = kind(event);
    Stamp stamp = event.stamp();
    String key =
        kind
            + " "
            + UrlTemplate.page(stamp.page())
            + " "
            + identity
            + " "
            + Urls.host(requireNonNullElse(stamp.sourceUrl(), ""));
    if (sightings.containsKey(key) || distinctOfKind.merge(kind, 1, Integer::sum) <= MAX_DISTINCT) {
      keep(key, seen);
    } else if (!kind.equals(PLAIN_FILE)) {
      String reason =
          "there were more than "
              + MAX_DISTINCT
              + " different events of one kind, and the rest were not compared";
      keep("overflow", new Snapshot.Sighting(new GapEvent(stamp, reason), 1, List.of()));
    }
  }

  private void keep(String key, Snapshot.Sighting seen) {
    SortedMap<String, Snapshot.Sighting> spellings =
        sightings.computeIfAbsent(key, unseen -> new TreeMap<>());
    String spelling = spelling(seen.event());
    spellings.merge(
        spellings.size() < MAX_SPELLINGS || spellings.containsKey(spelling)
            ? spelling
            : spellings.lastKey(),
        new Snapshot.Sighting(evidence(seen.event()), seen.count(), seen.durations()),
        (earlier, later) ->
            new Snapshot.Sighting(
                earlier.event(),
                earlier.count() + later.count(),
                Stream.concat(earlier.durations().stream(), later.durations().stream())
                    .limit(MAX_DURATIONS)
                    .toList()));
  }

  private static String kind(Event event) {
    if (event instanceof RequestEvent hop && !hop.failed()) {
      boolean telling =
          hop.request().type().isApi()
              || hop.loadsPage()
              || hop.hangs()
              || !hop.facts().equals(Facts.NONE);
      return telling ? "call" : PLAIN_FILE;
    }
    return event.getClass().getSimpleName();
  }

  private static String spelling(Event event) {
    if (event instanceof ErrorEvent error) {
      return error.error().headline();
    }
    return event instanceof RequestEvent hop && hop.failed() ? hop.request().url() : "";
  }

  /** What tells this event from others of its kind on its page; null if no detector reads it. */
  private static @Nullable String identity(Event event) {
    if (event instanceof ConsoleEvent) {
      // By far the commonest event, so its page is not parsed for nothing.
      return null;
    }
    String own = Urls.origin(event.stamp().page());
    if (event instanceof ErrorEvent error) {
      List<String> scripts =
          error.error().stack().stream()
              .map(Frame::script)
              .distinct()
              .map(script -> UrlTemplate.resource(script, own))
              .toList();
      return error.kind() + " " + MessageKey.of(error.error().headline(), own) + " " + scripts;
    } else if (event instanceof RequestEvent hop) {
      String outcome =
          hop.status() + " " + (hop.failure() == null ? hop.hangs() : hop.failure().reason());
      String policy =
          hop.loadsPage() && hop.response() != null ? HeaderRules.weaknesses(hop).toString() : "";
      return hop.request().method()
          + " "
          + UrlTemplate.resource(hop.request().url(), own)
          + " "
          + hop.request().type()
          + " "
          + outcome
          + (hop.isMocked() ? " mocked" : "")
          + (hop.failed() ? QueryAction.queryOf(hop.request().url()) : "")
          + " "
          + Text.hash(hop.facts() + policy);
    } else if (event instanceof SocketEvent socket) {
      return UrlTemplate.resource(socket.url(), own) + " " + socket.kind() + " " + socket.code();
    } else if (event instanceof ScriptEvent script) {
      return UrlTemplate.resource(script.url(), own) + " " + script.integrity();
    } else if (event instanceof AccessibilityEvent audit) {
      return Text.hash(audit.violations().toString());
    } else if (event instanceof GapEvent gap) {
      return MessageKey.of(gap.reason(), own);
    }
    return event instanceof NavigationEvent ? "" : null;
  }

  /** A snapshot may be committed to a repository, so it holds no bodies and few headers. */
  private static Event evidence(Event event) {
    if (event instanceof RequestEvent hop) {
      Request sent = hop.request();
      Response got = hop.response();
      List<Header> kept =
          got == null || !hop.loadsPage()
              ? List.of()
              : got.headers().stream().filter(HeaderRules::reads).toList();
      return new RequestEvent(
          hop.stamp(),
          hop.id(),
          hop.hop(),
          new Request(sent.method(), sent.url(), sent.type(), List.of(), null, sent.preflightFor()),
          got == null
              ? null
              : new Response(
                  got.status(),
                  kept,
                  got.servedBy(),
                  got.redirectTo(),
                  got.wireBytes(),
                  got.decodedBytes(),
                  null),
          hop.failure(),
          hop.timing(),
          hop.facts());
    }
    if (event instanceof SocketEvent frame && frame.bytes() > 0) {
      return new SocketEvent(
          frame.stamp(),
          frame.id(),
          frame.url(),
          frame.kind(),
          "",
          frame.bytes(),
          frame.binary(),
          0);
    }
    return event;
  }

  /** One snapshot of several windows. */
  public static Snapshot merge(List<Snapshot> parts) {
    Digest digest = new Digest();
    parts.forEach(digest::add);
    return digest.snapshot();
  }
}
