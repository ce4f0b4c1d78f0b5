package dev.gasoline.preview;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.plan.Plan;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Reaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One step on one side, from the page before it to the page after it.
 *
 * @param problem why it could not be done
 * @param before null for a step that opens a page, or if the page could not be read
 * @param opened whether it opened a dialog, window, download or file chooser
 */
record Scene(
    Step step,
    @Nullable String problem,
    @Nullable Survey before,
    @Nullable Survey after,
    Snapshot events,
    boolean opened) {

  /** Empty unless the step was done and led to a page that can be read. */
  Optional<Reaction> reaction(Sites sites) {
    if (problem != null
        || after == null
        || !after.isPage()
        || failedToLoad()
        || (before == null && !(step instanceof Step.Open))) {
      return Optional.empty();
    }
    return Optional.of(
        new Reaction(
            step,
            before == null ? null : state(before, sites),
            state(after, sites),
            events,
            opened,
            sites));
  }

  /** The control that the step was to use. */
  Optional<Found> control() {
    return step instanceof Step.Use use && before != null
        ? Likeness.best(use.control(), before.controls())
        : Optional.empty();
  }

  /** The part of a whole panel that the step met; empty for any other control. */
  String met() {
    return control().map(Found::middle).orElse("");
  }

  /** What a stored baseline keeps of it. */
  List<Plan.Seen> seen(Sites sites) {
    List<Plan.Seen> seen = new ArrayList<>(reaction(sites).map(Reaction::seen).orElse(List.of()));
    if (!met().isEmpty()) {
      // In another layout the same press meets something else.
      seen.remove(Plan.Seen.EFFECT);
    }
    control().filter(LostControls::counts).ifPresent(found -> seen.add(Plan.Seen.FIXTURE));
    return seen;
  }

  boolean failedToLoad() {
    return events.events(RequestEvent.class).anyMatch(hop -> hop.loadsPage() && hop.failed());
  }

  /** Whether it left something in the app's server or storage that outlasts the page. */
  boolean changedState(Sites sites) {
    boolean stored =
        before != null
            && after != null
            && before.document() == after.document()
            && !before.look().storage().equals(after.look().storage());
    return stored || Writes.wentThrough(events, sites);
  }

  private static Reaction.State state(Survey survey, Sites sites) {
    return new Reaction.State(sites.page(survey.url()), survey.document(), survey.look());
  }
}
