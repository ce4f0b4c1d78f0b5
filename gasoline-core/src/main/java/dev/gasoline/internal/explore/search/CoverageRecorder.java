package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideFailures;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import java.util.List;
import java.util.Optional;

/** Notes, for each move, which page it found or reached and what of it could not be compared. */
final class CoverageRecorder {
  private final CheckSetup setup;
  private final Sites sites;
  private final SearchLog log;

  CoverageRecorder(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    sites = setup.sites();
  }

  /** {@code spoilt} says that a write was blocked in the move. */
  void moved(Pair<Observation> tried, boolean spoilt) {
    Pair<Observation> made =
        tried.map((side, seen) -> seen.wasMade() || seen.step() instanceof Step.Open ? seen : null);
    if (made.sides().isEmpty()) {
      return;
    }
    Observation seen = made.lead();
    Optional<String> target = targetOf(seen, made.leadSide());
    String landed = seen.url();
    boolean toSignIn =
        target.isPresent()
            && made.sides().stream().anyMatch(side -> endsAtSignIn(made.get(side), side));
    if (spoilt) {
      log.found.unchecked(target.orElse(landed), "a write was blocked as it opened");
      log.found.limited(sites.page(landed), "what follows a blocked write was not compared");
    } else if (toSignIn) {
      log.found.unchecked(target.orElseThrow(), "it leads to a sign-in");
    } else if (!seen.after().wasRead() && !seen.failedToLoad()) {
      log.found.unchecked(landed, "it could not be read");
    } else if (seen.failedToLoad() || !seen.after().isPage()) {
      target.ifPresent(log.found::isNoPage);
    } else {
      target
          .filter(url -> !sites.page(url).equals(sites.page(landed)))
          .ifPresent(log.found::isNoPage);
      log.found.unchecked(landed, "it was opened past a bound, and not explored");
    }
    made.sides().forEach(side -> noteLimits(side, made.get(side)));
    String name =
        target
            .map(sites::page)
            .orElse(seen.step() instanceof Step.Use use ? use.control().identity() : "");
    if (!name.isEmpty()) {
      log.shallowRun.add(new ShallowRunCheck.Outcome(name, made, toSignIn, spoilt));
    }
  }

  /** The sides are on a screen that is new. */
  void arrived(Overview overview) {
    overview.links().forEach(log.found::linked);
    log.shallowRun.add(overview);
  }

  private void noteLimits(Side side, Observation seen) {
    (seen.after().wasRead()
            ? seen.after().limits()
            : List.of("it could not be read on the " + side + " after a step"))
        .forEach(limit -> log.found.limited(sites.page(seen.url()), limit));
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
        page.wasRead()
            && targetOf(seen, side).filter(url -> !sites.page(url).equals(page.name())).isPresent();
    boolean sentToSignIn =
        seen.events()
            .events(RequestEvent.class)
            .filter(RequestEvent::loadsPage)
            .map(hop -> hop.response() == null ? null : hop.response().redirectTo())
            .anyMatch(to -> to != null && ControlWords.isSignIn(to));
    return SideFailures.wasRefused(seen.events())
        || sentToSignIn
        || page.isLoginWall(redirected)
        || (redirected && ControlWords.isSignIn(page.name()));
  }
}
