package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.groupingBy;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.MaskedValues;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Another number or date from the same data, or a text that belongs to another row or state. */
public final class WrongValue implements DifferenceKind {
  /** A number in a longer text is a part of its wording. */
  private static final int MOST_WORDS = 16;

  private static final Pattern ENTITY = Pattern.compile("&(?:[a-z]{2,6}|#\\d+|#x\\p{XDigit}+);");

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    return step
        .comparableItems()
        .filter(
            match ->
                match.baseline().item.isWords()
                    ? !match.baseline().item.text().equals(match.preview().item.text())
                        && (hasOtherNumber(step, match)
                            || showsWhatBelongsElsewhere(step, match)
                            || showsAnotherField(step, match)
                            || isShortened(match)
                            || isEscapedTwice(match)
                            || MaskedValues.hasOtherTime(step, match)
                            || MaskedValues.hasOtherSize(match))
                    : !match.baseline().item.isInput()
                        && !match.baseline().row.isEmpty()
                        && showsWhatBelongsElsewhere(step, match)
                        // Without the baseline's uploads, the preview shows placeholders.
                        && step.data.hasShownAt(Side.PREVIEW, match.baseline()))
        .collect(
            groupingBy(
                match -> keyOf(step, match.baseline()), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            group ->
                wrong(
                    step,
                    group.getKey() + causeOf(step, group.getValue().get(0).baseline()),
                    group.getValue()));
  }

  /** The values of one column are one difference. */
  private static String keyOf(StepComparison step, MaskedItem value) {
    return "value "
        + step.scopeOf(value.item)
        + " "
        + (value.row.isEmpty()
            ? value.label + MaskedValues.formatOf(value.item.text()).orElse(value.skeleton)
            : value.item.column());
  }

  private static String causeOf(StepComparison step, MaskedItem value) {
    return step.causeAt(
        item ->
            item.place().equals(value.item.place())
                && (value.row.isEmpty()
                    ? Masks.skeletonOf(step.masks.apply(item.text())).equals(value.skeleton)
                    : item.isWords()));
  }

  private static boolean hasOtherNumber(StepComparison step, Alignment.Match match) {
    MaskedItem theirs = match.baseline();
    MaskedItem ours = match.preview();
    // The label may say that a number is a version or an id.
    Function<MaskedItem, List<String>> numbers =
        each -> Masks.numbersIn(step.masks.apply(theirs.label + " " + each.text));
    return theirs.skeleton.equals(ours.skeleton)
        && theirs.label.equals(ours.label)
        && theirs.text.split(" ", -1).length <= MOST_WORDS
        && !numbers.apply(theirs).equals(numbers.apply(ours))
        && !MaskedValues.isAlikeSizeBesideItsUnit(match);
  }

  /**
   * Rewording brings new words and drops the old ones. Here the preview shows what the baseline has
   * for another row, field or state.
   */
  private static boolean showsWhatBelongsElsewhere(StepComparison step, Alignment.Match match) {
    MaskedItem theirs = match.baseline();
    MaskedItem ours = match.preview();
    if ((theirs.item.isWords() ? theirs.skeleton.equals(ours.skeleton) : match.hasSameText())
        || (theirs.text + ours.text).contains(Masks.MASK)
        || !theirs.item.place().equals(ours.item.place())) {
      return false;
    }
    boolean isInRow = !theirs.row.isEmpty() && theirs.row.equals(ours.row);
    return (step.data.hasShownAt(Side.BASELINE, ours)
            && (isInRow || step.data.hasShownAt(Side.PREVIEW, theirs)))
        || (isInRow && theirs.namesItsRow && step.data.baselineHasShown(ours.text));
  }

  /** The words in which the texts differ are both values in one of the baseline's replies. */
  private static boolean showsAnotherField(StepComparison step, Alignment.Match match) {
    List<String> theirs = wordsOf(match.baseline());
    List<String> ours = wordsOf(match.preview());
    List<String> values =
        Stream.of(Observation.without(theirs, ours), Observation.without(ours, theirs))
            .map(words -> String.join(" ", words))
            .toList();
    return !match.baseline().item.control()
        && values.stream()
            .allMatch(value -> Masks.hasLetters(value) && step.masks.apply(value).equals(value))
        && step.data.areOfOneRecord(step.baseline, values.get(0), values.get(1));
  }

  private static List<String> wordsOf(MaskedItem each) {
    return List.of(each.item.text().split("[,.:;]?(\\s+|$)", -1));
  }

  private static boolean isEscapedTwice(Alignment.Match match) {
    UnaryOperator<String> letters =
        text -> ENTITY.matcher(text).replaceAll("").replaceAll("[^\\p{L}\\d]", "");
    String theirs = match.baseline().item.text();
    String ours = match.preview().item.text();
    return ENTITY.matcher(ours).find()
        && !ENTITY.matcher(theirs).find()
        && letters.apply(theirs).equals(letters.apply(ours));
  }

  /** Nobody rewords a record's text so that it ends inside a word, unless that is its only one. */
  private static boolean isShortened(Alignment.Match match) {
    String theirs = match.baseline().text;
    String ours = match.preview().text.replaceFirst("(\\.\\.\\.|…)$", "");
    return match.baseline().namesItsRow
        && Masks.hasLetters(ours)
        && theirs.contains(" ")
        && theirs.startsWith(ours)
        && theirs.substring(ours.length() - 1).matches("\\p{L}(?!e?s$)\\p{L}.*");
  }

  private static StepDifference wrong(
      StepComparison step, String key, List<Alignment.Match> matches) {
    Phrases phrases = step.phrases;
    MaskedItem theirs = matches.get(0).baseline();
    if (!theirs.item.isWords()) {
      return wrongPicture(step, key, matches);
    }
    MaskedItem ours = matches.get(0).preview();
    String label = labelOf(step, theirs);
    String title =
        label.isEmpty()
            ? "The page shows "
                + phrases.quote(ours.item.text())
                + ", the baseline shows "
                + phrases.quote(theirs.item.text())
            : label
                + " is "
                + phrases.plain(ours.item.text())
                + ", the baseline shows "
                + phrases.plain(theirs.item.text());
    Set<String> traces =
        new HashSet<>(
            Set.of(
                "value "
                    + theirs.item.place()
                    + (theirs.row.isEmpty()
                        ? theirs.label + theirs.skeleton
                        : theirs.item.column()),
                theirs.label + theirs.text + " → " + ours.text));
    List<String> was = Masks.numbersIn(theirs.text);
    List<String> is = Masks.numbersIn(ours.text);
    IntStream.range(0, Math.min(was.size(), is.size()))
        .filter(i -> !was.get(i).equals(is.get(i)))
        .forEach(i -> traces.add(step.page() + " " + was.get(i) + " to " + is.get(i)));
    return new StepDifference(
            Rule.WRONG_VALUE,
            Severity.WARNING,
            key,
            title + (matches.size() > 1 ? " (" + matches.size() + " values differ)" : ""),
            Phrases.lines(
                matches.stream()
                    .map(
                        match ->
                            (labelOf(step, match.baseline())
                                        + " "
                                        + phrases.plain(match.baseline().item.text()))
                                    .strip()
                                + " → "
                                + phrases.plain(match.preview().item.text()))))
        .tracing(traces)
        .claiming(new Claim.Shows(List.of(theirs.item.text())))
        .marking(matches);
  }

  private static StepDifference wrongPicture(
      StepComparison step, String key, List<Alignment.Match> matches) {
    Function<Alignment.Match, String> line =
        match ->
            step.describeUnnamed("picture", match.baseline())
                + (match.baseline().item.name().equals(match.preview().item.name())
                    ? " is one that the baseline shows for other rows"
                    : " is %s, the baseline shows %s"
                        .formatted(
                            step.phrases.plain(match.preview().item.name()),
                            step.phrases.plain(match.baseline().item.name())));
    return new StepDifference(
            Rule.WRONG_VALUE,
            Severity.WARNING,
            key,
            line.apply(matches.get(0)),
            Phrases.lines(matches.stream().map(line)))
        .tracing(Set.of("value " + matches.get(0).baseline().item.place()))
        .marking(matches);
  }

  /**
   * The words before a bare number, unless they are a link or button that has nothing to do with
   * it.
   */
  private static String labelOf(StepComparison step, MaskedItem value) {
    MaskedItem before = step.alignment().baseline.wordsBefore(value.index);
    boolean names =
        before != null
            && !value.label.isEmpty()
            && !value.label.contains(Masks.MASK)
            && (value.row.isEmpty()
                ? before.item.target().equals(value.item.target())
                    && before.item.control() == value.item.control()
                : before.row.equals(value.row));
    return names ? step.phrases.plain(value.label).replaceFirst("\\W*:$", "") : "";
  }
}
