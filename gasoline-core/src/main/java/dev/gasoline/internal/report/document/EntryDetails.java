package dev.gasoline.internal.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was captured when something went wrong. Any part may be empty.
 *
 * @param label such as "attempt 2 of 3"
 * @param message the lines that every format shows first
 * @param steps how to reproduce it
 * @param detail further text, which a short format folds or leaves out
 * @param related other symptoms of the same cause
 * @param screenshot a JPEG in Base64, where there are no sides to compare
 * @param files paths of files that were saved with it
 */
public record EntryDetails(
    String label,
    List<String> message,
    List<String> steps,
    String detail,
    List<String> related,
    List<Log> logs,
    ViewPair views,
    @Nullable String screenshot,
    List<Fact> files) {

  /** The last lines of one kind, such as the console's. */
  public record Log(String heading, List<String> lines) {}

  /** A failure that has no steps to reproduce it and no sides to compare. */
  public static EntryDetails failure(
      String label,
      List<String> message,
      List<Log> logs,
      @Nullable String screenshot,
      List<Fact> files) {
    return new EntryDetails(
        label,
        message,
        List.of(),
        "",
        List.of(),
        logs,
        new ViewPair(null, null),
        screenshot,
        files);
  }
}
