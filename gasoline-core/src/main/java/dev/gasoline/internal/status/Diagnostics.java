package dev.gasoline.internal.status;

import static java.util.Objects.requireNonNull;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.Entries;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.tools.Workspace;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to find out why something was not captured.
 *
 * @param generatedAt in RFC 3339
 * @param version Gasoline's
 * @param uptimeSeconds since it started
 * @param system what it runs on
 * @param logs how full the console's buffers are
 * @param buffers how many events each buffer holds
 * @param dropped how many each has let go to make room
 * @param bodies whose bodies the owner lets it keep
 * @param websocketConnections the newest 20 that are open
 * @param extension the extension that was heard last
 * @param sessions each browser, oldest first
 * @param lastEvents the newest of some kinds
 * @param gaps the newest 10 reasons why events may be missing
 */
public record Diagnostics(
    String generatedAt,
    String version,
    long uptimeSeconds,
    Machine system,
    Health.Logs logs,
    Counts buffers,
    Counts dropped,
    BodyPolicy.Owner bodies,
    List<Connection> websocketConnections,
    Extension extension,
    List<SessionStatus> sessions,
    LastEvents lastEvents,
    List<Gap> gaps) {

  private static final int MAX_CONNECTIONS = 20;
  private static final int MAX_GAPS = 10;
  private static final int MAX_MESSAGE = 200;

  /** The machine and the JVM. */
  public record Machine(
      String os, String arch, String javaVersion, long heapUsedBytes, long heapMaxBytes) {}

  /** A number for each buffer; {@code logs} are the console lines below error level. */
  public record Counts(
      long logs,
      long errors,
      long networkRequests,
      long networkBodies,
      long websocketEvents,
      long streamEvents,
      long actions,
      long pageEvents) {

    private static Counts of(CaptureStore store, ToLongFunction<Entries<?>> count) {
      synchronized (store) {
        long errors = count.applyAsLong(store.errors());
        return new Counts(
            count.applyAsLong(store.logs()) - errors,
            errors,
            count.applyAsLong(store.requests()),
            count.applyAsLong(store.bodies()),
            count.applyAsLong(store.sockets()),
            count.applyAsLong(store.streams()),
            count.applyAsLong(store.actions()),
            count.applyAsLong(store.pageEvents()));
      }
    }
  }

  /** An open WebSocket. */
  public record Connection(String id, String url) {}

  /** An extension; {@code polling} is whether it has been heard in the last ten seconds. */
  public record Extension(
      boolean polling,
      @Nullable String lastPollAt,
      @Nullable String session,
      @Nullable String version,
      boolean pilotEnabled) {

    static Extension among(List<SessionStatus> sessions) {
      return sessions.stream()
          .filter(one -> one.lastSeen() != null)
          .max(Comparator.comparing(one -> Instant.parse(requireNonNull(one.lastSeen()))))
          .map(
              one ->
                  new Extension(
                      one.live(), one.lastSeen(), one.id(), one.version(), one.pilot().enabled()))
          .orElse(new Extension(false, null, null, null, false));
    }
  }

  /** The newest line of the console, if there is one. */
  public record LastEvents(@Nullable Line console) {}

  /** The start of a console line; {@code ts} is in RFC 3339. */
  public record Line(String level, String message, String ts) {}

  /** A place where events may be missing; {@code ts} is in RFC 3339. */
  public record Gap(String ts, String sessionId, String tabId, String reason) {}

  /** The state now. It starts no browser and waits for none. */
  public static Diagnostics of(Workspace workspace) {
    Health health = Health.of(workspace);
    CaptureStore store = workspace.store();
    Runtime jvm = Runtime.getRuntime();
    return new Diagnostics(
        workspace.clock().instant().toString(),
        health.version(),
        health.uptimeSeconds(),
        new Machine(
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.version().toString(),
            jvm.totalMemory() - jvm.freeMemory(),
            jvm.maxMemory()),
        health.logs(),
        Counts.of(store, entries -> entries.events().size()),
        Counts.of(store, Entries::dropped),
        workspace.bodies().owner(),
        last(openSockets(store), MAX_CONNECTIONS),
        Extension.among(health.sessions()),
        health.sessions(),
        new LastEvents(
            last(store.logs().events(), 1).stream().map(Diagnostics::line).findAny().orElse(null)),
        last(gaps(store), MAX_GAPS));
  }

  private static List<Connection> openSockets(CaptureStore store) {
    Map<List<String>, Connection> open = new LinkedHashMap<>();
    for (SocketEvent event : store.sockets().events()) {
      List<String> key = List.of(event.stamp().session(), event.stamp().tab(), event.id());
      switch (event.kind()) {
        case OPENED, SENT, RECEIVED ->
            open.putIfAbsent(key, new Connection(event.id(), event.url()));
        case FAILED, CLOSED, LEFT -> open.remove(key);
      }
    }
    return List.copyOf(open.values());
  }

  private static List<Gap> gaps(CaptureStore store) {
    return store.pageEvents().events().stream()
        .filter(GapEvent.class::isInstance)
        .map(GapEvent.class::cast)
        .map(gap -> new Gap(time(gap), gap.stamp().session(), gap.stamp().tab(), gap.reason()))
        .toList();
  }

  private static Line line(Event event) {
    return event instanceof ConsoleEvent line
        ? new Line(Text.label(line.level()), Text.clip(line.text(), MAX_MESSAGE), time(event))
        : new Line(
            "error", Text.clip(((ErrorEvent) event).error().headline(), MAX_MESSAGE), time(event));
  }

  private static String time(Event event) {
    return Instant.ofEpochMilli(event.stamp().time()).toString();
  }

  private static <T> List<T> last(List<T> all, int count) {
    return List.copyOf(all.subList(Math.max(0, all.size() - count), all.size()));
  }
}
