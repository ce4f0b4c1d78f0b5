package dev.gasoline.internal.explore.search;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Does the frontier's tasks in one browser, and gets both sides to where each can be done. */
final class Explorer implements AutoCloseable {
  /** How often the sides go back to a screen for a minor approach alone. */
  private static final int MAX_MINOR_DETOURS = 3;

  private static final int MAX_SHORTCUT = 3;

  /** After this many failures of a move, no detour relies on it. */
  private static final int MAX_FAILURES = 2;

  static final String BASELINE_ONLY = "only the baseline has it";

  /** A route, and whether it began in fresh contexts. */
  private record Detour(Route route, boolean afresh) {}

  /** Where detours ended that missed their control. Its neighbours need not try them again. */
  private final Map<Detour, Candidates> inVain = new HashMap<>();

  /** How often each move of a detour could be made on neither side. */
  private final Map<Pair<Step>, Integer> failures = new HashMap<>();

  private final Workers.Worker browser;
  private final Search search;
  private final CheckSetup setup;
  private final SearchLog log;
  private final Frontier frontier;
  private @Nullable Walk current;
  private int minorDetours;

  Explorer(Workers.Worker browser, Search search) {
    this.browser = browser;
    this.search = search;
    setup = search.setup;
    log = search.log;
    frontier = search.frontier;
  }

  /** Goes on until nothing is left to do, or a bound is reached. */
  void explore() {
    boolean more = true;
    while (more && search.hasActionsLeft() && search.inTime()) {
      more =
          advance(false)
              || search.workers.awaitOthers()
              || revisitOnePage()
              || advance(true)
              || search.sitemap.openOne(this);
    }
  }

  /** Does one task, and says whether there was one to do. */
  private boolean advance(boolean risky) {
    Optional<Task> next =
        current == null
            ? frontier.next(Candidates.NONE, null, risky)
            : frontier.next(current.candidates(), current.broughtUp(), risky);
    if (next.isPresent()) {
      Task task = next.get();
      task.done = true;
      try {
        perform(task);
      } catch (BrowserException e) {
        // Another browser may do it again, and one side may have taken its write already.
        task.done = false;
        if (task.wasUsed && !task.isLink()) {
          log.wroteUnevenly();
        }
        throw e;
      }
    }
    return next.isPresent();
  }

  /** The present walk, or a new one if there is none or it has ended. */
  Walk walk() {
    if (current == null || current.isOver()) {
      close();
      current = new Walk(browser, search, Walk.Kind.EXPLORING);
    }
    return current;
  }

  void openStart() {
    open(setup.starts().map((side, start) -> Urls.path(start)));
  }

  void open(Pair<String> paths) {
    walk().make(paths.map((side, path) -> new Step.Open(path)));
  }

  /** Many controls exist only once something has been created, and on another page. */
  private boolean revisitOnePage() {
    for (Screen screen : frontier.firstScreens()) {
      if (setup.stored() == null
          && current != null
          && !current.isOver()
          && current.history.mayHaveChanged(screen.page)
          && screen.routes.direct().size() == 1
          && search.revisited.add(screen.page)) {
        log.replay();
        current.make(screen.routes.direct().last());
        return true;
      }
    }
    return false;
  }

  private void perform(Task task) {
    if (task.opensByAddress()) {
      if (walk().divergence.isDividedForGood()) {
        close();
      }
      use(task, task.page(), task.found.map((side, link) -> new Step.Open(Urls.path(link.url()))));
      return;
    }
    boolean away =
        walk().candidates().of(task).isEmpty()
            || (task.found.sides().size() > 1
                && walk().divergence.isNeedlesslyDivided(task.nearestHome("").routes()));
    if (away
        && task.approach.isMinor()
        && (task.approach == Approach.AGAIN || minorDetours++ >= MAX_MINOR_DETOURS)) {
      return;
    } else if (away && !reach(task)) {
      log.skipped(task.page(), task.control(), "it could not be reached again");
      return;
    }
    Walk walk = walk();
    String page = walk.candidates().page();
    Pair<PageControl> found = walk.candidates().of(task).orElseThrow();
    Task.Home home = task.nearestHome(page);
    if (home.screen().page.equals(page)) {
      walk.history.prefer(home.routes());
    }
    if (task.isLink()) {
      // The link may be on the first page too, which spares a later return all the clicks since.
      walk.history.preferFromStart(task.homes.get(0).routes().viaStart());
    }
    use(task, page, Choices.stepsFor(found, task.approach, walk.pages(), walk.history));
  }

  private void use(Task task, String page, Pair<Step> move) {
    if (!search.hasActionsLeft()) {
      // Another browser has taken the last one meanwhile.
      task.done = false;
      return;
    }
    frontier.countAction(task, page);
    if (!move.has(Side.PREVIEW)) {
      log.skipped(page, task.control(), BASELINE_ONLY);
    }
    Walk walk = walk();
    Pair<PageReading> before = walk.pages();
    ScreenRoutes routes = walk.history.routes();
    Pair<Obstacle> problems = walk.make(move, page, ExpectedBehavior.NONE);
    frontier.finished(task, walk.last(), walk.candidates(), walk.history.routes());
    boolean isCovered = problems.equals(move.map((side, step) -> Obstacle.COVERED));
    Pair<String> urls = task.found.map((side, found) -> found.url());
    if (isCovered && task.isLink() && log.ownRecords.mayBeOpened(urls, setup)) {
      // An open menu may lie over a link, whose page must not be lost for that.
      walk.make(
          urls.map((side, url) -> new Step.Open(Urls.path(url))), page, ExpectedBehavior.NONE);
      return;
    } else if (isCovered && new CoveredControls(log).use(walk, move, page, routes)) {
      search.savedValues.lookAfter(walk);
      return;
    }
    problems
        .sides()
        .forEach(
            side ->
                log.skipped(page, task.control(), "on the " + side + ", " + problems.get(side)));
    LoggedMove made = walk.last();
    search.savedValues.lookAfter(walk);
    if (setup.stored() == null && search.hasActionsLeft() && made.equals(walk.last())) {
      search.prefills.followUp(walk, task, move, before);
      Choices.clearing(made)
          .filter(walk::canMake)
          .ifPresent(clearing -> walk.make(clearing, page, ExpectedBehavior.NONE));
    }
  }

  /**
   * Makes only the last moves of the way to a task, from the latest one whose control is here. It
   * saves loading the page again, and keeps what has been built up.
   */
  private boolean takeShortcut(Task task) {
    Walk walk = walk();
    ScreenRoutes routes = task.nearestHome(walk.candidates().page()).routes();
    List<Pair<Step>> moves = routes.viaStart().moves();
    int from = moves.size() - 1;
    while (from >= 0 && !walk.canMake(moves.get(from))) {
      from--;
    }
    if (walk.divergence.isDivided()
        || from < 0
        || moves.size() - from > Math.min(MAX_SHORTCUT, routes.direct().size())
        || log.wouldDrift(new Route(moves.subList(from, moves.size())))) {
      return false;
    }
    log.replay();
    for (Pair<Step> move : moves.subList(from, moves.size())) {
      if (!search.inTime() || !walk.canMake(move)) {
        break;
      }
      walk.make(move);
    }
    return walk.candidates().of(task).isPresent();
  }

  /** Goes back to a screen that offers the task: from here, by its URL, then from a clean start. */
  private boolean reach(Task task) {
    if (takeShortcut(task)) {
      return true;
    }
    ScreenRoutes known = task.nearestHome("").routes();
    List<Route> routes =
        Stream.of(known.direct(), known.withState(), known.viaStart())
            .distinct()
            .filter(way -> !log.wouldDrift(way))
            .toList();
    int last = routes.isEmpty() ? -1 : frontier.isWorthAFreshStart(task) ? routes.size() : 0;
    for (int attempt = 0; attempt <= last && search.inTime(); attempt++) {
      // The last try repeats the direct route, which the state of the old flow may have spoilt.
      Route route = routes.get(attempt % routes.size());
      boolean afresh = attempt > 0 || walk().divergence.isDividedForGood();
      Detour detour = new Detour(route, afresh);
      Candidates there = inVain.get(detour);
      if ((there != null && there.of(task).isEmpty())
          || route.moves().stream()
              .anyMatch(move -> failures.getOrDefault(move, 0) >= MAX_FAILURES)) {
        continue;
      }
      if (afresh) {
        close();
      }
      log.replay();
      Walk walk = walk();
      for (Pair<Step> move : route.moves()) {
        if (!search.inTime() || walk.isOver()) {
          break;
        } else if (walk.make(move).sides().equals(move.sides())) {
          failures.merge(move, 1, Integer::sum);
          break;
        }
      }
      if (walk.candidates().of(task).isPresent()) {
        return true;
      }
      inVain.put(detour, walk.candidates());
    }
    return false;
  }

  /** Ends the present walk. The next move is made in fresh contexts. */
  @Override
  public void close() {
    Walk ended = current;
    current = null;
    if (ended != null) {
      ended.close();
    }
  }
}
