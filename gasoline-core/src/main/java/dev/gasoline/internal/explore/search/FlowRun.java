package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.FlowResult;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows one flow or journey through its steps, and tells how it ended on each side. */
final class FlowRun {
  private static final Step PAUSE = new Step.Wait(1000);
  private static final int MAX_PAUSES = 10;

  private final String name;
  private final CheckSetup setup;
  private final SearchLog log;
  private final Walk walk;
  private final boolean isJourney;
  private final Map<Side, FlowResult.Ending> stopped = new EnumMap<>(Side.class);
  private final List<Plan.AwaitedText> waits = new ArrayList<>();
  private @Nullable FlowFailure failure;

  /** The walk must be a new one. */
  FlowRun(Flow flow, CheckSetup setup, SearchLog log, Walk walk) {
    name = setup.redactor().pageText(flow.name());
    isJourney = flow.isJourney();
    this.setup = setup;
    this.log = log;
    this.walk = walk;
  }

  /** The sides that have done every step so far. */
  Set<Side> going() {
    Set<Side> sides = setup.starts().sides();
    sides.removeAll(stopped.keySet());
    return sides;
  }

  /** Whether no further step can be made, since a write was blocked or a page has frozen. */
  boolean isOver() {
    return walk.isOver();
  }

  /** Waits up to ten seconds until a condition holds on each side that is going. */
  void await(Predicate<Side> condition) {
    for (int pauses = 0; pauses < MAX_PAUSES && !walk.isOver(); pauses++) {
      if (going().stream().allMatch(side -> !walk.pages().has(side) || condition.test(side))) {
        return;
      }
      walk.make(
          walk.pages().map((side, page) -> PAUSE), walk.candidates().page(), ExpectedBehavior.NONE);
    }
  }

  /** Makes the step that waits for a text. */
  void waitFor(String step, String text) {
    Predicate<Side> shows = side -> walk.visit(side).shows(text);
    await(shows);
    waits.add(new Plan.AwaitedText(log.visitsInFlow(walk.number), setup.redactor().pageText(text)));
    made(
        step,
        setup
            .starts()
            .only(going())
            .map(
                (side, start) -> shows.test(side) ? null : new Obstacle("the text did not appear")),
        new Claim.Page(Claim.Part.WORDS, List.of("…" + text + "…"), Claim.Outcome.SHOWN));
  }

  /** Takes in a step, with why it could not be done on a side, and what a test would assert. */
  void made(String step, Pair<Obstacle> problems, @Nullable Claim claim) {
    for (Side side : going()) {
      Obstacle problem = problems.on(side).orElse(null);
      if (walk.isBlocked()) {
        leaveOff(side, step, "a write was blocked");
      } else if (walk.visit(side).isStuck()) {
        fail(side, step, "the page stopped responding", null);
      } else if (walk.isOver()) {
        leaveOff(side, step, "the other side stopped responding");
      } else if (problem != null && problem.isOurRefusal()) {
        leaveOff(side, step, problem.reason());
      } else if (problem != null && declinedWhatTheOtherConfirmed(side)) {
        leaveOff(
            side, step, problem + ", after a dialog that only a side with --allow-writes confirms");
      } else if (problem != null) {
        fail(side, step, problem.reason(), claim);
      }
    }
  }

  private boolean declinedWhatTheOtherConfirmed(Side side) {
    return walk.visit(side).mayHaveDeclinedADialog()
        && setup.starts().on(side.other()).map(setup.permissions()::allowsWritesTo).orElse(true);
  }

  /** Ends the flow on a side for a reason that is the check's own, and not the app's. */
  void leaveOff(Side side, String step, String why) {
    stopped.putIfAbsent(
        side,
        new FlowResult.Ending(FlowResult.Outcome.UNFINISHED, setup.redact(step + ": " + why)));
  }

  private void fail(Side side, String step, String why, @Nullable Claim claim) {
    String reason = setup.redact(step + ": " + why);
    boolean isStale = isJourney && side == Side.BASELINE;
    stopped.put(
        side,
        new FlowResult.Ending(
            isStale ? FlowResult.Outcome.STALE : FlowResult.Outcome.FAILED, reason));
    if (side == Side.PREVIEW
        && setup.hasBaseline()
        && !stopped.containsKey(Side.BASELINE)
        && !walk.moves().isEmpty()) {
      Symptom symptom =
          new Symptom(
              "flow " + name,
              Rule.FAILED_FLOW,
              Severity.ERROR,
              (isJourney ? "The journey \"" : "The flow \"") + name + "\" fails at " + reason,
              "On the baseline that step works.",
              setup.redact(walk.url(side)),
              null,
              0,
              claim == null ? null : claim.map(setup.redactor()::pageText));
      failure = new FlowFailure(symptom, walk.last(), walk.views(), Status.NEW, "");
    }
  }

  /** Whether the preview's server accepted a write, so that a second run would start elsewhere. */
  boolean wrote() {
    return walk.moves().stream()
        .flatMap(move -> move.seen().on(Side.PREVIEW).stream())
        .anyMatch(Observation::wrote);
  }

  /** The finding, if the flow has failed on the preview, and not on the baseline. */
  Optional<FlowFailure> regression() {
    return Optional.ofNullable(failure)
        .filter(
            failed ->
                Set.of(FlowResult.Outcome.PASSED, FlowResult.Outcome.UNFINISHED)
                    .contains(endingOn(Side.BASELINE).outcome()));
  }

  /** Writes how it ended into the log. Call this once its last step is made. */
  void finish() {
    log.flowResults.add(
        new FlowResult(
            name, setup.hasBaseline() ? endingOn(Side.BASELINE) : null, endingOn(Side.PREVIEW)));
    if (!stopped.containsKey(Side.PREVIEW)) {
      log.flowResults.add(
          new Plan.PassedFlow(
              name, log.flowIndex(walk.number), log.visitsInFlow(walk.number), waits));
    }
  }

  boolean hasFailedOn(Side side) {
    return endingOn(side).outcome() == FlowResult.Outcome.FAILED;
  }

  private FlowResult.Ending endingOn(Side side) {
    return stopped.getOrDefault(side, FlowResult.Ending.PASSED);
  }
}
