package dev.gasoline.internal.diff;

import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** WebSockets that fail to open, or that the server or the network drops. */
final class SocketDetector implements Detector {
  /** Normal closure, going away, and a close frame without a code. */
  private static final Set<Integer> ORDERLY = Set.of(1000, 1001, 1005);

  @Override
  public Stream<Symptom> faults(Snapshot side, Sites sites) {
    return side.events(SocketEvent.class)
        .filter(SocketDetector::isFault)
        .map(
            socket ->
                socket.kind() == SocketEvent.Kind.FAILED
                    ? symptom(socket, Rule.SOCKET_FAILED, "failed to open", sites)
                    : symptom(
                        socket,
                        Rule.SOCKET_DROPPED,
                        socket.code() == 0
                            ? "was dropped"
                            : "was closed with code " + socket.code(),
                        sites));
  }

  static boolean isFault(SocketEvent socket) {
    return socket.kind() == SocketEvent.Kind.FAILED
        || (socket.kind() == SocketEvent.Kind.CLOSED && !ORDERLY.contains(socket.code()));
  }

  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Set<String> stayedOpen = resources(baseline, SocketEvent.Kind.OPENED, sites);
    stayedOpen.removeAll(resources(baseline, SocketEvent.Kind.CLOSED, sites));
    return side.events(SocketEvent.class)
        .filter(
            socket ->
                socket.kind() == SocketEvent.Kind.CLOSED
                    && ORDERLY.contains(socket.code())
                    && stayedOpen.contains(sites.resource(socket.url())))
        .map(
            socket ->
                symptom(
                    socket,
                    Rule.SOCKET_DROPPED,
                    "no longer stays open: the server closes it with code " + socket.code(),
                    sites));
  }

  private static Set<String> resources(Snapshot side, SocketEvent.Kind kind, Sites sites) {
    return side.events(SocketEvent.class)
        .filter(socket -> socket.kind() == kind)
        .map(socket -> sites.resource(socket.url()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Symptom symptom(SocketEvent socket, Rule rule, String what, Sites sites) {
    String address = sites.shown(socket.url()).replaceFirst("(?s)\\?.*", "");
    Claim.Failure failure =
        rule == Rule.SOCKET_FAILED ? Claim.Failure.SOCKET_FAILED : Claim.Failure.SOCKET_DROPPED;
    String key =
        "socket "
            + sites.resource(socket.url())
            + (rule == Rule.SOCKET_FAILED ? " failed" : " " + socket.code());
    return Symptom.of(
            key,
            rule,
            Endpoints.severity(socket.url(), socket, sites),
            "WebSocket " + address + " " + what,
            (socket.url() + "\n" + socket.text()).strip(),
            socket)
        .claiming(new Claim.Avoids(failure, "", address, ""));
  }
}
