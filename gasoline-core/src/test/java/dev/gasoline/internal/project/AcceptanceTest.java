package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Samples;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AcceptanceTest {
  private static final String ID = "0123456789abcdef";
  private static final List<Acceptance> ACCEPTED = List.of(new Acceptance(ID, "Goes in May"));

  @TempDir Path root;

  @Test
  void onlyTheListedFindingStopsFailing() {
    List<Finding> findings =
        Acceptance.apply(ACCEPTED, List.of(Samples.newError(ID), Samples.CRASH));

    assertThat(Samples.regressed(findings).regressions()).containsExactly(Samples.CRASH);
    assertThat(Acceptance.stale(ACCEPTED, findings)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatShowsTheReason(ReportFormat format) {
    assertThat(Reports.render(accepted(), format.fileName(), root)).contains("Goes in May");
  }

  @Test
  void theHeadlineCountsItAndSarifLeavesItOutSoThatItsAlertCloses() {
    assertThat(accepted().exitCode()).isZero();
    assertThat(Reports.text(accepted())).contains("1 accepted finding", "Goes in May");
    assertThat(
            Json.parseOrMissing(Reports.render(accepted(), ReportFormat.SARIF.fileName(), root))
                .requiredAt("/runs/0/results")
                .findValuesAsText("id"))
        .doesNotContain(ID);
  }

  @ParameterizedTest
  @EnumSource(names = {"SUMMARY", "HTML"})
  void aReaderSeesTheIdToAccept(ReportFormat format) {
    Finding finding =
        new Finding(
            ID,
            Status.NEW,
            Severity.ERROR,
            Rule.PAGE_CRASH,
            "Oops",
            "/",
            List.of(),
            Evidence.of(""));

    assertThat(Reports.render(Samples.regressed(finding), format.fileName(), root)).contains(ID);
  }

  @Test
  void anEntryIsStaleOnceItsFindingIsGoneOrOnTheBaseline() {
    List<Finding> merged = List.of(Samples.finding(Status.EXISTING, Severity.ERROR, ID));

    assertThat(Acceptance.apply(ACCEPTED, merged)).isEqualTo(merged);
    assertThat(Acceptance.stale(ACCEPTED, merged))
        .singleElement()
        .asString()
        .contains(ID, "is existing now");
    assertThat(Acceptance.stale(ACCEPTED, List.of()))
        .singleElement()
        .asString()
        .contains(ID, "was not seen");
  }

  private static Report accepted() {
    return Samples.report(
        Verdict.CLEAN,
        FailOn.ERROR,
        null,
        Acceptance.apply(ACCEPTED, List.of(Samples.newError(ID))));
  }
}
