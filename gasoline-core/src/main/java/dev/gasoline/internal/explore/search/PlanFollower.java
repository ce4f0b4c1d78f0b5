package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.UploadPaths;
import dev.gasoline.report.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Does to the preview what was done to a stored baseline. */
final class PlanFollower {
  private static final String NEEDS_SECRET = "it needs a secret, which a baseline does not store";

  /** How many of the baseline's pages are tried as the one that its sign-in led to. */
  private static final int MAX_LANDINGS = 3;

  private final Search search;
  private final CheckSetup setup;
  private final SearchLog log;
  private final Frontier frontier;
  private final Explorer explorer;
  private final Baseline stored;
  private final String start;
  private boolean outOfActions;

  PlanFollower(Search search, Explorer explorer, Baseline stored) {
    this.search = search;
    setup = search.setup;
    log = search.log;
    frontier = search.frontier;
    this.explorer = explorer;
    this.stored = stored;
    start = setup.starts().get(Side.PREVIEW);
  }

  void follow() {
    List<List<Plan.Visit>> flows = stored.plan().flows();
    for (int index = 0; index < flows.size(); index++) {
      List<Plan.Visit> visits = flows.get(index);
      Optional<Plan.PassedFlow> written = writtenFlowAt(index);
      if (stored.plan().isByHand()) {
        followByHand(visits);
      } else if (written.isPresent()) {
        int own = Math.min(written.get().visits(), visits.size());
        check(written.get(), visits.subList(0, own));
        makeAll(visits.subList(own, visits.size()));
      } else {
        makeAll(visits);
      }
      if (mayGoOn() || writtenFlowAt(index + 1).isPresent()) {
        explorer.close();
      }
    }
  }

  private boolean mayGoOn() {
    return !outOfActions && search.inTime();
  }

  /** A flow that has been taken out of the settings no longer has to end well. */
  private Optional<Plan.PassedFlow> writtenFlowAt(int index) {
    return Stream.ofNullable(stored.plan().passed())
        .flatMap(List::stream)
        .filter(flow -> flow.flow() == index && flowNamed(flow.name()).isPresent())
        .findFirst();
  }

  private Optional<Flow> flowNamed(String name) {
    return setup.leads().flows().stream()
        .filter(flow -> setup.redactor().pageText(flow.name()).equals(name))
        .findFirst();
  }

  private void check(Plan.PassedFlow flow, List<Plan.Visit> visits) {
    FlowRun run = new FlowRun(flowNamed(flow.name()).orElseThrow(), setup, log, explorer.walk());
    for (int i = 0; i < visits.size() && !run.going().isEmpty(); i++) {
      Step step = visits.get(i).step();
      String name = "the step '" + String.join(", ", step.describe()) + "'";
      if (!search.inTime()) {
        run.leaveOff(Side.PREVIEW, name, "the time for exploring ran out");
        log.incomplete(FlowChecks.NO_TIME);
        break;
      } else if (needsSecret(step)) {
        run.leaveOff(Side.PREVIEW, name, NEEDS_SECRET);
        break;
      } else if (Move.of(step).stream().anyMatch(this::lacksItsInput)) {
        run.leaveOff(Side.PREVIEW, name, "a variable or a file that it needs is missing");
        break;
      }
      if (step instanceof Step.Use use) {
        run.await(side -> offers(use.control()));
      }
      Optional<Obstacle> problem = run.isOver() ? Optional.empty() : make(visits.get(i), false);
      run.made(name, new Pair<>(null, problem.orElse(null)), null);
      for (Plan.AwaitedText wait : flow.waits()) {
        if (wait.after() == i + 1 && !run.going().isEmpty() && !wait.text().contains(Text.MASK)) {
          run.waitFor("the step 'wait for \"" + wait.text() + "\"'", wait.text());
        }
      }
    }
    run.finish();
    run.regression()
        .ifPresent(
            failure ->
                log.flowResults.add(
                    failure.judged(Status.NEW, "It ended well on the stored baseline.")));
  }

  private boolean lacksItsInput(Move move) {
    return move.kind() == Move.Kind.UPLOAD
        ? UploadPaths.find(setup.project(), move.value()).isEmpty()
        : move.kind() != Move.Kind.OPEN
            && setup.credentials().lead().filledIn(move.value()).contains("${");
  }

  /** What follows a step that cannot be made is left out, up to the next page that is opened. */
  private void makeAll(List<Plan.Visit> visits) {
    boolean lost = false;
    for (Plan.Visit visit : visits) {
      if (!mayGoOn()) {
        return;
      }
      Step step = visit.step();
      if (step instanceof Step.Open open) {
        lost = needsSecret(step) || !setup.mayOpen(pathOf(open));
        if (lost) {
          log.found.unchecked(
              Urls.origin(start) + pathOf(open),
              needsSecret(step) ? NEEDS_SECRET : Obstacle.DOUBTFUL_LINK.reason());
        }
      } else if (!lost && step instanceof Step.Use use && needsSecret(step)) {
        log.skipped(explorer.walk().candidates().page(), use.control(), NEEDS_SECRET);
        lost = true;
      }
      if (!lost) {
        make(visit, true);
      }
    }
  }

  /**
   * The check's own credentials stand in for the first password. Any other secret ends the steps.
   */
  private void followByHand(List<Plan.Visit> visits) {
    int made = 0;
    int secret = nextSecret(visits, made);
    makeAll(visits.subList(made, secret));
    if (secret < visits.size()
        && setup.credentials().get(Side.PREVIEW).isTheApps()
        && isSignIn(visits.get(secret).step())) {
      made = secret + 1;
      goWhereTheSignInLed(visits.stream().skip(made).findFirst().map(Plan.Visit::step));
      secret = nextSecret(visits, made);
      makeAll(visits.subList(made, secret));
    }
    if (secret < visits.size()) {
      int left = visits.size() - secret;
      String account =
          "The baseline's steps were left off after "
              + Text.count(log.actions(), "action")
              + ", at one that needs a secret.";
      log.reached(account);
      if (left > log.actions()) {
        log.incomplete(
            account
                + " If that is a sign-in, give login steps under preview.auth in gasoline.json, and the check goes on from there.");
      }
    }
  }

  private int nextSecret(List<Plan.Visit> visits, int from) {
    return IntStream.range(from, visits.size())
        .filter(i -> needsSecret(visits.get(i).step()))
        .findFirst()
        .orElse(visits.size());
  }

  private boolean needsSecret(Step step) {
    return step instanceof Step.Open open
        ? pathOf(open).contains(Text.MASK)
        : step instanceof Step.Use use
            && use.entries().stream().anyMatch(entry -> entry.value().contains(Text.MASK));
  }

  /** Whether each secret goes into a password field, or one that a signed-in page no longer has. */
  private boolean isSignIn(Step step) {
    return step instanceof Step.Use use
        && use.entries().stream()
            .filter(entry -> entry.value().contains(Text.MASK))
            .allMatch(
                entry ->
                    find(entry.field())
                        .map(field -> field.input().type().equals("password"))
                        .orElse(true));
  }

  /** A plan does not say where a step led, so the baseline's pages are tried in their order. */
  private void goWhereTheSignInLed(Optional<Step> next) {
    Optional<Control> wanted =
        next.filter(Step.Use.class::isInstance).map(step -> ((Step.Use) step).control());
    Stream<String> unvisited =
        stored
            .snapshot()
            .events(NavigationEvent.class)
            .map(Event::stamp)
            .sorted(Comparator.comparingLong(Stamp::time))
            .map(Stamp::page)
            .filter(
                url ->
                    Urls.origin(url).equals(Urls.origin(stored.url()))
                        && !log.hasPage(setup.sites().page(url)))
            .map(url -> setup.sites().pathOn(start, url))
            .filter(setup::mayOpen)
            .limit(MAX_LANDINGS);
    for (String path : Stream.concat(unvisited, Stream.of(Urls.path(start))).toList()) {
      if (wanted.filter(this::offers).isPresent()) {
        return;
      }
      explorer.open(new Pair<>(null, path));
      if (wanted.isEmpty()) {
        return;
      }
    }
  }

  private boolean offers(Control control) {
    return find(control).isPresent();
  }

  private Optional<PageControl> find(Control control) {
    return explorer.walk().pages().on(Side.PREVIEW).flatMap(page -> page.find(control));
  }

  private String pathOf(Step.Open open) {
    return open.path().equals(Urls.path(stored.url()))
        ? Urls.path(start)
        : setup.sites().pathOn(start, Urls.origin(stored.url()) + open.path());
  }

  /**
   * Empty if the step was done, otherwise why not. A written flow's steps do not count as actions.
   */
  private Optional<Obstacle> make(Plan.Visit visit, boolean counts) {
    if (visit.step() instanceof Step.Use use) {
      return use(use, visit, counts);
    }
    Step step = visit.step() instanceof Step.Open open ? new Step.Open(pathOf(open)) : visit.step();
    return explorer
        .walk()
        .make(new Pair<>(null, step), "", new ExpectedBehavior(visit, false))
        .on(Side.PREVIEW);
  }

  /** A control that the plan repeats counts as one action. */
  private Optional<Obstacle> use(Step.Use use, Plan.Visit visit, boolean counts) {
    Walk walk = explorer.walk();
    String page = walk.candidates().page();
    Pair<PageControl> found = new Pair<>(null, find(use.control()).orElse(null));
    if (!found.has(Side.PREVIEW)) {
      log.skipped(page, use.control(), Explorer.BASELINE_ONLY);
      Set<String> offered = Set.copyOf(stored.plan().offered());
      boolean nothingInItsPlace =
          !page.isEmpty()
              && walk.candidates().byKey().values().stream()
                  .allMatch(offer -> offer.isAmong(offered, page));
      if (nothingInItsPlace && visit.seen().contains(Plan.Seen.FIXTURE)) {
        walk.make(new Pair<>(null, use), page, new ExpectedBehavior(visit, true));
      }
      return Optional.of(Obstacle.ABSENT);
    } else if (!frontier.mayUse(page, found)) {
      return setup.refusal(found);
    } else if (frontier.settle(page, found.lead(), use.gesture()) && counts) {
      if (!search.hasActionsLeft()) {
        search.noteActionBound();
        outOfActions = true;
        return Optional.of(new Obstacle("a bound was reached first"));
      }
      log.action();
    }
    Optional<Obstacle> problem =
        walk.make(new Pair<>(null, use), page, new ExpectedBehavior(visit, false)).on(Side.PREVIEW);
    problem.ifPresent(reason -> log.skipped(page, use.control(), "on the preview, " + reason));
    return problem;
  }
}
