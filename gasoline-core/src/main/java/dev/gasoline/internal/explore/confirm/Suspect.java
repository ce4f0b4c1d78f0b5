package dev.gasoline.internal.explore.confirm;

import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.report.Rule;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A symptom that one side showed and the other did not, and how to look for it again.
 *
 * @param side the side that showed it
 * @param origin the move after which it first showed
 * @param traces what it has in common with others of the same cause
 * @param routes those that may show it again, the cheapest first
 */
record Suspect(
    Symptom symptom,
    Side side,
    LoggedMove origin,
    Kind kind,
    Traces traces,
    List<Route> routes,
    Detection detection) {
  /** What a replay must do for a suspect, and what it means if the other side shows it too. */
  enum Kind {
    /** An error or failure, which one side shows by itself. If the other does too, it is old. */
    EVENT,
    /**
     * What the last step shows beside the baseline. If two looks at the baseline differ so, it is
     * noise.
     */
    DIFFERENCE,
    /** The same, when the preview is given the baseline's replies. */
    DIFFERENCE_ON_EQUAL_DATA,
    /**
     * A longer time, taken with nothing else running. If the baseline is once as much slower, it is
     * noise.
     */
    TIMING
  }

  /**
   * A suspect as one visit shows it.
   *
   * @param regions the items to mark on each side's picture
   */
  record Sighting(Symptom symptom, Pair<List<Span>> regions) {
    Sighting(Symptom symptom) {
      this(symptom, Pair.none());
    }
  }

  /** Looks for a suspect in a visit. */
  interface Detection {
    /** {@code reference} is a visit to compare with, or null if what the search saw must serve. */
    Optional<Sighting> in(Replay visit, @Nullable Replay reference);
  }

  /** An error, failure or measure of the event detectors. */
  static Suspect ofEvent(Symptom symptom, Side side, LoggedMove origin, Detection detection) {
    return new Suspect(
        symptom,
        side,
        origin,
        symptom.isTimed() ? Kind.TIMING : Kind.EVENT,
        Traces.NONE,
        origin.routesTo(symptom),
        detection);
  }

  Suspect with(Symptom other) {
    return new Suspect(other, side, origin, kind, traces, routes, detection);
  }

  boolean isDifference() {
    return kind == Kind.DIFFERENCE || kind == Kind.DIFFERENCE_ON_EQUAL_DATA;
  }

  /**
   * The other side may have the same page or control, unlinked or late, and the same error behind
   * it. A broken link is the exception: its URL fails on a side that never links to it.
   */
  Replayer.Script script(Route route) {
    Replayer.Mode mode =
        switch (kind) {
          case EVENT, DIFFERENCE -> Replayer.Mode.TOGETHER;
          case DIFFERENCE_ON_EQUAL_DATA -> Replayer.Mode.WITH_BASELINES_REPLIES;
          case TIMING -> Replayer.Mode.IN_TURN;
        };
    boolean oneSided = route.moves().stream().anyMatch(move -> move.sides().size() == 1);
    return new Replayer.Script(
        route,
        mode,
        symptom.rule() == Rule.ACCESSIBILITY_VIOLATION,
        oneSided && kind == Kind.EVENT && !symptom.isFailedPage());
  }
}
