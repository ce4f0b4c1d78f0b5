package dev.gasoline.explore.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.explore.page.Side;
import dev.gasoline.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Another number from the same data, or a row that shows another row's value. */
final class WrongValue implements DifferenceKind {
  /** A number in a longer text is a part of its wording. */
  private static final int MOST_WORDS = 16;

  private static final Pattern SIZE = Pattern.compile("^(\\d{1,9}(?:\\.\\d+)?)\\h?([kKMGT]i?B|B)$");
  private static final Pattern ROUND_TIME = Pattern.compile("\\D*(?:\\d\\d?:[03]0\\D*){1,2}");

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Set<String> inRows =
        step.alignment().baseline.items.stream()
            .filter(each -> !each.row.isEmpty())
            .map(each -> each.item.place() + each.text)
            .collect(toSet());
    boolean timesAreData = step.hasEqualData() && step.gotTheSameFromServers();
    return step
        .comparableItems()
        .filter(
            match ->
                match.baseline().item.isWords()
                    && !match.baseline().item.text().equals(match.preview().item.text()))
        .filter(
            match ->
                hasOtherNumber(step, match)
                    || hasAnotherRowsText(match, inRows)
                    || hasAnotherStatesText(step, match)
                    || hasOtherTime(match, timesAreData)
                    || hasOtherSize(match))
        .collect(
            groupingBy(
                match -> keyOf(step, match.baseline()), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(group -> wrong(step, group.getKey(), group.getValue()));
  }

  /** The values of one column are one difference. */
  private static String keyOf(StepComparison step, MaskedItem value) {
    return "value "
        + step.scopeOf(value.item)
        + " "
        + (value.row.isEmpty() ? value.label + value.skeleton : "");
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
        && !numbers.apply(theirs).equals(numbers.apply(ours));
  }

  /** Rewording brings new words, and this is what the baseline has in that column of other rows. */
  private static boolean hasAnotherRowsText(Alignment.Match match, Set<String> inRows) {
    MaskedItem ours = match.preview();
    return !ours.row.isEmpty()
        && ours.row.equals(match.baseline().row)
        && !ours.skeleton.equals(match.baseline().skeleton)
        && !ours.text.contains(Masks.MASK)
        && ours.item.place().equals(match.baseline().item.place())
        && inRows.contains(ours.item.place() + ours.text);
  }

  /** Both sides have shown both texts in that place at other times, as with a status or a month. */
  private static boolean hasAnotherStatesText(StepComparison step, Alignment.Match match) {
    MaskedItem theirs = match.baseline();
    MaskedItem ours = match.preview();
    return !theirs.skeleton.equals(ours.skeleton)
        && !(theirs.text + ours.text).contains(Masks.MASK)
        && theirs.item.place().equals(ours.item.place())
        && step.data.hasShownAt(Side.BASELINE, ours)
        && step.data.hasShownAt(Side.PREVIEW, theirs);
  }

  /** A deployment's files differ in size a little, and not tenfold. */
  private static boolean hasOtherSize(Alignment.Match match) {
    Function<MaskedItem, Optional<Double>> bytes =
        each ->
            SIZE.matcher(each.item.text())
                .results()
                .findFirst()
                .map(
                    size ->
                        Double.parseDouble(size.group(1))
                            * Math.pow(
                                1000,
                                "BKMGT".indexOf(Character.toUpperCase(size.group(2).charAt(0)))));
    double theirs = bytes.apply(match.baseline()).orElse(0.0);
    double ours = bytes.apply(match.preview()).orElse(0.0);
    return !match.baseline().row.isEmpty()
        && match.hasSameText()
        && Math.min(theirs, ours) > 0
        && Math.max(theirs, ours) > 10 * Math.min(theirs, ours);
  }

  /** Times on the hour or half hour on both sides were planned, and not stamped by a clock. */
  private static boolean hasOtherTime(Alignment.Match match, boolean timesAreData) {
    String theirs = match.baseline().item.text();
    String ours = match.preview().item.text();
    return !match.baseline().row.isEmpty()
        && match.hasSameText()
        && !Masks.tellsAnAge(theirs)
        && !theirs.contains("//")
        && (timesAreData
            || (ROUND_TIME.matcher(theirs).matches() && ROUND_TIME.matcher(ours).matches()))
        && Masks.skeletonOf(theirs).equals(Masks.skeletonOf(ours))
        && !Masks.numbersIn(theirs).equals(Masks.numbersIn(ours));
  }

  private static StepDifference wrong(
      StepComparison step, String key, List<Alignment.Match> matches) {
    Phrases phrases = step.phrases;
    MaskedItem theirs = matches.get(0).baseline();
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
                "value " + theirs.item.place() + theirs.label + theirs.skeleton,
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
