package dev.gasoline.explore.search;

import dev.gasoline.explore.compare.Expectation;
import dev.gasoline.explore.page.Approach;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.explore.page.Obstacle;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.PageReading;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.explore.side.Sides;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import dev.gasoline.store.Baseline;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Decides what to do next, within the bounds, and gets both sides to where it can be done. */
public final class Explorer {
  /** The rest of the time is kept for confirming what exploring found. */
  private static final int PERCENT_OF_TIME = 60;

  /** How often the sides go back to a screen for a minor approach alone. */
  private static final int MAX_MINOR_DETOURS = 3;

  private static final int MAX_SHORTCUT = 3;

  static final String BASELINE_ONLY = "only the baseline has it";

  /** A route, and whether it began in fresh contexts. */
  private record Detour(Route route, boolean afresh) {}

  /** Where detours ended that missed their control. Its neighbours need not try them again. */
  private final Map<Detour, Candidates> inVain = new HashMap<>();

  private final Sides app;
  private final Setup setup;
  private final SearchLog log;
  private final Frontier frontier;
  private final Prefills prefills;
  private final Instant deadline;
  private final Set<String> revisited = new HashSet<>();
  private Walk walk;
  private int minorDetours;

  public Explorer(Sides app, Setup setup, SearchLog log, Instant started) {
    this.app = app;
    this.setup = setup;
    this.log = log;
    deadline = started.plus(setup.bounds().time().multipliedBy(PERCENT_OF_TIME).dividedBy(100));
    frontier = new Frontier(setup, log);
    prefills = new Prefills(log, frontier);
    walk = new Walk(app, setup, log, frontier);
  }

  public void explore() {
    Baseline stored = setup.stored();
    Seeds seeds = new Seeds(setup, log, frontier, this);
    if (stored == null || stored.plan().flows().isEmpty()) {
      open(setup.starts().map((side, start) -> Urls.path(start)));
      seeds.followLeads();
    } else {
      new PlanFollower(setup, log, frontier, this, stored).follow();
      if (stored.plan().isByHand()) {
        log.reached("The baseline was recorded by hand, so only its steps were repeated.");
        walk.close();
        return;
      }
    }
    boolean more = true;
    while (more && hasActionsLeft() && inTime()) {
      more =
          advance(false)
              || revisitOnePage()
              || frontier.makeRoom()
              || advance(true)
              || seeds.openFromSitemap();
    }
    if (frontier.noteBounds() && !hasActionsLeft()) {
      noteActionBound();
    }
    walk.close();
    if (setup.starts().has(Side.BASELINE)) {
      SecondLooks again = new SecondLooks(app, setup, log, this::inTime);
      setup.tell("Looking at the layout in other window sizes, and at what was saved");
      again.resize(frontier.screens());
      again.reloadAfterSaves();
    }
  }

  boolean hasActionsLeft() {
    return log.actions() < setup.bounds().actions();
  }

  void noteActionBound() {
    log.reached(
        "Reached the bound of "
            + Text.count(setup.bounds().actions(), "action")
            + " (--max-actions).");
  }

  boolean inTime() {
    boolean inTime = Instant.now().isBefore(deadline);
    if (!inTime) {
      log.reached(
          "Reached the time for exploring, which is "
              + PERCENT_OF_TIME
              + "% of "
              + TimeSpans.roughly(setup.bounds().time())
              + " (--max-time).");
    }
    return inTime;
  }

  /** Does one task, and says whether there was one to do. */
  private boolean advance(boolean risky) {
    Optional<Task> task = frontier.next(walk.candidates(), risky);
    task.ifPresent(this::perform);
    return task.isPresent();
  }

  /** The present flow, or a new one if that has ended. */
  Walk walk() {
    if (walk.isOver()) {
      restart();
    }
    return walk;
  }

  void open(Pair<String> paths) {
    walk().make(paths.map((side, path) -> new Step.Open(path)));
  }

  /** Many controls exist only once something has been created, and on another page. */
  private boolean revisitOnePage() {
    for (Screen screen : frontier.pages()) {
      if (setup.stored() == null
          && !walk.isOver()
          && walk.history.mayHaveChanged(screen.page)
          && revisited.add(screen.page)) {
        log.replay();
        walk.make(screen.routes.direct().moves().get(0));
        return true;
      }
    }
    return false;
  }

  private void perform(Task task) {
    if (!frontier.hasRoomFor(task)) {
      openLink(task);
      return;
    }
    boolean away =
        walk.candidates().of(task).isEmpty()
            || (task.found.sides().size() > 1
                && walk.divergence.isNeedlesslyDivided(task.nearestHome("").routes()));
    if (away
        && task.approach.isMinor()
        && (task.approach == Approach.AGAIN || minorDetours++ >= MAX_MINOR_DETOURS)) {
      task.done = true;
      return;
    }
    if (away && !reach(task)) {
      task.done = true;
      log.skipped(task.homes.get(0).screen().page, task.control(), "it could not be reached again");
      return;
    }
    String page = walk.candidates().page();
    Pair<PageControl> found = walk.candidates().of(task).orElseThrow();
    Task.Home home = task.nearestHome(page);
    if (home.screen().page.equals(page)) {
      walk.history.prefer(home.routes());
    }
    use(
        task,
        page,
        withBaselinesChoices(
            found.map((side, control) -> walk.pages().get(side).stepFor(control, task.approach))));
  }

  /**
   * Each side's page suggests its own option or word to search for. The baseline's serves both, if
   * the preview has it.
   */
  private Pair<Step> withBaselinesChoices(Pair<Step> move) {
    if (!(move.baseline() instanceof Step.Use theirs && move.preview() instanceof Step.Use ours)) {
      return move;
    }
    PageReading page = walk.pages().get(Side.PREVIEW);
    UnaryOperator<Step.Entry> alike =
        own ->
            theirs.entries().stream()
                .filter(other -> other.field().identity().equals(own.field().identity()))
                .map(Step.Entry::value)
                .filter(
                    value ->
                        page.find(own.field())
                            .map(PageControl::input)
                            .filter(
                                input ->
                                    input.options().contains(value)
                                        || (!input.sought().isEmpty()
                                            && page.content().shows(value)))
                            .isPresent())
                .findFirst()
                .map(value -> new Step.Entry(own.field(), value))
                .orElse(own);
    return new Pair<>(
        theirs,
        new Step.Use(ours.entries().stream().map(alike).toList(), ours.control(), ours.gesture()));
  }

  /** A page full of buttons must not hide the rest of the site, so its links are opened by URL. */
  private void openLink(Task task) {
    if (walk.isOver() || walk.divergence.isDividedForGood()) {
      restart();
    }
    use(
        task,
        task.homes.get(0).screen().page,
        task.found.map((side, link) -> new Step.Open(Urls.path(link.url()))));
  }

  private void use(Task task, String page, Pair<Step> move) {
    frontier.charge(task, page);
    if (!move.has(Side.PREVIEW)) {
      log.skipped(page, task.control(), BASELINE_ONLY);
    }
    Pair<PageReading> before = walk.pages();
    ScreenRoutes routes = walk.history.routes();
    Pair<Obstacle> problems = walk.make(move, page, Expectation.NONE);
    if (problems.equals(move.map((side, step) -> Obstacle.COVERED))
        && new CoveredForms(log).send(walk, move, page, routes)) {
      return;
    }
    problems
        .sides()
        .forEach(
            side ->
                log.skipped(page, task.control(), "on the " + side + ", " + problems.get(side)));
    if (setup.stored() == null && hasActionsLeft()) {
      LoggedMove made = log.moves().get(log.moves().size() - 1);
      prefills.followUp(walk, task, move, before);
      clearFilter(made, page);
    }
  }

  /** A filter that stayed filled in would leave the next controls few rows to work on. */
  private void clearFilter(LoggedMove made, String page) {
    Observation seen = made.seen().on(Side.BASELINE).orElse(made.seen().lead());
    boolean narrowed =
        !seen.moved()
            && !seen.changedState()
            && seen.after().content().rows() < seen.before().content().rows()
            && seen.after().controls().size() <= seen.before().controls().size() + 1;
    Pair<Step> clearing =
        made.move()
            .map(
                (side, step) ->
                    step instanceof Step.Use use
                            && use.control().kind() == Control.Kind.FIELD
                            && use.entries().stream().anyMatch(entry -> !entry.value().isEmpty())
                        ? new Step.Use(
                            List.of(new Step.Entry(use.control(), "")),
                            use.control(),
                            use.gesture() == Gesture.TYPE ? Gesture.TYPE : Gesture.USE)
                        : null);
    if (narrowed && clearing.sides().equals(made.move().sides()) && walk.canMake(clearing)) {
      walk.make(clearing, page, Expectation.NONE);
    }
  }

  /**
   * Makes only the last moves of the way to a task, from the latest one whose control is here. It
   * saves loading the page again, and keeps what has been built up.
   */
  private boolean takeShortcut(Task task) {
    if (walk.isOver() || walk.divergence.isDivided()) {
      return false;
    }
    ScreenRoutes routes = task.nearestHome(walk.candidates().page()).routes();
    List<Pair<Step>> moves = routes.viaStart().moves();
    int from = moves.size() - 1;
    while (from >= 0 && !walk.canMake(moves.get(from))) {
      from--;
    }
    if (from < 0 || moves.size() - from > MAX_SHORTCUT) {
      return false;
    }
    log.replay();
    for (Pair<Step> move : moves.subList(from, moves.size())) {
      if (!inTime() || !walk.canMake(move)) {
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
    List<Route> routes = task.nearestHome("").routes().all();
    int last = frontier.isWorthAFreshStart(task) ? routes.size() : 0;
    for (int attempt = 0; attempt <= last && inTime(); attempt++) {
      // The last try repeats the direct route, which the state of the old flow may have spoilt.
      Route route = routes.get(attempt % routes.size());
      boolean afresh = attempt > 0 || walk.isOver() || walk.divergence.isDividedForGood();
      Detour detour = new Detour(route, afresh);
      Candidates there = inVain.get(detour);
      if (there != null && there.of(task).isEmpty()) {
        continue;
      }
      if (afresh) {
        restart();
      }
      log.replay();
      for (Pair<Step> move : route.moves()) {
        if (!inTime() || walk.make(move).sides().equals(move.sides()) || walk.isOver()) {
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

  void restart() {
    walk.close();
    walk = new Walk(app, setup, log, frontier);
  }
}
