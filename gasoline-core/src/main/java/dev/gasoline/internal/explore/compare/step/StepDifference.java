package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A way in which a step differs on the preview.
 *
 * @param key equal for the same difference in another visit, and for a finding's id in another run
 * @param traces the places, endpoints and handlers involved; differences of one cause share some
 * @param claim what the baseline does instead, if a test can assert it
 * @param regions the items to mark on each side's picture
 */
public record StepDifference(
    String key,
    Rule rule,
    Severity severity,
    String title,
    String detail,
    Set<String> traces,
    @Nullable Claim claim,
    Pair<List<Span>> regions) {
  /** The key of a page that has lost all its styles, whichever page that is. */
  public static final String WHOLE_PAGE_UNSTYLED = "lost styles";

  /** The rules after which the sides are in different states. */
  public static final Set<Rule> PARTING =
      Set.of(
          Rule.BLANK_PAGE,
          Rule.DEAD_CONTROL,
          Rule.BLOCKED_STEP,
          Rule.FAILED_STEP,
          Rule.LOST_EFFECT);

  public StepDifference(Rule rule, Severity severity, String key, String title, String detail) {
    // A note must not stand in for a fault in the same place.
    this(
        severity == Severity.NOTE ? "note " + key : key,
        rule,
        severity,
        title,
        detail,
        Set.of(),
        null,
        Pair.of(side -> List.of()));
  }

  public StepDifference tracing(Set<String> others) {
    return new StepDifference(key, rule, severity, title, detail, others, claim, regions);
  }

  public StepDifference claiming(@Nullable Claim other) {
    return new StepDifference(key, rule, severity, title, detail, traces, other, regions);
  }

  public StepDifference marking(List<Span> baseline, List<Span> preview) {
    return new StepDifference(
        key, rule, severity, title, detail, traces, claim, new Pair<>(baseline, preview));
  }

  public StepDifference marking(List<Alignment.Match> matches) {
    return marking(
        matches.stream().map(match -> match.baseline().span()).toList(),
        matches.stream().map(match -> match.preview().span()).toList());
  }

  /** Whether the sides are in different states from then on. */
  public boolean partsTheSides() {
    return PARTING.contains(rule);
  }

  public boolean isNote() {
    return severity == Severity.NOTE;
  }

  /** Whether it lies within what another difference marks. */
  public boolean liesIn(StepDifference other) {
    return regions.sides().stream()
        .anyMatch(
            side ->
                regions.get(side).stream()
                    .anyMatch(
                        own ->
                            other.regions.get(side).stream().anyMatch(its -> its.contains(own))));
  }
}
