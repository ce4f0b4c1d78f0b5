package dev.gasoline.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Reaction;
import dev.gasoline.report.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One flow: both sides in fresh contexts, making the same moves in step. It writes what each move
 * causes into the log and shows the frontier where each leads.
 */
final class Walk implements AutoCloseable {
  final RouteHistory history = new RouteHistory();

  final Umpire divergence;
  private final Sides app;
  private final Setup setup;
  private final Sites sites;
  private final SearchLog log;
  private final Frontier frontier;
  private final Pair<Visit> visits;
  private final CoverageRecorder coverage;
  private final Set<String> outagesRuledOut = new HashSet<>();
  private Pair<PageReading> pages = Pair.none();
  private Candidates candidates = Candidates.NONE;
  private boolean over;
  private boolean blocked;

  Walk(Sides app, Setup setup, SearchLog log, Frontier frontier) {
    this.app = app;
    this.setup = setup;
    this.log = log;
    this.frontier = frontier;
    sites = setup.sites();
    divergence = new Umpire(setup, log);
    setup.resetServers(setup.starts().sides());
    visits =
        app.onEach(setup.starts(), (side, start) -> new Visit(app, setup, side, start));
    coverage = new CoverageRecorder(setup, log, visits);
    log.newFlow();
  }

  Candidates candidates() {
    return candidates;
  }

  Pair<PageReading> pages() {
    return pages;
  }

  /** Whether a blocked write or a stuck page has ended the flow. */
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

  /** How each side looks now. */
  Pair<View> views() {
    return app.onEach(visits, (side, visit) -> visit.view());
  }

  /**
   * Makes a move, and returns why not for the sides on which it could not be made.
   *
   * @param from the page whose control or link it uses; empty for a return to a known page
   */
  Pair<String> make(Pair<Step> move, String from, Expectation expected) {
    long began = System.currentTimeMillis();
    Pair<Observation> played = app.onEach(move, (side, step) -> visits.get(side).play(step));
    Umpire.Call call = divergence.call(move, played, expected, visits.get(Side.PREVIEW));
    Pair<Observation> observations = call.moves();
    Pair<String> problems = observations.map((side, seen) -> seen.problem());
    Set<Side> made = move.sides();
    made.removeAll(problems.sides());
    Pair<Snapshot> windows = observations.map((side, seen) -> seen.events());
    ruleOutOutage(move, windows);
    Pair<Long> spoiltAt = spoiltAt(windows);
    blocked = !spoiltAt.sides().isEmpty();
    over = blocked || visits.values().anyMatch(Visit::isStuck);
    coverage.moved(observations, blocked);

    Candidates before = candidates;
    // A side that sat the move out is somewhere else now, until both open a page again.
    page(over ? Set.of() : made.isEmpty() ? pages.sides() : made, observations);
    boolean opens = move.lead() instanceof Step.Open;
    boolean leftPage = !opens && !candidates.page().equals(before.page());
    boolean changedState = !opens && observations.values().anyMatch(seen -> seen.changedState(sites));
    if (changedState && !leftPage) {
      frontier.reviveChangedLinks(before, candidates);
    }
    boolean arrived = !pages.sides().isEmpty();
    RouteHistory.Ways ways =
        history.moved(
            move, began, changedState, leftPage && arrived ? openHere() : null, candidates.page());
    boolean audited = arrived && look(from.equals(candidates.page()) ? "" : from, expected.audit());
    Optional<Reaction> reaction = observations.on(Side.PREVIEW).flatMap(seen -> seen.reaction(sites));
    frontier.moved(opens || leftPage, reaction, history.routes());

    Pair<Snapshot> whole =
        windows.map(
            (side, window) ->
                audited ? Snapshot.merge(List.of(window, visits.get(side).cut())) : window);
    Pair<Snapshot> comparable =
        whole.map(
            (side, window) ->
                spoiltAt.on(side).map(moment -> Writes.before(window, moment)).orElse(window));
    Pair<Snapshot> spoilt = spoiltAt.map((side, moment) -> Writes.after(whole.get(side), moment));
    log.observed(
        new LoggedMove(
            move, made, comparable, spoilt, ways, expected.planned() != null, call.charge()),
        audited,
        observations.on(Side.PREVIEW).map(seen -> seen.seen(sites)).orElse(List.of()));
    return problems;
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

  /** The paths in each side's sitemap. Looking for it is no part of the check. */
  Pair<List<String>> sitemaps() {
    String script = Resources.function(Walk.class, "sitemap.js");
    return app.onEach(
        setup.pathOnEach("/sitemap.xml"),
        (side, file) -> {
          JsonNode paths = visits.get(side).evaluate(script + "(" + Json.tree(file) + ")");
          visits.get(side).cut();
          return paths.valueStream().map(JsonNode::asText).toList();
        });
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

  /** Error pages and files that are not HTML are not explored. */
  private void page(Set<Side> sides, Pair<Observation> observations) {
    Pair<Visit> present =
        visits
            .only(sides)
            .map(
                (side, visit) ->
                    observations.on(side).filter(Observation::failedToLoad).isPresent() ? null : visit);
    Pair<PageReading> read = present.map((side, visit) -> visit.page().orElse(null));
    pages = read.map((side, page) -> page.isPage() ? page : null);
    candidates = Candidates.in(pages, setup);
  }

  /** Shows the frontier the present screen, and says whether it was audited. */
  private boolean look(String cameFrom, boolean audit) {
    String page = candidates.page();
    boolean isNew = frontier.see(candidates, pages.sides(), history.routes(), cameFrom);
    Pair<Visit> present = visits.only(pages.sides());
    if (isNew) {
      coverage.arrived(pages.leadSide());
    }
    if (isNew && !log.hasPage(page)) {
      log.page(
          page, pages.lead().url(), app.onEach(present, (side, visit) -> visit.view()));
      setup.tell("Exploring " + log.pathOf(page));
    }
    // Against a stored baseline, a known page is audited where the baseline was and nowhere else.
    boolean fair =
        setup.stored() == null
            || setup.stored().snapshot().pages().map(sites::page).noneMatch(page::equals);
    boolean audits = audit || (isNew && fair);
    if (audits
        && app
            .onEach(present, (side, visit) -> visit.audit())
            .values()
            .anyMatch(worked -> !worked)) {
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
              .filter(hop -> FirstPageCheck.looksLikeOutage(hop, setup.starts().get(side)))
              .map(hop -> side + sites.resource(hop.request().url()))
              .toList();
      if (outagesRuledOut.addAll(failures)) {
        new FirstPageCheck(app, setup).requireStillUp(side, move.get(side));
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
