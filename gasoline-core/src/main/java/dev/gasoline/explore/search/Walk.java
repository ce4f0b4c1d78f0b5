package dev.gasoline.explore.search;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.explore.compare.Expectation;
import dev.gasoline.explore.compare.ObservedStep;
import dev.gasoline.explore.compare.SideData;
import dev.gasoline.explore.compare.StepComparator;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.explore.page.Obstacle;
import dev.gasoline.explore.page.PageReading;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.page.Writes;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.explore.side.SideFailures;
import dev.gasoline.explore.side.Sides;
import dev.gasoline.explore.side.Visit;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.report.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Both sides in fresh contexts, making the same moves in step. It writes what each move causes into
 * the log, and shows the frontier where each leads.
 */
final class Walk implements AutoCloseable {
  final RouteHistory history = new RouteHistory();
  final Divergence divergence;

  private final Sides app;
  private final Setup setup;
  private final Sites sites;
  private final SearchLog log;
  private final @Nullable Frontier frontier;
  private final Pair<Visit> visits;
  private final CoverageRecorder coverage;
  private final Set<String> outagesRuledOut = new HashSet<>();
  private Pair<PageReading> pages = Pair.none();
  private Pair<Observation> latest = Pair.none();
  private Candidates candidates = Candidates.NONE;
  private boolean over;
  private boolean blocked;

  /** Without a frontier, the walk only goes over known ground, and is no part of a stored plan. */
  Walk(Sides app, Setup setup, SearchLog log, @Nullable Frontier frontier) {
    this.app = app;
    this.setup = setup;
    this.log = log;
    this.frontier = frontier;
    sites = setup.sites();
    divergence = new Divergence(setup, log);
    setup.resetServers(setup.starts().sides());
    visits = app.onEach(setup.starts(), (side, start) -> app.open(side));
    coverage = new CoverageRecorder(setup, log);
    log.newWalk();
  }

  Candidates candidates() {
    return candidates;
  }

  /** The page of each side that has one and has made the last move. */
  Pair<PageReading> pages() {
    return pages;
  }

  /** Whether a blocked write or a stuck page has ended the walk. */
  boolean isOver() {
    return over;
  }

  /** Whether it was a blocked write that ended it. */
  boolean isBlocked() {
    return blocked;
  }

  Visit visit(Side side) {
    return visits.get(side);
  }

  String url(Side side) {
    return latest.on(side).map(Observation::url).orElse("");
  }

  /** How each side looks now. */
  Pair<View> views() {
    return app.onEach(visits, (side, visit) -> visit.view(List.of()));
  }

  /** Makes a move that returns to known ground. */
  Pair<Obstacle> make(Pair<Step> move) {
    return make(move, "", Expectation.NONE);
  }

  /**
   * Makes a move, and returns why not for the sides on which it could not be made.
   *
   * @param from the page whose control or link it uses; empty for a return to a known page
   */
  Pair<Obstacle> make(Pair<Step> move, String from, Expectation expected) {
    long began = System.currentTimeMillis();
    Pair<Observation> first = app.onEach(move, (side, step) -> visits.get(side).perform(step));
    Optional<ObservedStep> compared =
        divergence.follow(move, first, expected, visits.get(Side.PREVIEW));
    visits.on(Side.BASELINE).ifPresent(baseline -> lookForOwnRecords(baseline, first));
    Pair<Observation> seen =
        new Pair<>(first.baseline(), compared.map(ObservedStep::lastLook).orElse(first.preview()));
    latest = Pair.of(side -> seen.on(side).or(() -> latest.on(side)).orElse(null));
    Pair<Obstacle> obstacles = seen.map((side, each) -> each.obstacle());
    Set<Side> made = move.sides();
    made.removeAll(obstacles.sides());
    Pair<Snapshot> windows = seen.map((side, each) -> each.events());
    ruleOutOutage(move, windows);
    Pair<Long> spoiltAt = spoiltAt(windows);
    blocked = !spoiltAt.sides().isEmpty();
    over = blocked || visits.values().anyMatch(Visit::isStuck);

    Candidates before = candidates;
    // A side that sat the move out is somewhere else now, until both open a page again. Error
    // pages and files that are not HTML are not explored.
    pages =
        latest
            .only(over ? Set.of() : made.isEmpty() ? pages.sides() : made)
            .map(
                (side, each) ->
                    each.after().isPage() && !each.failedToLoad() ? each.after() : null);
    candidates = Candidates.in(pages, setup);
    boolean opens = move.lead() instanceof Step.Open;
    boolean leftPage = !opens && !candidates.page().equals(before.page());
    boolean changedState = !opens && seen.values().anyMatch(Observation::changedState);
    boolean arrived = !pages.sides().isEmpty();
    RouteHistory.Ways ways =
        history.moved(
            move, began, changedState, leftPage && arrived ? openHere() : null, candidates.page());

    Pair<Snapshot> audits = Pair.none();
    if (frontier != null) {
      coverage.moved(seen, blocked);
      if (changedState && !leftPage) {
        frontier.reviveChangedLinks(before, candidates);
      }
      audits =
          arrived
              ? arrive(frontier, from.equals(candidates.page()) ? "" : from, expected.audit())
              : audits;
      frontier.moved(
          opens || leftPage,
          seen.on(Side.PREVIEW).filter(Observation::reachedAPage),
          history.routes());
      if (made.contains(Side.PREVIEW) && !blocked) {
        log.addToPlan(
            move.get(Side.PREVIEW),
            !audits.sides().isEmpty(),
            StepComparator.toStore(seen.get(Side.PREVIEW)));
      }
    }
    Pair<Snapshot> audited = audits;
    Pair<Snapshot> whole =
        windows.map(
            (side, window) ->
                audited
                    .on(side)
                    .map(audit -> Snapshot.merge(List.of(window, audit)))
                    .orElse(window));
    log.add(
        new LoggedMove(
            log.moves().size(),
            move,
            made,
            whole.map(
                (side, window) ->
                    spoiltAt.on(side).map(moment -> Writes.before(window, moment)).orElse(window)),
            spoiltAt.map((side, moment) -> Writes.after(whole.get(side), moment)),
            ways,
            expected.planned() != null,
            seen,
            compared.orElse(null)));
    return obstacles;
  }

  private void lookForOwnRecords(Visit baseline, Pair<Observation> seen) {
    SideData data = log.comparator.data();
    data.lookForOwnRecordsIn(seen.lead().after().name(), baseline::code);
    if (seen.sides().size() == 2) {
      data.askForOwnRecords(
          seen.get(Side.BASELINE),
          seen.get(Side.PREVIEW),
          path -> {
            String there =
                sites.pathOn(
                    setup.starts().get(Side.BASELINE),
                    Urls.origin(setup.starts().get(Side.PREVIEW)) + path);
            return setup.mayReadOnOneSide(there) ? baseline.read(there) : "";
          });
    }
  }

  /** Whether each side has the very control that a move uses. */
  boolean canMake(Pair<Step> move) {
    return !over
        && move.sides().stream()
            .allMatch(
                side ->
                    move.get(side) instanceof Step.Use use
                        && pages
                            .on(side)
                            .flatMap(page -> page.find(use.control()))
                            .filter(found -> found.control().equals(use.control()))
                            .isPresent());
  }

  /** The paths in each side's sitemap. */
  Pair<List<String>> sitemaps() {
    return app.onEach(
        setup.pathOnEach("/sitemap.xml"), (side, file) -> visits.get(side).sitemap(file));
  }

  /** Once one side's write is blocked, what follows the other side's write is no match for it. */
  private Pair<Long> spoiltAt(Pair<Snapshot> windows) {
    windows.values().flatMap(Writes::blocked).forEach(log::blocked);
    Pair<Long> blockedAt =
        windows.map((side, window) -> Writes.spoiltAt(window, sites).orElse(null));
    return blockedAt.sides().isEmpty()
        ? blockedAt
        : windows.map(
            (side, window) -> blockedAt.on(side).or(() -> Writes.firstEnd(window)).orElse(null));
  }

  /** Shows the frontier the present screen, and returns the events of its audit if it gets one. */
  private Pair<Snapshot> arrive(Frontier frontier, String cameFrom, boolean audit) {
    String page = candidates.page();
    boolean isNew = frontier.see(candidates, pages.sides(), history.routes(), cameFrom);
    Pair<Visit> present = visits.only(pages.sides());
    if (isNew) {
      coverage.arrived(present.lead().overview());
    }
    if (isNew && !log.hasPage(page)) {
      log.page(
          page, pages.lead().url(), app.onEach(present, (side, visit) -> visit.view(List.of())));
      setup.tell("Exploring " + log.pathOf(page));
    }
    // Against a stored baseline, a known page is audited where the baseline was and nowhere else.
    boolean fair =
        setup.stored() == null
            || setup.stored().snapshot().pages().map(sites::page).noneMatch(page::equals);
    if (!audit && !(isNew && fair)) {
      return Pair.none();
    }
    Pair<Snapshot> audits = app.onEach(present, (side, visit) -> visit.audit().orElse(null));
    if (!audits.sides().equals(present.sides())) {
      log.found.limited(page, "accessibility could not be checked");
    }
    return audits;
  }

  private Pair<Step> openHere() {
    return pages.map((side, page) -> new Step.Open(Urls.path(page.url())));
  }

  private void ruleOutOutage(Pair<Step> move, Pair<Snapshot> windows) {
    for (Side side : windows.sides()) {
      List<String> failures =
          windows
              .get(side)
              .events(RequestEvent.class)
              .filter(hop -> SideFailures.looksLikeOutage(hop, setup.starts().get(side)))
              .map(hop -> side + sites.resource(hop.request().url()))
              .toList();
      if (outagesRuledOut.addAll(failures)) {
        app.requireUp(side, move.get(side));
      }
    }
  }

  @Override
  public void close() {
    app.onEach(
        visits,
        (side, visit) -> {
          visit.close();
          return true;
        });
  }
}
