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
  private final SearchLog log;
  private final Pair<Visit> visits;

  CoverageRecorder(Setup setup, SearchLog log, Pair<Visit> visits) {
    this.setup = setup;
    this.log = log;
    this.visits = visits;
    sites = setup.sites();
  }

  /** {@code spoilt} says that a write was blocked in the move. */
  void moved(Pair<Observation> played, boolean spoilt) {
    Pair<Observation> observations =
        played.map(
            (side, seen) ->
                seen.problem() == null || seen.step() instanceof Step.Open ? seen : null);
    if (observations.sides().isEmpty()) {
      return;
    }
    Observation seen = observations.lead();
    Optional<String> target = targetOf(seen, observations.leadSide());
    String landed = visits.get(observations.leadSide()).url();
    boolean toSignIn =
        target.isPresent()
            && observations.sides().stream().anyMatch(side -> endsAtSignIn(observations.get(side), side));
    if (spoilt) {
      log.found.unchecked(target.orElse(landed), "a write was blocked as it opened");
      log.found.limited(sites.page(landed), "what follows a blocked write was not compared");
    } else if (toSignIn) {
      log.found.unchecked(target.orElseThrow(), "it leads to a sign-in");
    } else if (seen.after() == null && !seen.failedToLoad()) {
      log.found.unchecked(landed, "it could not be read");
    } else if (seen.failedToLoad() || (seen.after() != null && !seen.after().isPage())) {
      target.ifPresent(log.found::isNoPage);
    } else {
      target
          .filter(url -> !sites.page(url).equals(sites.page(landed)))
          .ifPresent(log.found::isNoPage);
      log.found.unchecked(landed, "it was opened past a bound, and not explored");
    }
    noteLimits(observations);
    String name =
        target
            .map(sites::page)
            .orElse(seen.step() instanceof Step.Use use ? use.control().identity() : "");
    if (!name.isEmpty()) {
      log.shallowRun.add(new ShallowRunCheck.Outcome(name, observations, toSignIn, spoilt));
    }
  }

  /** The sides are on a screen that is new. */
  void arrived(Side lead) {
    Overview overview = Overview.of(visits.get(lead));
    overview.links().forEach(log.found::linked);
    log.shallowRun.add(overview);
  }

  private void noteLimits(Pair<Observation> observations) {
    for (Side side : observations.sides()) {
      PageReading page = observations.get(side).after();
      String name = sites.page(visits.get(side).url());
      (page == null
              ? List.of("it could not be read on the " + side + " after a step")
              : page.limits())
          .forEach(limit -> log.found.limited(name, limit));
    }
    Pair<Reaction> reactions = observations.map((side, seen) -> seen.reaction(sites).orElse(null));
    if (reactions.sides().size() == 2
        && reactions.get(Side.BASELINE).hadOtherDataThan(reactions.get(Side.PREVIEW))) {
      log.found.limited(
          reactions.lead().to().page(),
          "the sides' replies differ in size, so what a step showed was not compared");
    }
  }

  /** The URL that a step was meant to open. */
  private Optional<String> targetOf(Observation seen, Side side) {
    return seen.step() instanceof Step.Open open
        ? Optional.of(Urls.origin(setup.starts().get(side)) + open.path())
        : seen.control().map(PageControl::url).filter(url -> !url.isEmpty());
  }

  private boolean endsAtSignIn(Observation seen, Side side) {
    PageReading page = seen.after();
    boolean redirected =
        page != null
            && targetOf(seen, side)
                .filter(url -> !sites.page(url).equals(sites.page(page.url())))
                .isPresent();
    boolean sentToSignIn =
        seen
            .events()
            .events(RequestEvent.class)
            .filter(RequestEvent::loadsPage)
            .map(hop -> hop.response() == null ? null : hop.response().redirectTo())
            .anyMatch(to -> to != null && ControlWords.isSignIn(to));
    return FirstPageCheck.wasRefused(seen.events())
        || sentToSignIn
        || (page != null
            && (page.isLoginWall(redirected)
                || (redirected && ControlWords.isSignIn(sites.page(page.url())))));
  }
}
