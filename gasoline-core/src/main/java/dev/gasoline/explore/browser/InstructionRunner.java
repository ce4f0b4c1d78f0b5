package dev.gasoline.preview;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Instruction;
import dev.gasoline.plan.Step;
import dev.gasoline.plan.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries out the steps that a person wrote. */
final class InstructionRunner {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Step PAUSE = new Step.Wait(200);
  static final Set<Control.Kind> FIELDS = Set.of(Control.Kind.FIELD, Control.Kind.SELECT);
  static final Set<Control.Kind> CLICKABLE =
      Set.of(Control.Kind.BUTTON, Control.Kind.LINK, Control.Kind.TOGGLE);

  private final BrowserVisit visit;
  private final Function<Value, String> values;

  InstructionRunner(BrowserVisit visit, Function<Value, String> values) {
    this.visit = visit;
    this.values = values;
  }

  /** Empty if it was done, otherwise why not. The reason is not redacted. */
  Optional<String> follow(Instruction step) {
    if (step instanceof Instruction.Open open) {
      return visit.take(new Step.Open(open.path()));
    } else if (step instanceof Instruction.Fill fill) {
      return with(fill.field(), FIELDS, field -> enter(field, values.apply(fill.value())));
    } else if (step instanceof Instruction.Click click) {
      return with(click.control(), CLICKABLE, this::use);
    } else if (step instanceof Instruction.Submit submit) {
      return with(submit.field(), Set.of(Control.Kind.FIELD), this::use);
    }
    return sees(visit, ((Instruction.WaitFor) step).text())
        ? Optional.empty()
        : Optional.of("the text did not appear");
  }

  /** Whether the page shows this text, now or soon. */
  static boolean sees(BrowserVisit visit, String text) {
    return soon(visit, () -> Optional.of(TextAndStorage.of(visit)).filter(page -> page.shows(text)))
        .isPresent();
  }

  /** The control that a word names best. Of equals, a form's button comes before a link to it. */
  static Optional<PageControl> named(String word, List<PageControl> controls) {
    String wanted = TextAndStorage.plain(word);
    return controls.stream()
        .filter(found -> fit(wanted, found) > 0)
        .min(
            Comparator.<PageControl>comparingInt(found -> -fit(wanted, found))
                .thenComparing(found -> found.fields().isEmpty()));
  }

  private static int fit(String wanted, PageControl found) {
    Selectors known = found.control().selectors();
    String name = TextAndStorage.plain(known.name());
    if (name.equals(wanted) || name.replaceFirst("[ :*]+$", "").equals(wanted)) {
      return 4;
    } else if (Stream.of(
            found.input().placeholder(),
            found.control().field(),
            known.id(),
            "#" + known.id(),
            known.testId())
        .anyMatch(other -> TextAndStorage.plain(other).equals(wanted))) {
      return 3;
    } else if (found.input().type().equals(wanted)) {
      return 2;
    }
    return name.contains(wanted) ? 1 : 0;
  }

  private Optional<String> with(
      String word, Set<Control.Kind> kinds, Function<PageControl, Optional<String>> action) {
    return soon(visit, () -> named(word, offered(kinds)))
        .map(action)
        .orElseGet(() -> Optional.of("it is not there. " + listOf(offered(kinds))));
  }

  private List<PageControl> offered(Set<Control.Kind> kinds) {
    return visit.page().map(page -> page.offering(kinds)).orElse(List.of());
  }

  private static String listOf(List<PageControl> controls) {
    return controls.isEmpty()
        ? "The page has nothing of that kind"
        : controls.stream()
            .limit(8)
            .map(found -> Text.clip(found.control().label(), 60))
            .collect(Collectors.joining(", ", "The page has ", ""));
  }

  private Optional<String> use(PageControl control) {
    return visit.take(new Step.Use(List.of(), control.control()));
  }

  private Optional<String> enter(PageControl field, String value) {
    if (field.control().kind() == Control.Kind.SELECT && !field.input().options().contains(value)) {
      return Optional.of("it has no such option");
    }
    try {
      visit.enter(field, value);
      return Optional.empty();
    } catch (BrowserException e) {
      return Optional.of(String.valueOf(e.getMessage()));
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
