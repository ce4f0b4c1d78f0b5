package dev.gasoline.preview;

import dev.gasoline.diff.Difference;
import dev.gasoline.diff.Symptom;
import dev.gasoline.plan.Move;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
import dev.gasoline.reproduce.RegressionTests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one symptom.
 *
 * @param symptom as it was best seen
 * @param origin the move after which it first showed, if exploring saw it
 * @param route what shows it, on {@code side}
 * @param confidence how often each side showed it, if it was replayed
 */
record Ruling(
    Symptom symptom,
    Status status,
    @Nullable Observation origin,
    Side side,
    Route route,
    @Nullable String confidence,
    Pair<View> views) {

  /** For a symptom that is not replayed. */
  static Ruling unreplayed(Suspect suspect, Status status, @Nullable String why) {
    return new Ruling(
        suspect.symptom(),
        status,
        suspect.origin(),
        suspect.side(),
        suspect.origin().likelyRouteTo(suspect.symptom()),
        why,
        Pair.none());
  }

  Ruling judged(Status other, String why) {
    return new Ruling(symptom, other, origin, side, route, why, views);
  }

  /** The finding of the cause that this symptom stands for. A regression gets its test. */
  Finding toFinding(Difference cause, Setup setup) {
    List<Step> steps = route.stepsOn(side).stream().map(step -> step.map(setup::redact)).toList();
    Finding finding =
        cause.toFinding(
            steps.stream().flatMap(step -> Move.of(step).stream()).toList(),
            confidence,
            views.baseline(),
            views.preview());
    String start = setup.starts().get(Side.PREVIEW);
    return finding.isRegression()
        ? new RegressionTests(start, setup.permissions().allowsWritesTo(start))
            .of(finding, steps, symptom.claim())
            .map(finding::withTest)
            .orElse(finding)
        : finding;
  }
}
