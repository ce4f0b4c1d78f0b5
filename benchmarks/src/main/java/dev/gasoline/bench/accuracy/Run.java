package dev.gasoline.bench.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The check's run on one case.
 *
 * @param reached the names of the faults that the preview showed, by the probe's account
 * @param verdict from its report, or {@code no_report}
 * @param alarms the new errors and warnings
 * @param notes how many new notes the report has
 */
record Run(
    Catalog.Entry entry,
    Path folder,
    double seconds,
    Set<String> reached,
    String verdict,
    List<Alarm> alarms,
    int notes) {

  /**
   * A new error or warning, without its lists of all requests.
   *
   * @param claim its rule, title, page and detail
   * @param related the other symptoms that it lists
   */
  record Alarm(
      String id,
      String category,
      String title,
      String page,
      String claim,
      String steps,
      String related) {}

  /** {@code measured} is what the benchmark itself saw: {@code seconds} and {@code reached}. */
  static Run of(Catalog.Entry entry, Path folder, JsonNode measured, JsonNode report) {
    List<Alarm> alarms = new ArrayList<>();
    int notes = 0;
    for (JsonNode finding : report.path("findings")) {
      if (!finding.path("status").asText().equals("new")) {
        continue;
      }
      if (finding.path("severity").asText().matches("error|warning")) {
        alarms.add(
            new Alarm(
                finding.path("id").asText(),
                finding.path("category").asText(),
                finding.path("title").asText(),
                finding.path("page").asText(),
                lines(finding, "/rule", "/title", "/page", "/evidence/detail"),
                lines(finding, "/steps"),
                lines(finding, "/evidence/related")));
      } else {
        notes++;
      }
    }
    Set<String> reached = new HashSet<>();
    measured.path("reached").forEach(name -> reached.add(name.asText()));
    return new Run(
        entry,
        folder,
        measured.path("seconds").asDouble(),
        reached,
        report.path("verdict").asText("no_report"),
        alarms,
        notes);
  }

  private static String lines(JsonNode finding, String... parts) {
    List<String> lines = new ArrayList<>();
    for (String part : parts) {
      lines.add(finding.at(part).asText());
      finding
          .at(part)
          .forEach(line -> lines.add(line.isTextual() ? line.asText() : line.toString()));
    }
    return String.join("\n", lines).strip();
  }

  boolean harmless() {
    return entry.change().kind().harmless();
  }

  /** Whether the check came to a judgement. */
  boolean judged() {
    return verdict.equals("clean") || verdict.equals("regressed");
  }
}
