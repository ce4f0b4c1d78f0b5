package dev.gasoline.internal.report.document;

import java.util.List;

/**
 * Entries that are shown together, the worst first.
 *
 * @param meaning one sentence on what they have in common; may be empty
 */
public record EntryGroup(Style style, String title, String meaning, List<ReportEntry> entries) {
  /** How much room the entries get. */
  public enum Style {
    /** What the reader came for, with the details open. */
    FULL,
    /** Changes that are best judged by their pictures. */
    GALLERY,
    /** A line each, with the details folded or left out. */
    FOLDED,
    /** A line each, and only where there is room for a long list. */
    INDEX
  }
}
