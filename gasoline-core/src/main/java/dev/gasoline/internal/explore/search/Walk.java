package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.compare.StepComparator;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.SideData;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideFailures;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.View;
import java.util.ArrayList;
import java.util.Comparator;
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
  /** What a walk is for. */
  enum Kind {
    EXPLORING,
    /** It follows a flow of the user's, so the pages that it comes to are beyond the bounds. */
    LED,
    /** It only goes over known ground, and is no part of a stored plan. */
    LOOKING
  }

  final RouteHistory history = new RouteHistory();
  final Divergence divergence;
  final int number;

  private final Workers.Worker browser;
  private final Search search;
  private final CheckSetup setup;
  private final Sites sites;
  private final SearchLog log;
  private final Pair<Visit> visits;
  private final CoverageRecorder coverage;
  private final Set<String> outagesRuledOut = new HashSet<>();
  private final List<LoggedMove> moves = new ArrayList<>();
  private Kind kind;
  private Pair<PageReading> pages = Pair.none();
  private Pair<Observation> latest = Pair.none();
  private Candidates candidates = Candidates.NONE;
  private @Nullable Screen broughtUp;
  private boolean over;
  private boolean blocked;
  private boolean onlyReads;

  Walk(Workers.Worker browser, Search search, Kind kind) {
    this.browser = browser;
    this.search = search;
    this.kind = kind;
    setup = search.setup;
    log = search.log;
    sites = setup.sites();
    divergence = new Divergence(setup, log);
    setup.resetServers(setup.starts().sides());
    visits = browser.open(setup.starts());
    coverage = new CoverageRecorder(setup, log);
    number = log.newWalk();
  }

  /** Its moves so far. */
  List<LoggedMove> moves() {
    return moves;
  }

  LoggedMove last() {
    return moves.get(moves.size() - 1);
  }

  /** The screen that the last move has brought up on its own page, if that is a new one. */
  @Nullable Screen broughtUp() {
    return broughtUp;
  }

  /** Says whether its moves are known to write nothing, so that other walks need not wait. */
  void trustToRead(boolean known) {
    onlyReads = known;
  }

  /** Opens a page that the user has named. */
  void lead(Pair<String> paths) {
    Kind usual = kind;
    kind = Kind.LED;
    make(paths.map((side, path) -> new Step.Open(path)));
    kind = usual;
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
    return browser.onEach(visits, (side, visit) -> visit.view(List.of()));
  }

  /** Makes a move that returns to known ground. */
  Pair<Obstacle> make(Pair<Step> move) {
    return make(move, "", ExpectedBehavior.NONE);
  }

  /**
   * Makes a move, and returns why not for the sides on which it could not be made.
   *
   * @param from the page whose control or link it uses; empty for a return to a known page
   */
  Pair<Obstacle> make(Pair<Step> move, String from, ExpectedBehavior expected) {
    long began = System.currentTimeMillis();
    Pair<Observation> first = browser.perform(visits, move, !onlyReads && log.mayWrite(move));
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
    noteLostWrite(move, seen);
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
    candidates = arrivedAt(move, seen);
    boolean opens = move.lead() instanceof Step.Open;
    boolean leftPage = !opens && !candidates.page().equals(before.page());
    boolean changedState = !opens && seen.values().anyMatch(Observation::changedState);
    boolean arrived = !pages.sides().isEmpty();
    RouteHistory.Ways ways =
        history.moved(
            move,
            began,
            changedState,
            leftPage && arrived && !cameByPost(seen) ? openHere() : null,
            candidates.page());
    broughtUp = null;

    Pair<Snapshot> audits = Pair.none();
    if (kind != Kind.LOOKING) {
      coverage.moved(seen, blocked);
      if (opens || leftPage) {
        search.frontier.leftPage(before.page());
      } else if (changedState) {
        search.frontier.reviveChangedLinks(before, candidates);
      }
      if (arrived) {
        audits = arrive(seen, from.equals(candidates.page()) ? "" : from, expected.audit());
      }
      if (made.contains(Side.PREVIEW) && !blocked) {
        log.addToPlan(
            number,
            move.get(Side.PREVIEW),
            !audits.sides().isEmpty(),
            StepComparator.toStore(seen.get(Side.PREVIEW)));
      }
    }
    Pair<Snapshot> audited = audits;
    Pair<Snapshot> whole =
        windows.map(
            (side, window) ->
                audited.on(side).map(audit -> Digest.merge(List.of(window, audit))).orElse(window));
    moves.add(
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
    log.add(last());
    return obstacles;
  }

  /** Notes which of our own records a move used or made, and returns what can be done next. */
  private Candidates arrivedAt(Pair<Step> move, Pair<Observation> seen) {
    seen.lead()
        .control()
        .flatMap(log.ownRecords::creationOf)
        .ifPresent(
            creation -> {
              history.dependOn(creation);
              log.ownRecords.require(move, creation);
            });
    log.ownRecords.learn(seen, history.directThrough(move));
    return Candidates.in(pages, setup, log.ownRecords);
  }

  private void noteLostWrite(Pair<Step> move, Pair<Observation> seen) {
    if (setup.reset() == null
        && move.lead().isInput()
        && seen.on(Side.BASELINE).filter(Observation::wrote).isPresent()
        && seen.on(Side.PREVIEW).filter(preview -> !preview.wrote()).isPresent()) {
      log.lostWrite(move, seen.get(Side.BASELINE), visits.get(Side.BASELINE).view(List.of()));
    }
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
    return browser.onEach(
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
  private Pair<Snapshot> arrive(Pair<Observation> seen, String cameFrom, boolean audit) {
    String page = candidates.page();
    if (kind != Kind.LED
        && !search.frontier.pages.has(page)
        && !moves.isEmpty()
        && !setup.isInScope(pages.lead().url())) {
      log.found.unchecked(pages.lead().url(), FoundPages.OUT_OF_SCOPE);
      return Pair.none();
    }
    Optional<Frontier.Arrival> arrival =
        search.frontier.see(
            candidates,
            pages.map((side, each) -> each.url()),
            history.routes(),
            cameFrom,
            kind == Kind.LED);
    arrival.ifPresent(at -> offerWindow(at.screen(), seen));
    boolean isNew = arrival.filter(Frontier.Arrival::isNews).isPresent();
    broughtUp =
        isNew && !seen.lead().moved() && !seen.lead().loaded()
            ? arrival.orElseThrow().screen()
            : null;
    Pair<Visit> present = visits.only(pages.sides());
    // Against a stored baseline, a known page is audited where the baseline was and nowhere else.
    boolean due =
        isNew
            && search.audits.areDue(survey(present))
            && log.afterLostWrite(seen.map((side, each) -> each.step())).isEmpty()
            && (setup.stored() == null
                || setup.stored().snapshot().pages().map(sites::page).noneMatch(page::equals));
    if (!audit && !due) {
      return Pair.none();
    }
    Pair<Snapshot> audits = browser.onEach(present, (side, visit) -> visit.audit().orElse(null));
    if (!audits.sides().equals(present.sides())) {
      log.found.limited(page, "accessibility could not be checked");
    }
    return audits;
  }

  /** Notes what a new screen links to, and pictures it if it is its page's first. */
  private Pair<Overview> survey(Pair<Visit> present) {
    Pair<Overview> overviews = browser.onEach(present, (side, visit) -> visit.overview());
    coverage.arrived(overviews.lead());
    String page = candidates.page();
    if (!log.hasPage(page)) {
      log.page(
          page,
          pages.lead().url(),
          browser.onEach(present, (side, visit) -> visit.view(List.of())));
      setup.tell("Exploring " + log.pathOf(page));
    }
    return overviews;
  }

  /** A page that a control has opened in another window is explored as if a link led to it. */
  private void offerWindow(Screen screen, Pair<Observation> seen) {
    Pair<String> windows = seen.map((side, each) -> each.window());
    Pair<PageControl> links =
        seen.map(
            (side, each) ->
                each.control()
                    .filter(found -> sites.staysOnSide(setup.starts().get(side), each.window()))
                    .map(found -> found.asLinkTo(each.window(), sites.page(each.window())))
                    .orElse(null));
    if (links.sides().equals(seen.sides()) && log.ownRecords.mayBeOpened(windows, setup)) {
      search.frontier.offer(
          new Task.Home(screen, history.routes()),
          Candidates.key(screen.page, links.lead(), Approach.USE),
          new Candidate(links, Approach.USE, 0, false, ""));
    }
  }

  /** The address of such a page may not answer a GET at all. */
  private static boolean cameByPost(Pair<Observation> seen) {
    return seen.lead()
        .events()
        .events(RequestEvent.class)
        .filter(hop -> hop.loadsPage() && hop.request().url().equals(seen.lead().url()))
        .max(Comparator.comparingLong(hop -> hop.stamp().time()))
        .filter(hop -> !Request.isRead(hop.request().method()))
        .isPresent();
  }

  /** Null if the page's address holds an id that someone else would not find there. */
  private @Nullable Pair<Step> openHere() {
    return log.ownRecords.mayBeOpened(pages.map((side, page) -> page.url()), setup)
        ? pages.map((side, page) -> new Step.Open(Urls.path(page.url())))
        : null;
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
        browser.requireUp(move.only(Set.of(side)));
      }
    }
  }

  @Override
  public void close() {
    browser.close(visits);
  }
}
