package dev.gasoline.internal.explore.browser;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.page.ControlNames;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.WrittenSteps;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.TemplateText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Carries out the steps of a login. */
final class InstructionRunner {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Step PAUSE = new Step.Wait(200);

  /** The steps that it has made. They name secrets, and hold none that a variable gave. */
  final List<Step> made = new ArrayList<>();

  private final BrowserVisit visit;
  private final Function<TemplateText, String> values;

  InstructionRunner(BrowserVisit visit, Function<TemplateText, String> values) {
    this.visit = visit;
    this.values = values;
  }

  /** Empty if it was done, otherwise why not. The reason is not redacted. */
  Optional<Obstacle> follow(Instruction step) {
    if (step instanceof Instruction.Open open) {
      made.add(new Step.Open(open.path()));
      return visit.take(new Step.Open(open.path()));
    } else if (step instanceof Instruction.WaitFor wait) {
      return sees(visit, wait.text())
          ? Optional.empty()
          : Optional.of(new Obstacle("the text did not appear"));
    }
    Optional<Step> found = soon(visit, () -> WrittenSteps.of(step, visit.page(), visit::locate));
    if (found.isEmpty()) {
      boolean isOnAField = step instanceof Instruction.Fill || step instanceof Instruction.Submit;
      return Optional.of(
          new Obstacle(
              "it is not there. "
                  + listOf(
                      visit
                          .page()
                          .offering(isOnAField ? ControlNames.FIELDS : ControlNames.CLICKABLE))));
    }
    made.add(withoutPassword(found.get()));
    return step instanceof Instruction.Fill fill && found.get() instanceof Step.Use use
        ? enter(visit.page().find(use.control()).orElseThrow(), values.apply(fill.value()))
        : visit.take(found.get());
  }

  private Step withoutPassword(Step step) {
    return step instanceof Step.Use use
            && visit
                .page()
                .find(use.control())
                .filter(field -> field.input().type().equals("password"))
                .isPresent()
            && use.entries().stream()
                .anyMatch(entry -> !TemplateText.VARIABLE.matcher(entry.value()).matches())
        ? new Step.Use(
            List.of(new Step.Entry(use.control(), Text.MASK)), use.control(), use.gesture())
        : step;
  }

  /** Whether the page shows this text, now or soon. */
  static boolean sees(BrowserVisit visit, String text) {
    return soon(visit, () -> Optional.of(text).filter(visit::shows)).isPresent();
  }

  private static String listOf(List<PageControl> controls) {
    return controls.isEmpty()
        ? "The page has nothing of that kind"
        : controls.stream()
            .limit(8)
            .map(found -> Text.clip(found.control().label(), 60))
            .collect(Collectors.joining(", ", "The page has ", ""));
  }

  private Optional<Obstacle> enter(PageControl field, String value) {
    if (field.lacksOption(value)) {
      return Optional.of(new Obstacle("it has no such option"));
    }
    try {
      visit.enter(field, value);
      return Optional.empty();
    } catch (BrowserException e) {
      return Optional.of(new Obstacle(String.valueOf(e.getMessage())));
    }
  }

  private static <T> Optional<T> soon(BrowserVisit visit, Supplier<Optional<T>> look) {
    Instant deadline = Instant.now().plus(PATIENCE);
    Optional<T> seen = look.get();
    while (seen.isEmpty() && Instant.now().isBefore(deadline) && visit.take(PAUSE).isEmpty()) {
      seen = look.get();
    }
    return seen;
  }
}
