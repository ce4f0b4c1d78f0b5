package dev.gasoline.explore.search;

import dev.gasoline.explore.compare.Expectation;
import dev.gasoline.explore.page.ControlNames;
import dev.gasoline.explore.page.Obstacle;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Flow;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Instruction;
import dev.gasoline.plan.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes a flow that a person wrote on both sides, as moves that can be replayed and stored. */
final class FlowWalker {
  private static final Obstacle NO_PAGE = new Obstacle("no page is shown");

  private final Setup setup;
  private final Walk walk;
  private final Flow flow;
  private final FlowRun run;

  /** The walk must be a new one. */
  FlowWalker(Setup setup, SearchLog log, Walk walk, Flow flow) {
    this.setup = setup;
    this.walk = walk;
    this.flow = flow;
    run = new FlowRun(flow.name(), setup, log, walk);
  }

  /** Goes on for as long as one side can. */
  FlowRun make() {
    List<Instruction> steps = flow.steps();
    if (!(steps.get(0) instanceof Instruction.Open)) {
      open("the first page", setup.starts().map((side, start) -> Urls.path(start)));
    }
    for (int i = 0; i < steps.size() && !run.going().isEmpty(); i++) {
      follow("step " + (i + 1) + " (" + steps.get(i).describe() + ")", steps.get(i));
    }
    return run;
  }

  private void follow(String name, Instruction step) {
    if (step instanceof Instruction.Open open) {
      open(name, setup.pathOnEach(open.path()));
    } else if (step instanceof Instruction.Fill fill) {
      use(name, fill.field(), ControlNames.FIELDS, Optional.of(fill.value().template()));
    } else if (step instanceof Instruction.Click click) {
      use(name, click.control(), ControlNames.CLICKABLE, Optional.empty());
    } else if (step instanceof Instruction.Submit submit) {
      use(name, submit.field(), Set.of(Control.Kind.FIELD), Optional.empty());
    } else {
      run.waitFor(name, ((Instruction.WaitFor) step).text());
    }
  }

  private void open(String name, Pair<String> paths) {
    Pair<Obstacle> problems = make(paths.map((side, path) -> new Step.Open(path)));
    run.made(
        name,
        paths.map(
            (side, path) -> problems.on(side).orElse(walk.pages().has(side) ? null : NO_PAGE)),
        null);
  }

  /** A side on which the word names nothing looks for the other side's control, reworded. */
  private void use(String name, String word, Set<Control.Kind> kinds, Optional<String> value) {
    run.await(
        side -> {
          Pair<Control> named = named(word, kinds);
          return named
              .values()
              .anyMatch(control -> walk.pages().get(side).find(control).isPresent());
        });
    if (walk.isOver()) {
      run.made(name, Pair.none(), null);
      return;
    }
    Pair<Control> named = named(word, kinds);
    Pair<Step> move =
        walk.pages()
            .map(
                (side, page) ->
                    named
                        .on(side)
                        .or(() -> named.on(side.other()))
                        .map(control -> stepFor(control, value))
                        .orElse(null));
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

  private static Step stepFor(Control control, Optional<String> value) {
    return value.isEmpty()
        ? new Step.Use(List.of(), control)
        : new Step.Use(List.of(new Step.Entry(control, value.get())), control, Gesture.TYPE);
  }

  private Pair<Control> named(String word, Set<Control.Kind> kinds) {
    return walk.pages()
        .map(
            (side, page) ->
                ControlNames.named(word, page.offering(kinds))
                    .map(PageControl::control)
                    .orElse(null));
  }

  /**
   * A baseline that has failed a step lacks a new feature, and is still compared where it can be.
   */
  private Pair<Obstacle> make(Pair<Step> move) {
    Pair<Step> here = run.going().contains(Side.PREVIEW) ? move : move.only(run.going());
    return here.sides().isEmpty()
        ? Pair.none()
        : walk.make(here, walk.candidates().page(), Expectation.WRITTEN);
  }
}
