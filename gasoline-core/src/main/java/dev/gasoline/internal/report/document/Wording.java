package dev.gasoline.internal.report.document;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Phrases and units that several writers share. Text from a page passes through unescaped. */
public final class Wording {
  private Wording() {}

  /** The first items of a list, each as a line, and then a line that counts the rest. */
  public static <T> List<String> first(int limit, List<T> items, Function<T, String> line) {
    List<String> lines = new ArrayList<>(items.stream().limit(limit).map(line).toList());
    if (items.size() > limit) {
      lines.add(more(items.size() - limit));
    }
    return lines;
  }

  /** Says where the items are that were left out. */
  public static String more(int count) {
    return "and " + count + " more in " + ReportFormat.JSON.fileName();
  }

  /** The lines of a text of several, within both limits. */
  public static List<String> lines(String text, int maxLines, int maxCharacters) {
    List<String> lines = Text.clip(text, maxCharacters).stripTrailing().lines().toList();
    return lines.size() <= maxLines
        ? lines
        : Stream.concat(lines.stream().limit(maxLines), Stream.of("…")).toList();
  }

  /** The first steps with their numbers, and a line that counts the rest. */
  public static List<String> numbered(List<String> steps, int limit) {
    List<Integer> indexes = IntStream.range(0, steps.size()).boxed().toList();
    return first(limit, indexes, i -> (i + 1) + ". " + steps.get(i));
  }

  /** Such as "1.25 s". */
  public static String duration(double ms) {
    if (ms < 999.5) {
      return Math.round(ms) + " ms";
    }
    long seconds = Math.round(ms / 1000);
    if (seconds < 10) {
      return decimal(ms / 1000, 2) + " s";
    }
    return seconds < 120 ? seconds + " s" : seconds / 60 + " min " + seconds % 60 + " s";
  }

  /** Such as "2.5 kB". */
  public static String bytes(long bytes) {
    if (bytes < 1000) {
      return Math.max(0, bytes) + " B";
    }
    return bytes < 999_950 ? decimal(bytes / 1e3, 1) + " kB" : decimal(bytes / 1e6, 1) + " MB";
  }

  /** A finite number with a dot in every locale, and without trailing zeros. */
  public static String decimal(double value, int places) {
    return BigDecimal.valueOf(value)
        .setScale(places, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
