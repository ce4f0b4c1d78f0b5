package dev.gasoline.internal.explore.compare.step;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells when a date, time or size belongs to the data, though most belong to a deployment. */
public final class MaskedValues {

  private static final Pattern SIZE = Pattern.compile("^(\\d{1,9}(?:\\.\\d+)?)\\h?([kKMGT]i?B|B)$");
  private static final Pattern ROUND_TIME = Pattern.compile("\\D*(?:\\d\\d?:[03]0\\D*){1,2}");
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)\\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
              + "|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?|(?:mon|fri|sun)(?:day)?"
              + "|tue(?:sday)?|wed(?:nesday)?|thu(?:rsday)?|sat(?:urday)?)\\b");
  private static final Pattern DATE_OR_TIME =
      Pattern.compile(NAME + "|\\d[-/]\\d\\d?[-/]\\d|\\d:\\d\\d");

  /** A deployment's files differ in size a little, and not tenfold. */
  private static final int SIZE_SPREAD = 10;

  private MaskedValues() {}

  /** For a text with a date or time, what all texts of that format share. */
  public static Optional<String> formatOf(String text) {
    return DATE_OR_TIME.matcher(text).find() ? Optional.of(shapeOf(text)) : Optional.empty();
  }

  private static String shapeOf(String text) {
    return Masks.skeletonOf(NAME.matcher(text).replaceAll("0"));
  }

  private static List<String> valuesIn(String text) {
    return Stream.concat(
            NAME.matcher(text)
                .results()
                .map(name -> name.group().substring(0, 3).toLowerCase(Locale.ROOT)),
            Masks.numbersIn(text).stream())
        .toList();
  }

  /**
   * Where the servers gave the same, a date is data if it is in a row, or if the baseline has shown
   * others in its place. Times on the hour or half hour were planned, and not stamped by a clock.
   */
  public static boolean hasOtherTime(StepComparison step, Alignment.Match match) {
    String theirs = match.baseline().item.text();
    String ours = match.preview().item.text();
    boolean isInRow = !match.baseline().row.isEmpty();
    return shapeOf(theirs).equals(shapeOf(ours))
        && !valuesIn(theirs).equals(valuesIn(ours))
        && (match.hasSameText() || formatOf(theirs).isPresent())
        && !Masks.tellsAnAge(theirs)
        && !theirs.contains("//")
        && ((isInRow && ROUND_TIME.matcher(theirs).matches() && ROUND_TIME.matcher(ours).matches())
            || ((isInRow || step.data.hasSeveralDatesAt(match.baseline().item))
                && step.gotTheSameFromServers(match.baseline())));
  }

  public static boolean hasOtherSize(Alignment.Match match) {
    return !match.baseline().row.isEmpty()
        && ratioOfSizes(match.baseline().item.text(), match.preview().item.text()) > SIZE_SPREAD;
  }

  /** A number whose unit is an item of its own has not been masked. A lone "B" may be anything. */
  public static boolean isAlikeSizeBesideItsUnit(Alignment.Match match) {
    MaskedItem theirs = match.baseline();
    MaskedItem ours = match.preview();
    return theirs.label.length() > 1
        && ratioOfSizes(theirs.text + theirs.label, ours.text + ours.label) <= SIZE_SPREAD;
  }

  /** The larger size over the smaller; NaN unless both texts are sizes. */
  private static double ratioOfSizes(String one, String other) {
    double first = bytesIn(one);
    double second = bytesIn(other);
    double least = Math.min(first, second);
    return least > 0 ? Math.max(first, second) / least : Double.NaN;
  }

  private static double bytesIn(String text) {
    Matcher size = SIZE.matcher(text);
    return size.find()
        ? Double.parseDouble(size.group(1))
            * Math.pow(1000, "BKMGT".indexOf(Character.toUpperCase(size.group(2).charAt(0))))
        : 0;
  }
}
