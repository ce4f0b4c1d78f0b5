package dev.gasoline.internal.explore.confirm;

import dev.gasoline.internal.diff.Difference;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.FlowFailure;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.reproduce.RegressionTests;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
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
record SymptomState(
    Symptom symptom,
    Status status,
    @Nullable LoggedMove origin,
    Side side,
    Traces traces,
    Route route,
    @Nullable String confidence,
    Pair<View> views) {

  /** For a symptom that is not replayed. */
  static SymptomState unreplayed(Suspect suspect, Status status, @Nullable String why) {
    Symptom symptom = suspect.symptom();
    return new SymptomState(
        symptom,
        status,
        suspect.origin(),
        suspect.side(),
        suspect.traces(),
        suspect.origin().likelyRouteTo(symptom),
        why,
        Pair.none());
  }

  static SymptomState of(FlowFailure flow) {
    return new SymptomState(
        flow.symptom(),
        flow.status(),
        flow.last(),
        Side.PREVIEW,
        Traces.NONE,
        flow.last().ways().flow().withoutLastWaits(),
        flow.confidence(),
        flow.views());
  }

  SymptomState showing(Symptom other) {
    return new SymptomState(other, status, origin, side, traces, route, confidence, views);
  }

  SymptomState pictured(Pair<View> pictures) {
    return new SymptomState(symptom, status, origin, side, traces, route, confidence, pictures);
  }

  Rule rule() {
    return symptom.rule();
  }

  List<Step> steps() {
    return route.stepsOn(side);
  }

  /** The finding of the cause that this symptom stands for. A regression gets its test. */
  Finding toFinding(List<Symptom> related, CheckSetup setup) {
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
