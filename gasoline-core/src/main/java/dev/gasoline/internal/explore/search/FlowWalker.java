package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.WrittenSteps;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.TemplateText;
import dev.gasoline.internal.project.UploadPaths;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes a written flow on both sides, as moves that can be replayed and stored. */
final class FlowWalker {
  private static final Obstacle NO_PAGE = new Obstacle("no page is shown");

  private final CheckSetup setup;
  private final Walk walk;
  private final Flow flow;
  private final Set<Side> sides;
  private final FlowRun run;

  /** The walk must be a new one. Only {@code sides} make the flow. */
  FlowWalker(CheckSetup setup, SearchLog log, Walk walk, Flow flow, Set<Side> sides) {
    this.setup = setup;
    this.walk = walk;
    this.flow = flow;
    this.sides = sides;
    run = new FlowRun(flow, setup, log, walk);
    setup.starts().sides().stream()
        .filter(side -> !sides.contains(side))
        .forEach(side -> run.leaveOff(side, "the first page", "it was left out"));
    walk.trustToRead(flow.readOnly());
  }

  /** Goes on for as long as one side can. */
  FlowRun make() {
    if (!flow.signIn().isEmpty()
        && setup.isSignedIn()
        && !setup.credentials().values().allMatch(SideCredentials::isTheApps)) {
      run.going()
          .forEach(
              side ->
                  run.leaveOff(side, "the sign-in", "only one side has credentials of its own"));
    } else if (!setup.isSignedIn()) {
      followAll(flow.signIn(), "sign-in step ");
    }
    followAll(flow.steps(), "step ");
    return run;
  }

  private void followAll(List<Instruction> steps, String noun) {
    for (int i = 0; i < steps.size() && !run.going().isEmpty(); i++) {
      if (walk.moves().isEmpty() && !(steps.get(i) instanceof Instruction.Open)) {
        open("the first page", setup.starts().map((side, start) -> Urls.path(start)));
      }
      follow(noun + (i + 1) + " (" + steps.get(i).describe() + ")", steps.get(i));
    }
  }

  private void follow(String name, Instruction step) {
    Optional<String> reason = reasonToStopAt(step);
    if (reason.isPresent()) {
      run.going().forEach(side -> run.leaveOff(side, name, reason.get()));
    } else if (step instanceof Instruction.Open open) {
      open(name, setup.pathOnEach(open.path()));
    } else if (step instanceof Instruction.WaitFor wait) {
      run.waitFor(name, wait.text());
    } else {
      act(name, step);
    }
  }

  /** Why the check itself cannot make a step. */
  private Optional<String> reasonToStopAt(Instruction step) {
    if (step instanceof Instruction.Upload upload) {
      return Optional.of("the project has no such file")
          .filter(why -> UploadPaths.find(setup.project(), upload.file()).isEmpty());
    }
    if (step instanceof Instruction.Open open && flow.isJourney()) {
      boolean endsSession = setup.isSignedIn() && ControlWords.signsOut(open.path());
      return Optional.of("its address may do more than show a page (see preview.paths)")
          .filter(why -> endsSession || !setup.mayOpen(open.path()));
    }
    if (!(step instanceof Instruction.Fill fill)) {
      return Optional.empty();
    }
    if (flow.isJourney()
        && setup.isSignedIn()
        && walk.pages().values().anyMatch(page -> page.isLoginWall(false))) {
      return Optional.of("a second sign-in could end the check's own session");
    }
    return setup
        .credentials()
        .lead()
        .unset(fill.value())
        .map(variable -> "the environment variable " + variable + " is not set");
  }

  private void open(String name, Pair<String> paths) {
    Pair<Obstacle> problems = make(paths.map((side, path) -> new Step.Open(path)));
    run.made(
        name,
        paths.map(
            (side, path) -> problems.on(side).orElse(walk.pages().has(side) ? null : NO_PAGE)),
        null);
  }

  private void act(String name, Instruction step) {
    run.await(side -> stepsFor(step).on(side).filter(own -> isOffered(own, side)).isPresent());
    if (walk.isOver()) {
      run.made(name, Pair.none(), null);
      return;
    }
    Pair<Step> move = stepsFor(step);
    Pair<Obstacle> unmade =
        setup
            .starts()
            .map(
                (side, start) ->
                    !walk.pages().has(side) ? NO_PAGE : move.has(side) ? null : Obstacle.ABSENT);
    Pair<Obstacle> problems = make(move);
    run.made(
        name,
        Pair.of(side -> unmade.on(side).or(() -> problems.on(side)).orElse(null)),
        move.has(Side.PREVIEW) ? Claim.Effect.COMPLETES : null);
  }

  /** A side on which the word names nothing looks for the other side's control, reworded. */
  private Pair<Step> stepsFor(Instruction step) {
    Pair<Step> own =
        walk.pages()
            .map(
                (side, page) -> WrittenSteps.of(step, page, walk.visit(side)::locate).orElse(null));
    boolean mayBeReworded = !namesARow(step);
    return walk.pages()
        .map(
            (side, page) ->
                own.on(side)
                    .or(() -> own.on(side.other()).filter(other -> mayBeReworded))
                    .filter(found -> hasItsOption(found, page))
                    .orElse(null));
  }

  /** A control of that name in another row must not stand in for it. */
  private static boolean namesARow(Instruction step) {
    return step.target().filter(target -> !target.near().isEmpty()).isPresent();
  }

  private static boolean hasItsOption(Step step, PageReading page) {
    return !(step instanceof Step.Use use)
        || use.entries().stream()
            .filter(entry -> TemplateText.isLiteral(entry.value()))
            .noneMatch(
                entry ->
                    page.find(entry.field())
                        .filter(field -> field.lacksOption(entry.value()))
                        .isPresent());
  }

  private boolean isOffered(Step step, Side side) {
    return step instanceof Step.Use use
        ? walk.pages().get(side).find(use.control()).isPresent()
        : step instanceof Step.Act act && walk.visit(side).has(act.move().target());
  }

  /**
   * A baseline that has failed a step lacks a new feature, and is still compared where it can be.
   */
  private Pair<Obstacle> make(Pair<Step> move) {
    Pair<Step> here = move.only(run.going().contains(Side.PREVIEW) ? sides : run.going());
    return here.sides().isEmpty()
        ? Pair.none()
        : walk.make(here, walk.candidates().page(), ExpectedBehavior.WRITTEN);
  }
}
