package dev.gasoline.internal.explore.compare.behavior;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text that a missing value has turned into "undefined" or the like, and apologies for a crash. */
public final class BrokenText implements DifferenceKind {
  private static final Pattern VALUE =
      Pattern.compile(
          "(?<![\\w`'\"“‘])(undefined|NaN|Invalid Date)(?![`'\"”’]| behaviou?r|\\w)|\\[object Object]");
  private static final Pattern APOLOGY =
      Pattern.compile(
          "(?i)something went wrong|unexpected error|an error (has )?occurred|internal server error|could not render");

  /** A longer text is prose about these words, unless the baseline has its other words too. */
  private static final int MOST_WORDS = 8;

  public static Stream<Item> in(PageReading page) {
    return page.content().steadyItems().stream()
        .filter(item -> item.kind() == Item.Kind.TEXT && !flaw(item).isEmpty());
  }

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Observation baseline = step.baseline;
    return fresh(step.preview)
        .filter(
            item ->
                in(baseline.after())
                    .noneMatch(
                        known ->
                            trace(known).equals(trace(item)) || known.text().equals(item.text())))
        .filter(
            item ->
                isValue(item)
                    ? isShort(item) || hasSameOtherWords(item, baseline.after())
                    : isUnheardOf(item, baseline))
        .limit(1)
        .map(item -> broken(item, step.preview, step.phrases));
  }

  @Override
  public Stream<StepDifference> against(
      List<Plan.Seen> baseline, Observation preview, Phrases phrases) {
    return fresh(preview)
        .filter(item -> baseline.contains(Plan.Seen.SOUND_TEXT) && isValue(item) && isShort(item))
        .limit(1)
        .map(item -> broken(item, preview, phrases));
  }

  private static Stream<Item> fresh(Observation preview) {
    return in(preview.after()).filter(Set.copyOf(preview.added())::contains);
  }

  private static String flaw(Item item) {
    Matcher value = VALUE.matcher(item.text());
    Matcher apology = APOLOGY.matcher(item.text());
    return value.find() ? value.group() : apology.find() ? apology.group() : "";
  }

  private static boolean isValue(Item item) {
    return VALUE.matcher(item.text()).find();
  }

  private static boolean isShort(Item item) {
    return item.text().split(" ", -1).length <= MOST_WORDS;
  }

  private static boolean hasSameOtherWords(Item item, PageReading baseline) {
    List<String> rest = List.of(VALUE.split(item.text(), -1));
    return baseline.content().steadyItems().stream()
        .anyMatch(other -> rest.stream().allMatch(other.text()::contains));
  }

  /** An error message in the place of the baseline's own has only been reworded. */
  private static boolean isUnheardOf(Item item, Observation baseline) {
    return baseline.calls().stream().allMatch(ApiCall::succeeded)
        && in(baseline.after()).findAny().isEmpty()
        && (baseline.wrote()
            || baseline.added().stream().noneMatch(other -> other.place().equals(item.place())));
  }

  private static String trace(Item item) {
    return flaw(item) + " at " + item.place();
  }

  private static StepDifference broken(Item item, Observation preview, Phrases phrases) {
    String page = preview.after().name();
    return new StepDifference(
            Rule.BROKEN_TEXT,
            Severity.WARNING,
            "text " + trace(item),
            page + " shows " + phrases.quote(item.text()),
            "The baseline shows no \"" + flaw(item) + "\" there.")
        .tracing(Set.of(item.place(), flaw(item) + " on " + page))
        .claiming(new Claim.Page(Claim.Part.WORDS, List.of(item.text()), Claim.Outcome.ABSENT))
        .marking(
            List.of(), List.of(Span.of(preview.after().content().steadyItems().indexOf(item))));
  }
}
