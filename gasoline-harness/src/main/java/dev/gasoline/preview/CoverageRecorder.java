package dev.gasoline.preview;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Sites;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Reaction;
import java.util.List;
import java.util.Optional;

/** Notes, for each move, which page it found or reached and what of it could not be compared. */
final class CoverageRecorder {
  private final Setup setup;
  private final Sites sites;
  private final Journal journal;
  private final Pair<Visitor> visitors;

  CoverageRecorder(Setup setup, Journal journal, Pair<Visitor> visitors) {
    this.setup = setup;
    this.journal = journal;
    this.visitors = visitors;
    sites = setup.sites();
  }

  /** {@code spoilt} says that a write was blocked in the move. */
  void moved(Pair<Scene> played, boolean spoilt) {
    Pair<Scene> scenes =
        played.map(
            (side, scene) ->
                scene.problem() == null || scene.step() instanceof Step.Open ? scene : null);
    if (scenes.sides().isEmpty()) {
      return;
    }
    Scene scene = scenes.lead();
    Optional<String> target = targetOf(scene, scenes.leadSide());
    String landed = visitors.get(scenes.leadSide()).url();
    boolean toSignIn =
        target.isPresent()
            && scenes.sides().stream().anyMatch(side -> endsAtSignIn(scenes.get(side), side));
    if (spoilt) {
      journal.found.unchecked(target.orElse(landed), "a write was blocked as it opened");
      journal.found.limited(sites.page(landed), "what follows a blocked write was not compared");
    } else if (toSignIn) {
      journal.found.unchecked(target.orElseThrow(), "it leads to a sign-in");
    } else if (scene.after() == null && !scene.failedToLoad()) {
      journal.found.unchecked(landed, "it could not be read");
    } else if (scene.failedToLoad() || (scene.after() != null && !scene.after().isPage())) {
      target.ifPresent(journal.found::isNoPage);
    } else {
      target
          .filter(url -> !sites.page(url).equals(sites.page(landed)))
          .ifPresent(journal.found::isNoPage);
      journal.found.unchecked(landed, "it was opened past a bound, and not explored");
    }
    noteLimits(scenes);
    String name =
        target
            .map(sites::page)
            .orElse(scene.step() instanceof Step.Use use ? use.control().identity() : "");
    if (!name.isEmpty()) {
      journal.shallowRun.add(new ShallowRunCheck.Outcome(name, scenes, toSignIn, spoilt));
    }
  }

  /** The sides are on a screen that is new. */
  void arrived(Side lead) {
    Overview overview = Overview.of(visitors.get(lead));
    overview.links().forEach(journal.found::linked);
    journal.shallowRun.add(overview);
  }

  private void noteLimits(Pair<Scene> scenes) {
    for (Side side : scenes.sides()) {
      Survey page = scenes.get(side).after();
      String name = sites.page(visitors.get(side).url());
      (page == null
              ? List.of("it could not be read on the " + side + " after a step")
              : page.limits())
          .forEach(limit -> journal.found.limited(name, limit));
    }
    Pair<Reaction> reactions = scenes.map((side, scene) -> scene.reaction(sites).orElse(null));
    if (reactions.sides().size() == 2
        && reactions.get(Side.BASELINE).hadOtherDataThan(reactions.get(Side.PREVIEW))) {
      journal.found.limited(
          reactions.lead().to().page(),
          "the sides' replies differ in size, so what a step showed was not compared");
    }
  }

  /** The URL that a step was meant to open. */
  private Optional<String> targetOf(Scene scene, Side side) {
    return scene.step() instanceof Step.Open open
        ? Optional.of(Urls.origin(setup.starts().get(side)) + open.path())
        : scene.control().map(Found::url).filter(url -> !url.isEmpty());
  }

  private boolean endsAtSignIn(Scene scene, Side side) {
    Survey page = scene.after();
    boolean redirected =
        page != null
            && targetOf(scene, side)
                .filter(url -> !sites.page(url).equals(sites.page(page.url())))
                .isPresent();
    boolean sentToSignIn =
        scene
            .events()
            .events(RequestEvent.class)
            .filter(RequestEvent::loadsPage)
            .map(hop -> hop.response() == null ? null : hop.response().redirectTo())
            .anyMatch(to -> to != null && Cues.isSignIn(to));
    return Doorstep.wasRefused(scene.events())
        || sentToSignIn
        || (page != null
            && (page.isLoginWall(redirected)
                || (redirected && Cues.isSignIn(sites.page(page.url())))));
  }
}
