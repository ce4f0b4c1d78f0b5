package dev.gasoline.explore.search;

import static java.util.Objects.requireNonNull;

import dev.gasoline.explore.page.Approach;
import dev.gasoline.explore.page.ControlWords;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.explore.page.Obstacle;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.internal.Text;
import dev.gasoline.plan.Gesture;
import dev.gasoline.store.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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

  private final Setup setup;
  private final Bounds bounds;
  private final SearchLog log;
  private final List<Screen> screens = new ArrayList<>();
  private final Map<String, Task> tasks = new LinkedHashMap<>();
  private final Map<String, Integer> depthOf = new HashMap<>();

  /** The least depth that a link promises each page. */
  private final Map<String, Integer> linkedAt = new HashMap<>();

  private final Novelty novelty = new Novelty();
  private final ScreenVariants variants = new ScreenVariants();

  /** Controls that a stored baseline had. Its plan decides whether they are used. */
  private final Set<String> settled;

  private final Set<String> usedByPlan = new HashSet<>();

  /** The task that was done last, until the next move is in. */
  private @Nullable Task latest;

  Frontier(Setup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    bounds = setup.bounds();
    settled = new HashSet<>(setup.stored() == null ? List.of() : setup.stored().plan().offered());
  }

  /** Takes in where a move led, and says whether that is a new screen. */
  boolean see(Candidates candidates, Set<Side> sides, ScreenRoutes routes, String cameFrom) {
    boolean isNew = admit(candidates, sides, routes, cameFrom);
    if (isNew || screens.stream().anyMatch(screen -> screen.page.equals(candidates.page()))) {
      variants.arrive(candidates, sides, routes, isNew);
    } else {
      variants.leave();
    }
    return isNew;
  }

  private boolean admit(
      Candidates candidates, Set<Side> sides, ScreenRoutes routes, String cameFrom) {
    String page = candidates.page();
    int walked =
        cameFrom.isEmpty() ? depthOf.getOrDefault(page, 0) : depthOf.getOrDefault(cameFrom, 0) + 1;
    // A menu's last page is no deeper for being visited after the others.
    int depth =
        depthOf.merge(page, Math.min(walked, linkedAt.getOrDefault(page, walked)), Math::min);
    candidates
        .byKey()
        .values()
        .forEach(offer -> linkedAt.merge(offer.control().href(), depth + 1, Math::min));
    candidates.byKey().values().stream()
        .filter(offer -> offer.found().has(Side.PREVIEW))
        .forEach(
            offer -> log.offered(Candidates.name(page, offer.found().lead(), offer.approach())));
    Optional<Screen> known =
        screens.stream()
            .filter(screen -> screen.page.equals(page) && screen.sides.containsAll(sides))
            .reduce((earlier, later) -> later);
    Map<String, Candidate> news = new LinkedHashMap<>(candidates.byKey());
    news.entrySet().removeIf(offer -> !isNews(offer.getKey(), offer.getValue()));
    if (known.isPresent()
        && news.values().stream()
            .allMatch(offer -> offer.approach().isMinor() || isRenamed(page, offer))) {
      news.forEach((key, offer) -> offer(new Task.Home(known.get(), routes), key, offer));
      return false;
    }
    if (depth > bounds.depth()) {
      log.reached(depthBound());
      return false;
    }
    if (screens.size() + (known.isPresent() ? keptForPages() : 0) >= bounds.pages()) {
      log.reached(pageBound());
      return false;
    }
    addScreen(candidates, sides, routes);
    return true;
  }

  private Screen addScreen(Candidates candidates, Set<Side> sides, ScreenRoutes routes) {
    Screen screen = new Screen(screens.size(), candidates.page(), routes, sides);
    screens.add(screen);
    log.screen();
    candidates.byKey().forEach((key, offer) -> offer(new Task.Home(screen, routes), key, offer));
    return screen;
  }

  /** Counts one more screen, if that leaves an action for a task. Says whether it did. */
  boolean makeRoom() {
    Optional<ScreenVariants.Variant> taken =
        open()
            .filter(task -> screens.size() < bounds.pages() && !task.approach.isMinor())
            .filter(task -> !hasRoomFor(task) && !leadsToNewPage(task) && isWorthGoingTo(task))
            .flatMap(task -> variants.bestFor(task, bounds.actionsPerPage()).stream())
            .findFirst();
    taken.ifPresent(
        variant -> {
          variants.count(variant);
          Screen screen = addScreen(variant.candidates(), variant.sides(), variant.routes());
          variant.payers().stream()
              .limit(bounds.actionsPerPage())
              .forEach(
                  payer -> {
                    payer.actions--;
                    screen.actions++;
                  });
        });
    return taken.isPresent();
  }

  /** A control that one side alone seemed to have is new again once both show it. */
  private boolean isNews(String key, Candidate offer) {
    Task known = tasks.get(key);
    return known == null || offer.found().sides().size() > known.found.sides().size();
  }

  /** "Show" that has turned into "Hide" makes no new screen. */
  private boolean isRenamed(String page, Candidate offer) {
    String place = offer.control().selectors().css();
    return tasks.values().stream()
        .anyMatch(
            task ->
                task.done
                    && !task.isLink()
                    && task.homes.get(0).screen().page.equals(page)
                    && task.control().selectors().css().equals(place));
  }

  private void offer(Task.Home home, String key, Candidate offer) {
    if (isNews(key, offer)) {
      Task task = new Task(key, offer, home.screen().page);
      task.done =
          settled.contains(task.name)
              || !mayUse(home.screen().page, offer.found())
              || offer.approach() == Approach.AGAIN;
      tasks.put(key, task);
      novelty.found(task);
    }
    Task task = requireNonNull(tasks.get(key));
    if (offer.found().sides().equals(task.found.sides())) {
      task.homes.add(home);
    }
  }

  /** Takes a move in. A second press is worth making only while the first one's effect stands. */
  void moved(boolean leftPage, Optional<Observation> seen, ScreenRoutes routes) {
    boolean changedPage = seen.filter(Observation::changedPage).isPresent();
    Task done = latest;
    latest = null;
    if (done != null) {
      novelty.sawEffect(done, leftPage || seen.filter(Observation::showedSomething).isPresent());
    }
    if (leftPage) {
      tasks.values().stream()
          .filter(task -> task.approach == Approach.AGAIN)
          .forEach(task -> task.done = true);
    } else if (done != null
        && done.approach == Approach.USE
        && changedPage
        && !done.risky
        && setup.stored() == null) {
      Screen screen = done.homes.get(done.homes.size() - 1).screen();
      Task again = tasks.get(Candidates.key(screen.page, done.found.lead(), Approach.AGAIN));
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

  /** The states of the first pages must not use up the whole bound. */
  private int keptForPages() {
    return Math.max(0, Math.min(pagesAhead(), bounds.pages() / 2 - depthOf.size()));
  }

  private int pagesAhead() {
    return (int)
        tasks.values().stream()
            .filter(task -> !task.done && leadsToNewPage(task) && boundOn(task).isEmpty())
            .count();
  }

  private boolean leadsToNewPage(Task task) {
    return task.isLink() && !depthOf.containsKey(task.control().href());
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
                  !Optional.ofNullable(before.byKey().get(key))
                      .map(name)
                      .equals(Optional.of(name.apply(found)));
              if (task != null
                  && task.isLink()
                  && task.done
                  && !task.risky
                  && changed
                  && task.revisits < REVISITS
                  && !settled.contains(task.name)) {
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
   * The best task to do next: what is on this page before its links, the newest screen first. Risky
   * controls use up state that others need, so they come only when asked for.
   */
  Optional<Task> next(Candidates here, boolean risky) {
    // The last actions go to the pages that have not been seen at all.
    boolean lastCall =
        bounds.actions() - log.actions() <= Math.min(pagesAhead(), bounds.pages() - screens.size());
    return open()
        .filter(task -> (risky || !task.risky) && boundOn(task).isEmpty())
        .filter(task -> isWorthGoingTo(task) || here.of(task).isPresent())
        .min(
            Comparator.comparing((Task task) -> !task.found.has(Side.PREVIEW))
                .thenComparing(
                    task -> !(ControlWords.consents(task.control()) && here.of(task).isPresent()))
                .thenComparing(task -> !(lastCall && leadsToNewPage(task)))
                .thenComparing(novelty::isFamiliar)
                .thenComparing(task -> here.of(task).isEmpty() && task.approach.isMinor())
                .thenComparing(task -> here.of(task).isEmpty())
                .thenComparing(this::rank)
                .thenComparing(task -> -task.homes.get(0).screen().index)
                .thenComparing(novelty::staleness)
                .thenComparing(novelty::uses)
                .thenComparing(task -> task.found.lead().fields().isEmpty()));
  }

  /** Going back takes several moves, and often fresh contexts. */
  private boolean isWorthGoingTo(Task task) {
    return task.approach != Approach.AGAIN && (task.isLink() || !novelty.isLikeTheTried(task));
  }

  /** Whether to try again in fresh contexts if the direct way back to it fails. */
  boolean isWorthAFreshStart(Task task) {
    return !task.approach.isMinor() && !novelty.isRepeat(task);
  }

  private Stream<Task> open() {
    return tasks.values().stream().filter(task -> !task.done && !novelty.isSpent(task));
  }

  /** What takes other controls away comes after them. */
  private int rank(Task task) {
    if (task.isLink()) {
      return leadsToNewPage(task) || task.revisits > 0 ? 4 : 5;
    } else if (task.approach == Approach.AGAIN || task.overwrites()) {
      return 3;
    } else if (task.approach.isMinor() || novelty.isRepeat(task)) {
      return 1;
    }
    return ControlWords.dismisses(task.control()) ? 2 : 0;
  }

  /** Whether a page that no link has led to is new, and the bound leaves room for it. */
  boolean hasRoomForPage(String page) {
    return !depthOf.containsKey(page) && screens.size() < bounds.pages();
  }

  /** Whether a screen that offers the task has an action left for it. */
  boolean hasRoomFor(Task task) {
    return task.homes.stream().anyMatch(home -> home.screen().actions < bounds.actionsPerPage());
  }

  /** The sentence for the bound that keeps a task from being done, if one does. */
  private Optional<String> boundOn(Task task) {
    if (!leadsToNewPage(task)) {
      return hasRoomFor(task)
          ? Optional.empty()
          : Optional.of(
              "Reached the bound of "
                  + Text.count(bounds.actionsPerPage(), "action")
                  + " on a screen (--max-actions-per-page).");
    } else if (screens.size() >= bounds.pages()) {
      return Optional.of(pageBound());
    }
    boolean tooDeep =
        task.homes.stream()
            .allMatch(home -> depthOf.getOrDefault(home.screen().page, 0) >= bounds.depth());
    return tooDeep ? Optional.of(depthBound()) : Optional.empty();
  }

  private String depthBound() {
    return "Reached the bound of depth " + bounds.depth() + " (--max-depth).";
  }

  private String pageBound() {
    return "Reached the bound of "
        + Text.count(bounds.pages(), "screen")
        + " (--max-pages). A page has a screen for each set of controls that it shows.";
  }

  /** Counts a task as done, against a screen that has room; one of this page if there is one. */
  void charge(Task task, String page) {
    task.done = true;
    log.action();
    novelty.used(task);
    latest = task;
    task.homes.stream()
        .map(Task.Home::screen)
        .filter(screen -> screen.actions < bounds.actionsPerPage())
        .min(
            Comparator.comparing((Screen screen) -> !screen.page.equals(page))
                .thenComparing(this::demandOn))
        .ifPresent(
            screen -> {
              screen.actions++;
              variants.paidBy(screen);
            });
  }

  /** The actions that a screen has paid for, and those that no other screen can pay for. */
  private long demandOn(Screen screen) {
    return screen.actions
        + open()
            .filter(
                task ->
                    !task.approach.isMinor()
                        && task.homes.stream().allMatch(home -> home.screen().equals(screen)))
            .count();
  }

  List<Screen> screens() {
    return screens;
  }

  /** The first screen of each page. */
  List<Screen> pages() {
    Set<String> seen = new HashSet<>();
    return screens.stream().filter(screen -> seen.add(screen.page)).toList();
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
            task.homes.get(0).screen().page,
            task.control(),
            bound.isPresent() || isWorthGoingTo(task)
                ? "a bound was reached first"
                : "others like it were tried");
      }
    }
    return left.stream().anyMatch(task -> isWorthGoingTo(task) && boundOn(task).isEmpty());
  }
}
