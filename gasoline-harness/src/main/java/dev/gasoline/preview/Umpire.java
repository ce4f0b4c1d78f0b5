package dev.gasoline.preview;

import dev.gasoline.diff.Sites;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Lapse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares the sides' behaviour during one flow, for as long as they are in the same state. */
final class Umpire {
  /** How long the preview gets to catch up. */
  static final Duration GRACE = Duration.ofMillis(400);

  /**
   * The lapses of one move.
   *
   * @param handler a digest of what listens to the move's control on the preview, or empty
   * @param url the page on which they showed
   */
  record Charge(List<Lapse> lapses, Yardstick yardstick, String handler, String url) {}

  /** The scenes of a move, with any wait for the preview, and what is held against it. */
  record Call(Pair<Scene> scenes, @Nullable Charge charge) {}

  private final Sites sites;
  private final Journal journal;

  /** Whether a dialog gets the same answer on both sides. */
  private final boolean answersAlike;

  /** The move since which the sides have differed. */
  private @Nullable Pair<Step> dividedBy;

  /** Whether the difference outlasts the page. */
  private boolean lasting;

  Umpire(Setup setup, Journal journal) {
    sites = setup.sites();
    this.journal = journal;
    answersAlike =
        setup.starts().values().map(setup.permissions()::allowsWritesTo).distinct().count() == 1;
  }

  /** Whether the sides differ through a move that this trail does not need. */
  boolean isNeedlesslyDivided(Trail trail) {
    return dividedBy != null && !trail.withState().moves().contains(dividedBy);
  }

  boolean isDivided() {
    return dividedBy != null;
  }

  /** Whether only fresh contexts would bring them together. */
  boolean isDividedForGood() {
    return dividedBy != null && lasting;
  }

  Call call(Pair<Step> move, Pair<Scene> scenes, Demand demand, Visitor preview) {
    if (move.lead() instanceof Step.Open && !lasting) {
      dividedBy = null;
    }
    Scene baseline = scenes.baseline();
    Scene first = scenes.preview();
    boolean fair =
        dividedBy == null
            && first != null
            && (baseline == null ? demand.planned() != null : baseline.problem() == null)
            && (answersAlike || !first.opened())
            && scenes.values().allMatch(scene -> Writes.spoiltAt(scene.events(), sites).isEmpty());
    if (!fair || first == null) {
      lasting |= dividedBy != null && changedState(scenes);
      return new Call(scenes, null);
    }
    if (baseline != null && first.problem() == null && !baseline.met().equals(first.met())) {
      dividedBy = move;
      lasting = changedState(scenes);
      return new Call(scenes, null);
    }
    Yardstick yardstick = new Yardstick(baseline, demand, sites);
    List<Lapse> lapses = yardstick.measure(first);
    Scene last = first;
    if (first.problem() == null && !lapses.stream().allMatch(journal::hasSeen)) {
      last = preview.linger(first, GRACE);
      lapses = yardstick.measure(List.of(first, last));
    }
    if (lapses.stream().anyMatch(Lapse::divides)) {
      dividedBy = move;
      lasting = changedState(scenes);
    }
    Charge charge =
        new Charge(lapses, yardstick, last.control().map(Found::handler).orElse(""), preview.url());
    return new Call(new Pair<>(baseline, last), lapses.isEmpty() ? null : charge);
  }

  private boolean changedState(Pair<Scene> scenes) {
    return scenes.values().anyMatch(scene -> scene.changedState(sites));
  }
}
