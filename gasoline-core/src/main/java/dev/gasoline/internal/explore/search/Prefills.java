package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Sends what a control has written into a field, such as an example or a suggestion. The app takes
 * that where it refuses a made-up word, and so shows what no other input would.
 */
final class Prefills {
  private static final int MAX_SENT = 3;

  private final SearchLog log;
  private final Frontier frontier;
  private final Set<String> tried = new HashSet<>();

  Prefills(SearchLog log, Frontier frontier) {
    this.log = log;
    this.frontier = frontier;
  }

  /** Goes on from a task's move, which was made on the pages {@code before}. */
  void followUp(Walk walk, Task task, Pair<Step> move, Pair<PageReading> before) {
    if (task.approach != Approach.USE
        || task.risky
        || tried.size() >= MAX_SENT
        || walk.divergence.isDivided()) {
      return;
    }
    Pair<PageControl> fields =
        move.map(
            (side, step) ->
                before
                    .on(side)
                    .flatMap(
                        earlier ->
                            walk.pages().on(side).flatMap(now -> writtenBy(step, earlier, now)))
                    .orElse(null));
    if (!fields.sides().equals(move.sides())
        || !sending(walk, fields).sides().equals(move.sides())
        || !tried.add(task.handlerKey + fields.lead().control().identity())) {
      return;
    }
    String page = walk.candidates().page();
    if (fields.lead().input().filled() && walk.canMake(move)) {
      // It may have added its text to ours.
      log.replay();
      walk.make(
          move.map(
              (side, step) ->
                  new Step.Use(
                      List.of(new Step.Entry(fields.get(side).control(), "")),
                      ((Step.Use) step).control())),
          page,
          ExpectedBehavior.NONE);
    }
    Pair<PageControl> senders = sending(walk, fields);
    if (senders.sides().equals(move.sides()) && frontier.mayUse(page, senders)) {
      log.action();
      walk.make(
          senders.map(
              (side, sender) -> walk.pages().get(side).stepFor(sender, Approach.USE, Map.of())),
          page,
          ExpectedBehavior.NONE);
    }
  }

  /** A field, as it was before, that got new text from the page and not from the step itself. */
  private static Optional<PageControl> writtenBy(Step step, PageReading before, PageReading after) {
    if (!(step instanceof Step.Use use)
        || !use.entries().isEmpty()
        || before.document() != after.document()) {
      return Optional.empty();
    }
    Map<Control, PageControl.Input> now = new HashMap<>();
    after
        .offering(Set.of(Control.Kind.FIELD))
        .forEach(field -> now.put(field.control(), field.input()));
    return before.offering(Set.of(Control.Kind.FIELD)).stream()
        .filter(field -> field.input().type().matches("text|textarea|search"))
        .filter(
            field -> {
              PageControl.Input input = now.get(field.control());
              return input != null
                  && input.filled()
                  && !input.content().equals(field.input().content());
            })
        .findFirst();
  }

  private static Pair<PageControl> sending(Walk walk, Pair<PageControl> fields) {
    return fields.map(
        (side, field) ->
            walk.pages().on(side).flatMap(page -> page.senderOf(field.control())).orElse(null));
  }
}
