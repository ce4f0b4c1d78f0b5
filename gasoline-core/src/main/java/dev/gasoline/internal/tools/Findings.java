package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import java.util.List;

/** Makes the reply to a comparison: the fields of {@code report.json}, within the call's size. */
public final class Findings {
  private static final int MAX_DETAIL = 600;

  /** The share of a reply that a list in {@code coverage} may take. */
  private static final int CHARS_PER_ITEM = 1000;

  /**
   * An agent reads the steps as sentences. A program asks for a large reply, and needs the data.
   */
  private static final int MIN_CHARS_FOR_MOVES = 100_000;

  private Findings() {}

  /** Also keeps the comparison for {@code generate}. */
  public static Reply reply(Call call, SessionReport review) {
    return reply(call, review, Json.object());
  }

  /** The same, with some more fields. */
  public static Reply reply(Call call, SessionReport review, ObjectNode more) {
    call.workspace().captures().lastComparison(review, call.workspace().store().cursor());
    Report report = review.report();
    ObjectNode json = Json.object().put("format", Report.FORMAT).setAll(more);
    json.setAll((ObjectNode) Json.tree(withoutFindings(report)));
    json.remove(List.of("fail_on", "started_at", "duration_ms", "findings", "pages"));
    ObjectNode counts = json.putObject("counts");
    report
        .findings()
        .forEach(
            finding -> {
              String status = Text.label(finding.status());
              counts.put(status, counts.path(status).asInt() + 1);
            });
    ObjectNode coverage = json.withObjectProperty("coverage");
    for (String name : List.of("pages", "unchecked_pages", "skipped")) {
      ArrayNode items = coverage.withArrayProperty(name);
      int omitted = items.size() - call.maxChars() / CHARS_PER_ITEM;
      if (omitted > 0) {
        coverage
            .put(name + "_omitted", omitted)
            .putArray(name)
            .addAll(items.valueStream().limit(items.size() - omitted).toList());
      }
    }
    return Reply.fromPage(
        Paging.add(call, json, "findings", report.findings(), finding -> brief(finding, call)));
  }

  private static Report withoutFindings(Report all) {
    return new Report(
        all.verdict(),
        all.baseline(),
        all.preview(),
        all.failOn(),
        all.startedAt(),
        all.durationMs(),
        all.fault(),
        all.notices(),
        List.of(),
        all.coverage(),
        List.of());
  }

  private static JsonNode brief(Finding finding, Call call) {
    ObjectNode json = (ObjectNode) Json.tree(finding);
    if (call.maxChars() < MIN_CHARS_FOR_MOVES) {
      json.remove(List.of("moves", "watch_for"));
    }
    json.withObjectProperty("evidence")
        .put("detail", Text.clip(finding.evidence().detail(), MAX_DETAIL));
    return json;
  }
}
