package dev.gasoline.internal.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the writers for people show. Text from a page is unescaped throughout this package.
 *
 * @param marker names the kind of report, so that a workflow finds the comment that it posted
 * @param entryNoun what an entry is, such as "finding"
 * @param verdict as {@code report.json} has it
 * @param subjects what was checked, such as a URL
 * @param figures the few numbers that stand beside the headline
 * @param remark a sentence that belongs with the subjects
 * @param fault why the run could not start or is incomplete
 * @param groups the most important first
 * @param totals the lines with which the account on a terminal ends
 */
public record ReportDocument(
    String marker,
    String entryNoun,
    Headline headline,
    String verdict,
    int exitCode,
    long startedAt,
    long durationMs,
    List<Fact> subjects,
    List<Fact> figures,
    @Nullable Phrase remark,
    @Nullable EntryDetails fault,
    List<String> notices,
    List<EntryGroup> groups,
    @Nullable CoverageSummary coverage,
    List<String> totals) {

  /** Drops the empty groups. */
  public ReportDocument {
    groups = groups.stream().filter(group -> !group.entries().isEmpty()).toList();
  }

  /** The groups of one style. */
  public List<EntryGroup> groups(EntryGroup.Style style) {
    return groups.stream().filter(group -> group.style() == style).toList();
  }
}
