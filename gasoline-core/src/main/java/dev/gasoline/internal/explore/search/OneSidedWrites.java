package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The addresses that the check has written to in steps that only one side made. Such a step may
 * rename or delete a record, which that side then lacks through no fault of its own.
 */
public final class OneSidedWrites {
  private final Sites sites;

  /** By path, the number of the first move that wrote to it. */
  private final Pair<Map<String, Integer>> written = Pair.of(side -> new HashMap<>());

  OneSidedWrites(Sites sites) {
    this.sites = sites;
  }

  void learn(LoggedMove move) {
    if (move.made().size() == 1) {
      Side side = move.made().iterator().next();
      requests(move.seen(), side)
          .filter(hop -> hop.mayWrite() && !hop.failed() && !Writes.isIncidental(hop, sites))
          .flatMap(this::recordsNamedBy)
          .forEach(path -> written.get(side).putIfAbsent(path, move.number()));
    }
  }

  /**
   * Whether a side did not find a record that the other did, after it alone had been made to write
   * to that record.
   *
   * @param number the move's place in the log
   */
  public boolean explainAMissingRecord(Pair<Observation> seen, int number) {
    return seen.sides().stream()
        .anyMatch(
            side ->
                paths(seen, side, hop -> hop.status() == 404 || hop.status() == 410)
                    .filter(path -> wasWrittenTo(path, side, number))
                    .anyMatch(
                        path ->
                            paths(seen, side.other(), hop -> !hop.failed())
                                .anyMatch(path::equals)));
  }

  /** Whether a side was first given such a write after one move and before another. */
  public boolean lieBetween(int earlier, int later, Side side) {
    return written.get(side).values().stream().anyMatch(write -> earlier < write && write < later);
  }

  private boolean wasWrittenTo(String path, Side side, int before) {
    return written.get(side).getOrDefault(path, before) < before;
  }

  /**
   * A POST may end in an action, as {@code /plans/spring/archive} does, and so name the path above
   * its own as well. The root is no record.
   */
  private Stream<String> recordsNamedBy(RequestEvent write) {
    String path = pathOf(write);
    int lastSlash = path.lastIndexOf('/');
    return write.request().method().equals("POST") && lastSlash > 0
        ? Stream.of(path, path.substring(0, lastSlash))
        : Stream.of(path);
  }

  private Stream<String> paths(Pair<Observation> seen, Side side, Predicate<RequestEvent> wanted) {
    return requests(seen, side).filter(wanted).map(this::pathOf);
  }

  private static Stream<RequestEvent> requests(Pair<Observation> seen, Side side) {
    return seen.on(side).stream().flatMap(each -> each.events().events(RequestEvent.class));
  }

  /** The path is equal on both sides, and has neither a query nor a closing slash. */
  private String pathOf(RequestEvent hop) {
    return sites.pathInApp(hop.request().url()).replaceFirst("(?s)/?([?#].*)?$", "");
  }
}
