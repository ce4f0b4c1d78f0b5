package dev.gasoline.internal.project;

import dev.gasoline.internal.plan.Flow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a preview check should go before it explores by itself, and where it should not go at all.
 *
 * @param paths pages to open
 * @param flows steps to make
 * @param scope the pages that it may explore
 */
public record StartingPoints(List<String> paths, List<Flow> flows, PathScope scope) {
  /** The explorer starts from the first page alone. */
  public static final StartingPoints NONE = new StartingPoints(List.of(), List.of(), PathScope.ALL);

  /** Copies the lists. */
  public StartingPoints {
    paths = List.copyOf(paths);
    Map<String, Integer> uses = new HashMap<>();
    // Reports and findings know a flow by its name, so a repeated one gets a number.
    flows =
        flows.stream()
            .map(
                flow -> {
                  int use = uses.merge(flow.name(), 1, Integer::sum);
                  return use == 1 ? flow : flow.named(flow.name() + " (" + use + ")");
                })
            .toList();
  }

  /** These leads, then some more flows, and within a further scope. */
  public StartingPoints and(List<Flow> more, PathScope further) {
    return new StartingPoints(
        paths, Stream.concat(flows.stream(), more.stream()).toList(), scope.and(further));
  }
}
