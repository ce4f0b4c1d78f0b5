package dev.gasoline.harness.internal.check;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineException;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.assertions.FailedReplies;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a judgement. Its lines hold text from pages as it came. */
final class FailureText {
  private static final int MAX_IN_FULL = 10;
  private static final int MAX_CALLS = 5;

  private final List<String> lines = new ArrayList<>();

  private FailureText() {}

  /** The first line stands for the whole, as build tools show no more in their summaries. */
  static List<String> of(TestErrors judgement, List<BrowserProblem> fresh) {
    FailureText account = new FailureText();
    if (!fresh.isEmpty()) {
      account.paragraph(
          "The browser showed %s: %s%s"
              .formatted(
                  Text.count(fresh.size(), "new error"),
                  fresh.get(0).symptom().title(),
                  fresh.size() > 1 ? ", and " + (fresh.size() - 1) + " more" : ""));
    }
    for (int i = 0; i < Math.min(fresh.size(), MAX_IN_FULL); i++) {
      account.describe(i + 1, fresh.get(i));
    }
    if (fresh.size() > MAX_IN_FULL) {
      account.paragraph("The other " + (fresh.size() - MAX_IN_FULL) + " are left out.");
    }
    judgement.missing().forEach(pattern -> account.miss(pattern, judgement.all()));
    judgement.faults().forEach(account::paragraph);
    return account.lines;
  }

  private void paragraph(String first) {
    if (!lines.isEmpty()) {
      lines.add("");
    }
    lines.add(first);
  }

  private void field(String name, String value) {
    lines.add("   %-8s %s".formatted(name.isEmpty() ? "" : name + ":", value));
  }

  private void describe(int number, BrowserProblem trouble) {
    paragraph(number + ". " + trouble.symptom().title());
    field("Page", trouble.symptom().page());
    Optional.ofNullable(trouble.event().stamp().sourceUrl()).ifPresent(url -> field("In", url));
    trouble
        .symptom()
        .source()
        .ifPresent(at -> field("Source", at.file() + ":" + at.line() + ":" + at.column()));
    steps(trouble).stream()
        .filter(move -> move.kind() != Move.Kind.WAIT && move.kind() != Move.Kind.SCROLL)
        .reduce((earlier, later) -> later)
        .ifPresent(move -> field("Action", move.describe()));
    if (trouble.event() instanceof ErrorEvent error) {
      describeRequestBefore(error, trouble.browser());
      List<Frame> stack = error.error().stack();
      for (int i = 0; stack.size() > 1 && i < Math.min(stack.size(), MAX_CALLS); i++) {
        field(i == 0 ? "Stack" : "", stack.get(i).toString());
      }
      error.causes().forEach(cause -> field("Cause", cause.headline()));
    } else if (trouble.event() instanceof RequestEvent request) {
      describeReply(NetworkEntry.of(request, Detail.FULL), trouble.browser());
    }
  }

  private void describeReply(NetworkEntry request, CheckedBrowser browser) {
    FailedReplies.of(browser.gasoline.client(), request).ifPresent(body -> field("Reply", body));
  }

  /** What was done in its tab before it. */
  static List<Move> steps(BrowserProblem trouble) {
    Event event = trouble.event();
    return trouble.browser().gasoline.workspace().windows().peek(null, null).trail().movesTo(event);
  }

  private void describeRequestBefore(ErrorEvent error, CheckedBrowser browser) {
    Map<String, Object> query =
        Map.of(
            "what",
            "errors",
            "tab_id",
            "all",
            "detail",
            "full",
            "limit",
            1000,
            "max_chars",
            500_000);
    try {
      for (JsonNode entry : browser.gasoline.client().mcp("observe", query).path("errors")) {
        if (entry.path("sequence").asLong() == error.stamp().sequence()) {
          NetworkEntry request = Json.bindKnown(entry, PageError.class).request();
          if (request != null) {
            field("Request", request.summary());
            describeReply(request, browser);
          }
        }
      }
    } catch (GasolineException | JsonProcessingException e) {
      field("Request", "not known (" + e.getMessage() + ")");
    }
  }

  private void miss(ErrorPattern pattern, List<BrowserProblem> all) {
    paragraph("The expected error " + pattern.quoted() + " did not occur.");
    List<String> shown = all.stream().map(one -> ErrorPattern.of(one.symptom()).quoted()).toList();
    lines.add(
        Nearest.closest(pattern.quoted(), shown)
            .map(nearest -> "The nearest was " + nearest + ".")
            .orElse("The browser showed no error."));
  }
}
