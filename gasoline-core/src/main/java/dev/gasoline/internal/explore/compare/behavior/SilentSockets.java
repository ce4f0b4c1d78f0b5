package dev.gasoline.internal.explore.compare.behavior;

import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;

/** A WebSocket that stays open on the preview, and no longer brings the baseline's messages. */
public final class SilentSockets {
  /** Against this many times as many, a few messages are a greeting. */
  private static final int FEWER = 4;

  private SilentSockets() {}

  /** Compares two whole visits, since messages keep to no step. */
  public static List<StepDifference> between(Snapshot baseline, Snapshot preview, Sites sites) {
    return preview
        .events(SocketEvent.class)
        .filter(
            socket -> socket.kind() == SocketEvent.Kind.OPENED && !sites.isThirdParty(socket.url()))
        .map(socket -> sites.resource(socket.url()))
        .distinct()
        .filter(socket -> count(preview, socket, SocketEvent.Kind.CLOSED, sites) == 0)
        .filter(
            socket -> {
              long heard = count(preview, socket, SocketEvent.Kind.RECEIVED, sites);
              return heard <= count(preview, socket, SocketEvent.Kind.OPENED, sites)
                  && count(baseline, socket, SocketEvent.Kind.RECEIVED, sites)
                      >= Math.max(1, FEWER * heard);
            })
        .map(
            socket ->
                new StepDifference(
                        Rule.SOCKET_SILENT,
                        Severity.WARNING,
                        "silent " + socket,
                        "WebSocket " + socket + " has fallen silent",
                        "It brought %s on the baseline, and %d on the preview."
                            .formatted(
                                Text.count(
                                    count(baseline, socket, SocketEvent.Kind.RECEIVED, sites),
                                    "message"),
                                count(preview, socket, SocketEvent.Kind.RECEIVED, sites)))
                    .tracing(Set.of(socket))
                    .claiming(
                        new Claim.Hears(
                            socket, count(preview, socket, SocketEvent.Kind.RECEIVED, sites))))
        .toList();
  }

  /** How often something happened on a socket. */
  public static long count(Snapshot side, String socket, SocketEvent.Kind kind, Sites sites) {
    return side.sightings().stream()
        .filter(
            seen ->
                seen.event() instanceof SocketEvent event
                    && event.kind() == kind
                    && sites.resource(event.url()).equals(socket))
        .mapToLong(Snapshot.Sighting::count)
        .sum();
  }
}
