package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one move caused on each side that made it.
 *
 * @param number its place in the log
 * @param move what was done
 * @param made the sides on which it could be done
 * @param windows the events of each side, up to a blocked write
 * @param spoilt the events from a blocked write on, which cannot be compared
 * @param ways how to repeat it
 * @param planned whether a stored baseline made the same move
 * @param seen what each side that tried it showed
 * @param compared the step to compare, unless the sides were in different states
 */
public record LoggedMove(
    int number,
    Pair<Step> move,
    Set<Side> made,
    Pair<Snapshot> windows,
    Pair<Snapshot> spoilt,
    RouteHistory.Ways ways,
    boolean planned,
    Pair<Observation> seen,
    @Nullable ObservedStep compared) {
  private static final long MAX_WAIT_MS = 15_000;

  public boolean changedState() {
    return seen.values().anyMatch(Observation::changedState);
  }

  public boolean wasBlocked() {
    return !spoilt.sides().isEmpty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof LoggedMove its && number == its.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** Routes that may show a symptom again, the cheapest first. */
  public List<Route> routesTo(Symptom symptom) {
    List<Route> routes = new ArrayList<>();
    landingFor(symptom).map(ScreenRoutes::direct).ifPresent(routes::add);
    routes.add(ways.through().direct());
    landingFor(symptom).map(ScreenRoutes::afterLastChange).ifPresent(routes::add);
    landingFor(symptom).map(ScreenRoutes::withState).ifPresent(routes::add);
    routes.add(ways.through().afterLastChange());
    if (symptom.event() != null && !symptom.isTimed() && symptom.severity() == Severity.ERROR) {
      // One earlier change, such as filling a cart, is mostly all that it takes.
      ways.through().afterOneChange().forEach(routes::add);
    }
    routes.addAll(List.of(ways.through().withState(), ways.through().viaStart()));
    Category category = symptom.rule().category();
    boolean ofThePage = category == Category.CONTENT || category == Category.LAYOUT;
    if (category == Category.BEHAVIOR || ofThePage) {
      routes.add(ways.onPage());
    }
    // A whole flow is long, and brings the state of everything that it did into a page's values.
    if (!symptom.isTimed() && !ofThePage) {
      routes.add(ways.flow());
      routes.add(wholeFlowTo(symptom));
    }
    return routes.stream().distinct().toList();
  }

  /** Every move since the contexts were new, and the time that the symptom may need. */
  public Route wholeFlowTo(Symptom symptom) {
    return lateBy(symptom).map(wait -> ways.flow().then(Pair.of(side -> wait))).orElse(ways.flow());
  }

  /** For steps that are reported without a replay: the short route that is surest to work. */
  public Route likelyRouteTo(Symptom symptom) {
    return landingFor(symptom).orElse(ways.through()).withState();
  }

  /** A broken link is the link's fault: its URL, opened directly, fails on the baseline too. */
  private Optional<ScreenRoutes> landingFor(Symptom symptom) {
    boolean needsTheMove =
        symptom.isFailedPage()
            || Set.of(
                    Rule.DEAD_CONTROL,
                    Rule.LOST_EFFECT,
                    Rule.BLOCKED_STEP,
                    Rule.FAILED_STEP,
                    Rule.SENT_VALUE,
                    Rule.UNSAVED_VALUE,
                    Rule.SLOWER_STEP,
                    Rule.SCROLL_JUMP)
                .contains(symptom.rule());
    return needsTheMove ? Optional.empty() : Optional.ofNullable(ways.landing());
  }

  /** The wait from the opening of its page that a late symptom needs. */
  private Optional<Step> lateBy(Symptom symptom) {
    Event event = symptom.event();
    if (event == null || !symptom.mayComeLate()) {
      return Optional.empty();
    }
    long end =
        event.stamp().time() + (event instanceof RequestEvent hop ? hop.timing().durationMs() : 0);
    return Optional.of(
        new Step.Wait(
            Math.max(
                1000, Math.min(MAX_WAIT_MS, (end - ways.pageOpenedAt() + 1499) / 1000 * 1000))));
  }
}
