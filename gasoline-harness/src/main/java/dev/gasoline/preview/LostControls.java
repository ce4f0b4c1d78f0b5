package dev.gasoline.preview;

import dev.gasoline.diff.Sites;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Lapse;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Controls that can be used on the baseline and not on the preview. */
final class LostControls {
  private LostControls() {}

  /** Rows come and go with the data, and a cookie banner with the deployment. */
  static boolean counts(Found found) {
    return found.fixture() && found.usable() && !Cues.belongsToConsent(found.control());
  }

  /** A step that failed on the preview. */
  static Optional<Lapse> failure(Step.Use step, Scene preview, boolean mustExist, Sites sites) {
    Survey before = preview.before();
    String problem = String.valueOf(preview.problem());
    if (before == null || step.gesture() == Gesture.MISUSE || step.gesture() == Gesture.HOVER) {
      return Optional.empty();
    } else if (problem.equals(Visitor.ABSENT)) {
      return mustExist
          ? Optional.of(missing(List.of(step.control()), "gone").claiming(Claim.Effect.COMPLETES))
          : Optional.empty();
    }
    // What lies behind a dialog is reached once the dialog is answered.
    boolean behindDialog = before.covers(step.control()) && before.offersAnything();
    return Set.of(Hands.COVERED, Hands.DISABLED, Hands.UNUSABLE).contains(problem) && !behindDialog
        ? Optional.of(
            blocked(step.control(), sites.page(before.url()), problem)
                .claiming(Claim.Effect.COMPLETES))
        : Optional.empty();
  }

  /** The controls that a step brought up on the baseline alone, with nothing in their place. */
  static Optional<Lapse> between(Scene baseline, Scene preview, Sites sites) {
    Survey theirs = baseline.after();
    Survey ours = preview.after();
    if (theirs == null
        || ours == null
        || !sites.page(theirs.url()).equals(sites.page(ours.url()))) {
      return Optional.empty();
    }
    List<Pair<Found>> pairs = Likeness.pairUp(theirs.controls(), ours.controls());
    Set<Control.Kind> replacements =
        pairs.stream()
            .filter(pair -> !pair.has(Side.BASELINE) && pair.lead().usable())
            .map(pair -> pair.lead().control().kind())
            .collect(Collectors.toSet());
    List<Pair<Found>> counted =
        pairs.stream()
            .filter(pair -> pair.on(Side.BASELINE).filter(LostControls::counts).isPresent())
            .filter(pair -> isNew(pair.get(Side.BASELINE), baseline))
            .toList();
    if (ours.isAllCovered()) {
      Optional<Found> covered =
          pairs.stream()
              .filter(pair -> pair.on(Side.BASELINE).filter(Found::usable).isPresent())
              .flatMap(pair -> pair.on(Side.PREVIEW).stream())
              .filter(Found::covered)
              .findFirst();
      if (covered.isPresent()) {
        return Optional.of(blocked(covered.get().control(), sites.page(ours.url()), Hands.COVERED));
      }
    }
    List<Control> disabled =
        counted.stream()
            .filter(pair -> !pair.get(Side.BASELINE).disabled())
            .flatMap(pair -> pair.on(Side.PREVIEW).stream())
            .filter(found -> found.disabled() && !found.usable())
            .map(Found::control)
            .toList();
    List<Control> gone =
        counted.stream()
            .filter(pair -> !pair.has(Side.PREVIEW))
            .map(pair -> pair.lead().control())
            // A link may have become a button, or the other way round.
            .filter(
                control ->
                    replacements.stream()
                        .noneMatch(kind -> isPressed(kind) == isPressed(control.kind())))
            .filter(control -> Likeness.best(control, ours.controls()).isEmpty())
            .toList();
    if (!disabled.isEmpty()) {
      return Optional.of(missing(disabled, "disabled"));
    }
    return gone.isEmpty() ? Optional.empty() : Optional.of(missing(gone, "gone"));
  }

  private static boolean isPressed(Control.Kind kind) {
    return kind == Control.Kind.LINK || kind == Control.Kind.BUTTON;
  }

  private static boolean isNew(Found found, Scene scene) {
    Survey before = scene.before();
    return before == null
        || before.controls().stream()
            .noneMatch(earlier -> earlier.usable() && earlier.control().equals(found.control()));
  }

  private static Lapse blocked(Control control, String page, String problem) {
    return new Lapse(
        "blocked " + page + " " + control.identity(),
        Rule.BLOCKED_STEP,
        Severity.ERROR,
        "The " + control.noun() + " can no longer be used: " + problem,
        "It can be used on the baseline.",
        Set.of("blocked " + page),
        new Claim.Offers(control));
  }

  /** Its traces are the controls' identities. */
  private static Lapse missing(List<Control> controls, String how) {
    Control first = controls.get(0);
    return new Lapse(
        how + " " + first.identity(),
        Rule.MISSING_CONTROL,
        Severity.WARNING,
        "The "
            + first.noun()
            + (controls.size() == 1 ? " is " : " and " + (controls.size() - 1) + " more are ")
            + how,
        controls.stream()
            .limit(10)
            .map(Control::label)
            .collect(Collectors.joining("\n", "The baseline offers:\n", "")),
        controls.stream().map(Control::identity).collect(Collectors.toSet()),
        new Claim.Offers(first));
  }
}
