package dev.gasoline.results;

import dev.gasoline.report.Finding;
import dev.gasoline.report.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a preview check found.
 *
 * @param verdict the outcome
 * @param findings worst first
 * @param fault why the check is not whole, if it is not
 * @param report the folder of the report's files, on the machine that ran the check
 */
public record PreviewResult(
    Verdict verdict, List<Finding> findings, @Nullable String fault, Path report) {

  /** Copies the list. */
  public PreviewResult {
    findings = List.copyOf(findings);
  }
}
