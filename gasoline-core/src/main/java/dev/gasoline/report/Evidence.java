package dev.gasoline.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gasoline.internal.report.source.SourcePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was captured for a finding.
 *
 * @param detail plain text of several lines, such as a stack or the failing elements; may be empty
 * @param source the line of code, where one is known
 * @param related titles of other symptoms of the same cause, an error's with its line of code
 * @param confidence one sentence on how often each side showed it, where it was replayed
 * @param baseline the baseline after the finding's steps
 * @param preview the preview after the finding's steps
 * @param test a test of the finding, if a preview check found it to be a regression
 * @param testBody how a test repeats what a preview check did, which {@code report.json} leaves out
 */
public record Evidence(
    String detail,
    @Nullable Location source,
    List<String> related,
    @Nullable String confidence,
    @Nullable View baseline,
    @Nullable View preview,
    @Nullable GeneratedTest test,
    @JsonIgnore GeneratedTest.@Nullable Body testBody) {

  /** Copies the list. */
  public Evidence {
    related = List.copyOf(related);
  }

  /** Evidence without a test. */
  public Evidence(
      String detail,
      @Nullable Location source,
      List<String> related,
      @Nullable String confidence,
      @Nullable View baseline,
      @Nullable View preview) {
    this(detail, source, related, confidence, baseline, preview, null, null);
  }

  /** Evidence that consists of text alone. */
  public static Evidence of(String detail) {
    return new Evidence(detail, null, List.of(), null, null, null);
  }

  /**
   * A place in code.
   *
   * @param file the source map's name for the file if {@code mapped}, such as {@code
   *     webpack://shop/./src/cart.js}; otherwise the script's URL
   * @param line counted from 1
   * @param column counted from 1
   * @param mapped whether a source map gave the position
   */
  public record Location(String file, int line, int column, boolean mapped) {
    /** Such as {@code src/cart.js:42:7}. */
    @Override
    public String toString() {
      String path = mapped ? String.join("/", SourcePath.segments(file)) : "";
      return (path.isEmpty() ? file : path) + ":" + line + ":" + column;
    }
  }
}
