package dev.gasoline.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Coverage.Data;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DataSentenceTest {
  @Test
  void everyFormatSaysThatTheDataWasTheSame() {
    assertThat(texts(new Data(Data.Outcome.SAME, List.of())))
        .allMatch(text -> text.contains("Both sides had the same data."));
  }

  @Test
  void everyFormatNamesTheFirstPagesWithOtherData() {
    assertThat(texts(different("/a", "/b", "/c", "/d", "/e")))
        .allMatch(
            text -> text.contains("The sides had different data on /a, /b, /c and 2 more pages."));
    assertThat(texts(different("/a", "/b"))).allMatch(text -> text.contains("data on /a and /b."));
    assertThat(texts(different("/a"))).allMatch(text -> text.contains("data on /a."));
    assertThat(texts(different())).allMatch(text -> text.contains("had different data."));
  }

  @Test
  void noneSpeaksOfDataThatWasNotCompared() {
    assertThat(texts(Data.NOT_COMPARED)).noneMatch(text -> text.contains("sides had"));
  }

  @Test
  void theJsonHasItUnderCoverage() {
    Report report = Samples.withData(Samples.of(Verdict.CLEAN), different("/a"));

    JsonNode data =
        Json.parseOrMissing(Samples.render(ReportFormat.JSON, report)).at("/coverage/data");

    assertThat(data).hasToString("{\"outcome\":\"different\",\"pages_with_other_data\":[\"/a\"]}");
  }

  private static Data different(String... pages) {
    return new Data(Data.Outcome.DIFFERENT, List.of(pages));
  }

  private static List<String> texts(Data data) {
    Report report = Samples.withData(Samples.of(Verdict.CLEAN), data);
    return Stream.of(
            Reports.text(report),
            Samples.render(ReportFormat.SUMMARY, report).replace("`", ""),
            Samples.render(ReportFormat.HTML, report),
            Samples.render(ReportFormat.JUNIT, report),
            SarifWriter.render(report, Samples.NO_REPOSITORY))
        .toList();
  }
}
