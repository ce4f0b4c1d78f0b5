package dev.gasoline.explore.confirm;

import dev.gasoline.diff.Difference;
import dev.gasoline.diff.Symptom;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.search.FlowFailure;
import dev.gasoline.explore.search.LoggedMove;
import dev.gasoline.explore.search.Route;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.plan.Move;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
import dev.gasoline.reproduce.RegressionTests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one symptom.
 *
 * @param symptom as it was best seen
 * @param origin the move after which it first showed, if the search saw it
 * @param traces what it has in common with others of the same cause
 * @param route what shows it, on {@code side}
 * @param confidence how often each side showed it, or why that is not known
 */
record Ruling(
    Symptom symptom,
    Status status,
    @Nullable LoggedMove origin,
    Side side,
    Traces traces,
    Route route,
    @Nullable String confidence,
    Pair<View> views) {

  /** For a symptom that is not replayed. */
  static Ruling unreplayed(Suspect suspect, Status status, @Nullable String why) {
    Symptom symptom = suspect.symptom();
    return new Ruling(
        symptom,
        status,
        suspect.origin(),
        suspect.side(),
        suspect.traces(),
        suspect.origin().likelyRouteTo(symptom),
        why,
        Pair.none());
  }

  static Ruling of(FlowFailure flow) {
    return new Ruling(
        flow.symptom(),
        flow.status(),
        flow.last(),
        Side.PREVIEW,
        Traces.NONE,
        flow.last().ways().flow().withoutLastWaits(),
        flow.confidence(),
        flow.views());
  }

  Ruling showing(Symptom other) {
    return new Ruling(other, status, origin, side, traces, route, confidence, views);
  }

  Ruling pictured(Pair<View> pictures) {
    return new Ruling(symptom, status, origin, side, traces, route, confidence, pictures);
  }

  Rule rule() {
    return symptom.rule();
  }

  List<Step> steps() {
    return route.stepsOn(side);
  }

  /** The finding of the cause that this symptom stands for. A regression gets its test. */
  Finding toFinding(List<Symptom> related, Setup setup) {
    List<Step> steps = steps().stream().map(step -> step.map(setup::redact)).toList();
    Finding finding =
        new Difference(symptom, status, related)
            .toFinding(
                steps.stream().flatMap(step -> Move.of(step).stream()).toList(),
                confidence,
                views.baseline(),
                views.preview());
    String start = setup.starts().get(Side.PREVIEW);
    return new RegressionTests(
            start,
            setup.permissions().allowsWritesTo(start),
            setup.viewports().get(0),
            setup.credentials().get(Side.PREVIEW).forTests(setup::redact))
        .addTo(finding, steps);
  }
}
