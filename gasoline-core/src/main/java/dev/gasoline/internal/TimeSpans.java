package dev.gasoline.internal;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as users write and read them. */
public final class TimeSpans {
  private static final Pattern SPAN =
      Pattern.compile("(?i)\\h*(\\d{1,6})\\h*([smhd]|(?:sec|second|min|minute|hour|day)s?)\\h*");

  private TimeSpans() {}

  /** Reads {@code 90s}, {@code 15m}, {@code 24h} or {@code 7d}, or the unit as a word. */
  public static Duration parse(String text) {
    Matcher span = SPAN.matcher(text);
    if (!span.matches()) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(text, 40)
              + "\" is not a duration. Write a whole number and a unit, like 90s, 15m, 24h or 7d.");
    }
    long amount = Long.parseLong(span.group(1));
    return switch (span.group(2).substring(0, 1).toLowerCase(Locale.ROOT)) {
      case "s" -> Duration.ofSeconds(amount);
      case "h" -> Duration.ofHours(amount);
      case "d" -> Duration.ofDays(amount);
      default -> Duration.ofMinutes(amount);
    };
  }

  /** A time limit as error messages give it, such as "30 s" or "1500 ms". */
  public static String exactly(Duration span) {
    long millis = span.toMillis();
    return millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
  }

  /** In the largest unit that it holds two of, rounded down. */
  public static String roughly(Duration span) {
    if (span.toDays() >= 2) {
      return Text.count(span.toDays(), "day");
    } else if (span.toHours() >= 2) {
      return Text.count(span.toHours(), "hour");
    }
    return span.toMinutes() >= 2
        ? Text.count(span.toMinutes(), "minute")
        : Text.count(span.toSeconds(), "second");
  }
}
