package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A field, checkbox or select that holds another value, though nobody has changed it. */
public final class FormDefault implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    // What the explorer saved earlier has other digits on each side, but must not be missing.
    Stream<Alignment.Match> emptied =
        step.alignment().matches().stream()
            .filter(
                match ->
                    match.baseline().item.echoes()
                        && match.preview().item.text().isEmpty()
                        && step.preview.loaded()
                        && step.baseline.loaded()
                        && step.hasEqualData());
    return Stream.concat(step.comparableItems(), emptied)
        .filter(
            match ->
                match.baseline().item.isInput()
                    && differs(step, match.baseline().item, match.preview().item))
        .filter(
            match ->
                match.hasSameText()
                    && (!match.baseline().text.isEmpty()
                        || match.baseline().item.place().equals(match.preview().item.place())))
        .map(match -> other(step, match));
  }

  /**
   * An option that was only reworded has the same value, and one that got another id has the same
   * words.
   */
  private static boolean differs(StepComparison step, Item theirs, Item ours) {
    return (theirs.echoes() || !theirs.target().equals(ours.target()))
        && !step.masks.apply(theirs.text()).equals(step.masks.apply(ours.text()))
        && !(theirs.text() + ours.text()).contains(Text.MASK);
  }

  private static StepDifference other(StepComparison step, Alignment.Match match) {
    Item theirs = match.baseline().item;
    Item ours = match.preview().item;
    Function<Item, String> value =
        item -> item.target().matches("true|false") ? item.text() : step.phrases.value(item.text());
    // A long value that both sides have is a text that was edited.
    boolean isWording = Math.min(theirs.text().length(), ours.text().length()) > 40;
    Optional<Control> field =
        step.baseline.after().controls().stream()
            .map(PageControl::control)
            .filter(
                control ->
                    !theirs.name().isEmpty()
                        && control.selectors().name().equals(theirs.name())
                        && control.kind() != Control.Kind.BUTTON)
            .findFirst();
    return new StepDifference(
            isWording ? Rule.CHANGED_CONTENT : Rule.FORM_DEFAULT,
            isWording ? Severity.NOTE : Severity.WARNING,
            "default "
                + step.scopeOf(theirs)
                + " "
                + (match.baseline().row.isEmpty() ? match.baseline().skeleton : ""),
            "%s is %s, on the baseline it is %s"
                .formatted(
                    theirs.name().isEmpty()
                        ? step.describeUnnamed("field", match.baseline())
                        : "The field " + step.phrases.quote(theirs.name()),
                    value.apply(ours),
                    value.apply(theirs)),
            "Nothing was entered into it.")
        .tracing(
            Set.of(
                "default " + theirs.place(),
                "field " + theirs.name(),
                "to "
                    + step.masks.apply(ours.text())
                    + " from "
                    + step.masks.apply(theirs.text())
                    + " on "
                    + step.page()))
        .claiming(
            field
                .filter(control -> !theirs.echoes())
                .map(control -> new Claim.Holds(control, theirs.text()))
                .orElse(null))
        .marking(List.of(match));
  }
}
