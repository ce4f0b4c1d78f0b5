package dev.gasoline.internal.explore.search;

import static java.util.Objects.requireNonNull;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.page.ActionWords;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.store.Bounds;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The screens seen so far, and the controls on them that are still to be used. */
final class Frontier {
  /** How often a link is followed again because the state behind it has changed. */
  private static final int REVISITS = 2;

  /** What tells one screen from another. */
  private record Look(String page, Set<Side> sides, Set<String> controls) {}

  /** Where a move has led, and whether any has led there before. */
  record Arrival(Screen screen, boolean isFirst) {
    boolean isNews() {
      return isFirst && screen.isNews;
    }
  }

  final KnownPages pages;
  private final CheckSetup setup;
  private final Bounds bounds;
  private final SearchLog log;
  private final Map<Look, Screen> screens = new LinkedHashMap<>();
  private final Map<String, Task> tasks = new LinkedHashMap<>();
  private final Novelty novelty = new Novelty();

  /** Controls that a stored baseline had. Its plan decides whether they are used. */
  private final Set<String> settled;

  private final Set<String> usedByPlan = new HashSet<>();

  /** The pages whose controls may be used. A journey may pass through others. */
  private final Set<String> inScope = new HashSet<>();

  Frontier(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    bounds = setup.bounds();
    pages = new KnownPages(setup);
    settled = new HashSet<>(setup.stored() == null ? List.of() : setup.stored().plan().offered());
  }

  /**
   * Takes in where a move led. Empty if that page is not to be explored.
   *
   * @param led whether the user's paths or flows led there
   */
  Optional<Arrival> see(
      Candidates here, Pair<String> urls, ScreenRoutes routes, String cameFrom, boolean led) {
    String page = here.page();
    Set<Side> sides = urls.sides();
    if (setup.isInScope(urls.lead())
        || setup.isNamed(setup.starts().get(urls.leadSide()), Urls.path(urls.lead()))) {
      inScope.add(page);
    }
    here.byKey().values().stream()
        .filter(offer -> offer.found().has(Side.PREVIEW))
        .forEach(
            offer -> log.offered(Candidates.name(page, offer.found().lead(), offer.approach())));
    boolean isKnown =
        screens.keySet().stream()
            .anyMatch(look -> look.page.equals(page) && look.sides.containsAll(sides));
    Optional<String> bound = pages.admit(here, cameFrom, led);
    if (bound.isPresent()) {
      log.reached(bound.get());
      return Optional.empty();
    }
    Look look = new Look(page, sides, here.mainKeys());
    Screen known = screens.get(look);
    boolean hasNews =
        look.controls.stream()
            .anyMatch(key -> isNews(key, here.get(key)) && !isRenamed(page, here.get(key)));
    Screen screen = known != null ? known : new Screen(page, routes, sides, !isKnown || hasNews);
    if (known == null) {
      screens.put(look, screen);
      log.screen();
    }
    here.byKey()
        .forEach(
            (key, offer) -> {
              if (known == null || isNews(key, offer)) {
                offer(new Task.Home(screen, routes), key, offer);
              }
            });
    return Optional.of(new Arrival(screen, known == null));
  }

  /** A control that one side alone seemed to have is new again once both show it. */
  private boolean isNews(String key, Candidate offer) {
    Task known = tasks.get(key);
    return known == null || offer.found().sides().size() > known.found.sides().size();
  }

  /** "Show" that has turned into "Hide" is nothing new. */
  private boolean isRenamed(String page, Candidate offer) {
    String place = offer.control().selectors().css();
    return tasks.values().stream()
        .anyMatch(
            task ->
                task.wasUsed
                    && task.approach == offer.approach()
                    && !task.isLink()
                    && task.page().equals(page)
                    && task.form.equals(offer.form())
                    && task.control().selectors().css().equals(place));
  }

  void offer(Task.Home home, String key, Candidate offer) {
    if (isNews(key, offer)) {
      Task task = new Task(key, offer, home.screen().page);
      task.done =
          offer.isAmong(settled, home.screen().page)
              || !mayUse(home.screen().page, offer.found())
              || !staysInScope(offer.found().lead())
              || !(task.isLink() || inScope.contains(home.screen().page))
              || offer.approach() == Approach.AGAIN
              || (task.sample > 0 && !isSampleDue(task));
      task.isRenamed =
          !task.isLink()
              && isRenamed(home.screen().page, offer)
              && ActionWords.commandOf(task.control().selectors().name()).isEmpty();
      task.leadsToOwnRecord =
          task.isLink() && log.ownRecords.creationOf(offer.found().lead()).isPresent();
      tasks.put(key, task);
      novelty.found(task);
    }
    Task task = requireNonNull(tasks.get(key));
    if (offer.found().sides().equals(task.found.sides())) {
      task.homes.add(home);
    }
  }

  private boolean staysInScope(PageControl found) {
    boolean stays = found.url().isEmpty() || setup.isInScope(found.url());
    if (!stays) {
      log.found.unchecked(found.url(), FoundPages.OUT_OF_SCOPE);
    }
    return stays;
  }

  /** The second link of a template is always followed. See {@link #finished} for the others. */
  private boolean isSampleDue(Task task) {
    return task.sample == 1 && setup.stored() == null;
  }

  /** The sides have left a page, and with it the effects that a second press could undo. */
  void leftPage(String page) {
    tasks.values().stream()
        .filter(task -> task.approach == Approach.AGAIN && task.page().equals(page))
        .forEach(task -> task.done = true);
  }

  /** Takes in what a task's move did, after which the sides are {@code here}. */
  void finished(Task task, LoggedMove move, Candidates here, ScreenRoutes routes) {
    Optional<Observation> seen = move.seen().on(Side.PREVIEW).filter(Observation::reachedAPage);
    boolean leftPage = move.seen().lead().moved();
    novelty.sawEffect(task, leftPage || seen.filter(Observation::showedSomething).isPresent());
    if (task.sample > 0 && !pages.isLike(task.control().href(), here)) {
      // These siblings lead to different things, so one more is tried.
      Optional.ofNullable(tasks.get(Candidates.keyOfSample(task.name, task.sample + 1)))
          .filter(next -> mayUse(next.page(), next.found) && staysInScope(next.found.lead()))
          .ifPresent(next -> next.done = false);
    } else if (!leftPage
        && task.approach == Approach.USE
        && seen.filter(Observation::changedPage).isPresent()
        && !task.risky
        && setup.stored() == null) {
      Screen screen = task.homes.get(task.homes.size() - 1).screen();
      Task again =
          tasks.get(Candidates.key(screen.page, task.found.lead(), Approach.AGAIN) + task.form);
      if (again != null) {
        again.done = false;
        again.homes.add(0, new Task.Home(screen, routes));
      }
    }
  }

  /** Whether every side permits a control, under either side's wording. A refusal is noted. */
  boolean mayUse(String page, Pair<PageControl> found) {
    Optional<Obstacle> refusal = setup.refusal(found);
    refusal.ifPresent(reason -> log.skipped(page, found.lead().control(), reason.reason()));
    if (refusal.isPresent() && !found.lead().url().isEmpty()) {
      log.found.unchecked(found.lead().url(), "its link was left alone: " + refusal.get());
      log.shallowRun.leftAlone(found.lead());
    }
    return refusal.isEmpty();
  }

  /** A link whose text changed with an action, as a cart's count does, leads somewhere new. */
  void reviveChangedLinks(Candidates before, Candidates after) {
    Function<Candidate, String> name = offer -> offer.control().selectors().name();
    after
        .byKey()
        .forEach(
            (key, found) -> {
              Task task = tasks.get(key);
              boolean changed =
                  Optional.ofNullable(before.byKey().get(key))
                      .map(earlier -> !name.apply(earlier).equals(name.apply(found)))
                      // The navigation comes back whenever a dialog closes.
                      .orElse(!found.found().lead().framing());
              if (task != null
                  && task.isLink()
                  && task.wasUsed
                  && task.done
                  && task.sample == 0
                  && !task.risky
                  && changed
                  && task.revisits < REVISITS) {
                task.done = false;
                task.revisits++;
              }
            });
  }

  /** A stored plan uses this control, whatever its wording is now. True the first time. */
  boolean settle(String page, PageControl found, Gesture gesture) {
    for (Approach approach : Approach.values()) {
      settled.add(Candidates.name(page, found, approach));
    }
    tasks.values().forEach(task -> task.done |= settled.contains(task.name));
    return usedByPlan.add(gesture + Candidates.name(page, found, Approach.USE));
  }

  /**
   * The best task to do next. Risky controls use up state that others need, so they come only when
   * asked for.
   *
   * @param broughtUp the screen that the last action has brought up on its own page, if any
   */
  Optional<Task> next(Candidates here, @Nullable Screen broughtUp, boolean risky) {
    List<Task> open =
        open()
            .filter(task -> (risky || !task.risky) && boundOn(task).isEmpty())
            .filter(task -> isWorthGoingTo(task) || here.of(task).isPresent())
            .toList();
    // A page that has not been seen will bring tasks of its own.
    long work =
        open.size() + bounds.actionsPerPage() * open.stream().filter(pages::leadsToNewPage).count();
    double actionsPerTask = (bounds.actions() - log.actions()) / Math.max(1.0, (double) work);
    Priority priority = new Priority(pages, novelty, here, broughtUp, actionsPerTask);
    return open.stream()
        .map(task -> Map.entry(task, priority.of(task)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** Going back takes several moves, and often fresh contexts. */
  private boolean isWorthGoingTo(Task task) {
    return task.approach != Approach.AGAIN && (task.isLink() || !novelty.isLikeTheTried(task));
  }

  /** Whether to try again in fresh contexts if the direct way back to it fails. */
  boolean isWorthAFreshStart(Task task) {
    return !task.approach.isMinor() && task.sample == 0 && !novelty.isRepeat(task);
  }

  private Stream<Task> open() {
    return tasks.values().stream().filter(task -> !task.done && !novelty.isSpent(task));
  }

  /** The sentence for the bound that keeps a task from being done, if one does. */
  private Optional<String> boundOn(Task task) {
    if (pages.leadsToNewPage(task)) {
      return pages.boundAt(1 + pages.depthOf(task));
    }
    return task.homes.stream().anyMatch(home -> hasRoom(home.screen()))
        ? Optional.empty()
        : Optional.of(
            "Reached the bound of "
                + Text.count(bounds.actionsPerPage(), "action")
                + " on a screen (--max-actions-per-page).");
  }

  private boolean hasRoom(Screen screen) {
    return screen.actions < bounds.actionsPerPage();
  }

  /**
   * Counts a task as done, against the newest screen that offers it and has room. A link to a new
   * page needs no room, since a page full of buttons must not hide the rest of the site.
   */
  void countAction(Task task, String page) {
    task.wasUsed = true;
    log.action();
    novelty.used(task);
    pages.spendActionOn(task.isLink() ? task.control().href() : page);
    task.homes.stream()
        .map(Task.Home::screen)
        .filter(screen -> hasRoom(screen) && !pages.leadsToNewPage(task))
        .reduce((one, next) -> next.page.equals(page) || !one.page.equals(page) ? next : one)
        .ifPresent(screen -> screen.actions++);
  }

  /** The screens that showed something new. */
  List<Screen> screens() {
    return screens.values().stream().filter(screen -> screen.isNews).toList();
  }

  /** The first screen of each page. */
  List<Screen> firstScreens() {
    Set<String> seen = new HashSet<>();
    return screens().stream().filter(screen -> seen.add(screen.page)).toList();
  }

  /**
   * Notes the tasks that are left and the bounds on them, and says whether any has no such bound.
   */
  boolean noteBounds() {
    List<Task> left = open().filter(task -> !task.approach.isMinor()).toList();
    for (Task task : left) {
      Optional<String> bound = boundOn(task);
      bound.ifPresent(log::reached);
      if (!task.isLink()) {
        log.skipped(
            task.page(),
            task.control(),
            bound.isPresent() || isWorthGoingTo(task)
                ? "a bound was reached first"
                : "others like it were tried");
      }
    }
    return left.stream().anyMatch(task -> isWorthGoingTo(task) && boundOn(task).isEmpty());
  }
}
