package dev.gasoline.internal.explore.compare.behavior;

import static java.util.stream.Collectors.groupingBy;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A step that repeats a write, or makes a read many more times than on the baseline. */
public final class MultipliedRequests implements DifferenceKind {
  private static final int MORE_READS = 4;
  private static final int NEW_READS = 10;

  /** A page with this much more on it has more rows to ask about. */
  private static final double MORE_CONTENT = 1.5;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    if (step.preview.after().content().size()
        > MORE_CONTENT * step.baseline.after().content().size()) {
      return Stream.empty();
    }
    Map<String, List<ApiCall>> before = byEndpoint(step.baseline);
    int inAll = before.values().stream().mapToInt(List::size).sum();
    return byEndpoint(step.preview).values().stream()
        .flatMap(
            calls -> {
              String endpoint = calls.get(0).endpoint();
              int was = before.getOrDefault(endpoint, List.of()).size();
              int is = calls.size();
              boolean multiplied =
                  was == 0
                      ? is >= NEW_READS && is >= 2 * inAll
                      : is >= 2 * was && (calls.get(0).mayWrite() || is - was >= MORE_READS);
              String title = "%s is requested %d times, up from %d".formatted(endpoint, is, was);
              return Stream.of(
                      new StepDifference(
                              Rule.MULTIPLIED_REQUESTS,
                              Severity.WARNING,
                              "multiplied " + endpoint,
                              title,
                              "Counted during the last step.")
                          .tracing(Set.of(endpoint))
                          .claiming(new Claim.CallsFewer(endpoint, (is + was + 1) / 2)))
                  .filter(difference -> multiplied);
            })
        .limit(1);
  }

  /** A request that is cancelled, or retried after a failure, has another cause. */
  private static Map<String, List<ApiCall>> byEndpoint(Observation side) {
    return side.calls().stream()
        .filter(call -> !call.isDocument() && call.millis() > 0 && call.succeeded())
        .collect(groupingBy(ApiCall::endpoint, TreeMap::new, Collectors.toList()));
  }
}
