package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** After a form has been saved, loads the pages on which its values should come back. */
final class SavedValues {
  private final CheckSetup setup;
  private final SearchLog log;
  private final Set<String> forms = new HashSet<>();

  SavedValues(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
  }

  /** Goes on from the walk's last move, if that was the first save of a form on both sides. */
  void lookAfter(Walk walk) {
    LoggedMove save = walk.last();
    if (save.compared() == null
        || save.made().size() < 2
        || !save.seen().values().allMatch(SavedValues::isSave)
        || !forms.add(
            save.seen().lead().before().name()
                + ((Step.Use) save.move().lead()).control().identity())) {
      return;
    }
    Set<String> sought = new HashSet<>(save.seen().get(Side.BASELINE).typed().keySet());
    boolean typed = !sought.isEmpty();
    Pair<String> form = save.seen().map((side, seen) -> seen.before().url());
    boolean followed = followLinkToRecord(walk);
    if (!walk.last().seen().lead().loaded()) {
      // Until a page is loaded, it may show what it remembers and not what was saved.
      open(walk, Pair.of(walk::url));
    }
    if (!followed && isStillSought(walk, sought)) {
      followLinkToRecord(walk);
    }
    boolean isAtForm = form.lead().equals(walk.url(Side.PREVIEW));
    if (!isAtForm && (!typed || isStillSought(walk, sought))) {
      open(walk, form);
    }
  }

  /** Strikes out what the baseline shows now. */
  private static boolean isStillSought(Walk walk, Set<String> digits) {
    walk.pages().on(Side.BASELINE).ifPresent(page -> digits.removeIf(page.content()::shows));
    return !digits.isEmpty();
  }

  private void open(Walk walk, Pair<String> urls) {
    if (isInStep(walk) && log.ownRecords.mayBeOpened(urls, setup)) {
      log.replay();
      walk.make(urls.map((side, url) -> new Step.Open(Urls.path(url))));
    }
  }

  /**
   * A list shows only some fields of a new record, and links to all of them. Says whether there was
   * such a link.
   */
  private boolean followLinkToRecord(Walk walk) {
    Pair<Observation> seen = walk.last().seen();
    Pair<PageControl> links =
        walk.pages()
            .map(
                (side, page) ->
                    page.offering(Set.of(Control.Kind.LINK)).stream()
                        .filter(link -> seen.get(side).typed().containsKey(link.madeUp()))
                        .filter(link -> !link.url().equals(page.url()) && !link.newTab())
                        .filter(link -> Urls.origin(link.url()).equals(Urls.origin(page.url())))
                        .filter(link -> Links.plainlyNavigates(link) && setup.isInScope(link.url()))
                        .findFirst()
                        .orElse(null));
    boolean follows = isInStep(walk) && links.sides().size() == 2 && setup.refusal(links).isEmpty();
    if (follows) {
      walk.make(
          links.map((side, link) -> new Step.Use(List.of(), link.control())),
          walk.candidates().page(),
          ExpectedBehavior.NONE);
    }
    return follows;
  }

  private static boolean isInStep(Walk walk) {
    return !walk.isOver() && !walk.divergence.isDivided() && walk.pages().sides().size() == 2;
  }

  private static boolean isSave(Observation seen) {
    return seen.step() instanceof Step.Use use
        && use.gesture() == Gesture.USE
        && seen.control().filter(control -> !control.fields().isEmpty()).isPresent()
        && seen.changedState();
  }
}
