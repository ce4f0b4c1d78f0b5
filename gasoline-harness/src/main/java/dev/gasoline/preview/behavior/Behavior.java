package dev.gasoline.preview.behavior;

import dev.gasoline.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells how a step went worse on the preview. */
public final class Behavior {
  /** Each of these would explain those after it, so only the first that holds is told. */
  private final List<Contrast> ofThePage =
      List.of(
          new BlankPages(),
          new DeadControls(),
          new BrokenText(),
          new LostEffects(),
          new FailedSearches());

  private final List<Contrast> ofTheTraffic = List.of(new MultipliedRequests());

  /** Compares two reactions to one step, if it was made on the same page. */
  public List<Lapse> between(Reaction baseline, Reaction preview) {
    return baseline.beganLike(preview)
        ? lapses(contrast -> contrast.between(baseline, preview))
        : List.of();
  }

  /** Compares a reaction with what a stored baseline has kept of its own. */
  public List<Lapse> against(List<Plan.Seen> baseline, Reaction preview) {
    return lapses(contrast -> contrast.against(baseline, preview));
  }

  private List<Lapse> lapses(Function<Contrast, Optional<Lapse>> find) {
    return Stream.concat(
            ofThePage.stream().map(find).flatMap(Optional::stream).limit(1),
            ofTheTraffic.stream().map(find).flatMap(Optional::stream))
        .toList();
  }
}
