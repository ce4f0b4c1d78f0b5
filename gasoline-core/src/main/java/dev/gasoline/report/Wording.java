package dev.gasoline.report;

import dev.gasoline.internal.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Phrases and units that several writers share. Text from a page passes through unescaped. */
final class Wording {
  private static final Pattern ORIGIN = Pattern.compile("(?i)https?://[^/?#]+");

  private static final int MAX_NAMED_PAGES = 3;
  private static final int MAX_PATH = 100;

  private Wording() {}

  /** The first items of a list, each as a line, and then a line that counts the rest. */
  static <T> List<String> first(int limit, List<T> items, Function<T, String> line) {
    List<String> lines = new ArrayList<>(items.stream().limit(limit).map(line).toList());
    if (items.size() > limit) {
      lines.add(more(items.size() - limit));
    }
    return lines;
  }

  static String more(int count) {
    return "and " + count + " more in " + ReportFormat.JSON.fileName();
  }

  /** The lines of a text of several, within both limits. */
  static List<String> lines(String text, int maxLines, int maxCharacters) {
    List<String> lines = Text.clip(text, maxCharacters).stripTrailing().lines().toList();
    return lines.size() <= maxLines
        ? lines
        : Stream.concat(lines.stream().limit(maxLines), Stream.of("…")).toList();
  }

  /** Such as "new error". */
  static String kind(Finding finding) {
    return Text.label(finding.status()) + " " + Text.label(finding.severity());
  }

  /** The address of a page on the preview. */
  static String pageUrl(Report report, String page) {
    Matcher origin = ORIGIN.matcher(report.preview());
    return page.startsWith("/") && origin.lookingAt() ? origin.group() + page : page;
  }

  /** Such as "4 pages, 6 screens, 31 actions and 12 replays in 41 s". */
  static String covered(Report report) {
    Coverage coverage = report.coverage();
    return String.format(
        "%s, %s, %s and %s in %s",
        Text.count(coverage.pages().size(), "page"),
        Text.count(coverage.screens(), "screen"),
        Text.count(coverage.actions(), "action"),
        Text.count(coverage.replays(), "replay"),
        duration((double) report.durationMs()));
  }

  /**
   * One sentence on whether the sides had the same data, or none if that was not compared.
   *
   * @param quote sets the path of a page
   */
  static Optional<String> data(Report report, UnaryOperator<String> quote) {
    Coverage.Data data = report.coverage().data();
    return switch (data.outcome()) {
      case SAME -> Optional.of("Both sides had the same data.");
      case DIFFERENT ->
          Optional.of("The sides had different data" + on(data.pagesWithOtherData(), quote) + ".");
      case NOT_COMPARED -> Optional.empty();
    };
  }

  /** Such as " on /a, /b, /c and 2 more pages". */
  private static String on(List<String> pages, UnaryOperator<String> quote) {
    List<String> names = new ArrayList<>();
    pages.stream()
        .limit(MAX_NAMED_PAGES)
        .forEach(page -> names.add(quote.apply(Text.clip(page, MAX_PATH))));
    if (pages.size() > MAX_NAMED_PAGES) {
      names.add(Text.count(pages.size() - MAX_NAMED_PAGES, "more page"));
    }
    if (names.isEmpty()) {
      return "";
    }
    String last = names.remove(names.size() - 1);
    return " on " + (names.isEmpty() ? "" : String.join(", ", names) + " and ") + last;
  }

  static String duration(double ms) {
    if (ms < 999.5) {
      return Math.round(ms) + " ms";
    }
    long seconds = Math.round(ms / 1000);
    if (seconds < 10) {
      return decimal(ms / 1000, 2) + " s";
    }
    return seconds < 120 ? seconds + " s" : seconds / 60 + " min " + seconds % 60 + " s";
  }

  static String bytes(long bytes) {
    if (bytes < 1000) {
      return Math.max(0, bytes) + " B";
    }
    return bytes < 999_950 ? decimal(bytes / 1e3, 1) + " kB" : decimal(bytes / 1e6, 1) + " MB";
  }

  /** A finite number with a dot in every locale, and without trailing zeros. */
  static String decimal(double value, int places) {
    return BigDecimal.valueOf(value)
        .setScale(places, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
