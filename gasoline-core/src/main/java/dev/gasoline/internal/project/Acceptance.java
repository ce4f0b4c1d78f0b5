package dev.gasoline.internal.project;

import dev.gasoline.internal.Text;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Status;
import java.util.List;
import java.util.Locale;

/**
 * A team's decision to live with one finding.
 *
 * @param id the finding's id
 * @param reason why, for whoever reads a report
 */
public record Acceptance(String id, String reason) {
  private static final int MAX_REASON = 300;

  /** Checks both. */
  public Acceptance {
    id = id.strip().toLowerCase(Locale.ROOT);
    reason = reason.strip();
    if (!id.matches("[0-9a-f]{16}")) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(id, 40)
              + "\" is not a finding's id. Copy its 16 letters and digits from the report.");
    } else if (reason.isEmpty() || reason.length() > MAX_REASON) {
      throw new IllegalArgumentException(
          "give a reason of up to " + MAX_REASON + " characters for accepting " + id + ".");
    }
  }

  /** The findings, with those that the list names accepted unless the baseline has them. */
  public static List<Finding> apply(List<Acceptance> accepted, List<Finding> findings) {
    return findings.stream()
        .map(
            finding ->
                accepted.stream()
                    .filter(entry -> entry.id.equals(finding.id()) && !isOnBaseline(finding))
                    .findFirst()
                    .map(entry -> entry.accept(finding))
                    .orElse(finding))
        .toList();
  }

  /** A notice for each entry that a whole check had no use for. */
  public static List<String> stale(List<Acceptance> accepted, List<Finding> findings) {
    return accepted.stream()
        .distinct()
        .flatMap(entry -> entry.staleness(findings).stream())
        .toList();
  }

  private Finding accept(Finding finding) {
    return new Finding(
        id,
        Status.ACCEPTED,
        finding.severity(),
        finding.rule(),
        finding.title(),
        finding.page(),
        finding.moves(),
        finding.evidence(),
        reason,
        finding.watchFor());
  }

  private List<String> staleness(List<Finding> findings) {
    List<Finding> same = findings.stream().filter(finding -> finding.id().equals(id)).toList();
    if (!same.stream().allMatch(Acceptance::isOnBaseline)) {
      return List.of();
    }
    String state =
        same.isEmpty()
            ? "was not seen. If it is gone, remove it"
            : "is " + Text.label(same.get(0).status()) + " now, not new. Remove it";
    return List.of(
        "The accepted finding %s (%s) %s from gasoline.json."
            .formatted(id, Text.clip(reason, 80), state));
  }

  private static boolean isOnBaseline(Finding finding) {
    return finding.status() == Status.EXISTING || finding.status() == Status.FIXED;
  }
}
