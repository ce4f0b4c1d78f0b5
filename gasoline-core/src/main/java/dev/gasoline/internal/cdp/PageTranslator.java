package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.Json;

/** Navigations, and what our scripts in the isolated world report: actions, vitals and scripts. */
final class PageTranslator {
  private final EventEmitter outbox;

  PageTranslator(EventEmitter outbox) {
    this.outbox = outbox;
  }

  void translate(Target target, Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Page.frameNavigated" -> navigated(target, params.at("/frame/id").asText(), true);
      case "Page.navigatedWithinDocument" ->
          navigated(target, params.path("frameId").asText(), false);
      case "Runtime.bindingCalled" -> {
        if (params.path("name").asText().equals(PageScripts.REPORT_BINDING)) {
          report(
              target, target.frameOf(params), Json.parseOrMissing(params.path("payload").asText()));
        }
      }
      default -> {}
    }
  }

  private void navigated(Target target, String frame, boolean newDocument) {
    Stamp stamp = outbox.stamp(target, frame);
    if (stamp.source() == Stamp.Source.PAGE && !stamp.page().startsWith("about:")) {
      outbox.record(new NavigationEvent(stamp, newDocument));
    }
  }

  private void report(Target target, String frame, JsonNode report) {
    Stamp stamp = outbox.stamp(target, frame);
    String value = report.path("value").asText();
    switch (report.path("type").asText()) {
      case "secret" -> outbox.recorder.learnTyped(value);
      case "action" ->
          outbox.record(
              new ActionEvent(
                  stamp,
                  ActionEvent.Kind.valueOf(report.path("kind").asText()),
                  selectors(report.path("target")),
                  value));
      case "script" ->
          outbox.record(new ScriptEvent(stamp, value, report.path("integrity").asBoolean()));
      case "vital" -> {
        Tab tab = requireNonNull(target.tab);
        // The document before may still report while it unloads.
        if (tab.documentUrl.startsWith("http")
            && tab.documentUrl.split("#", 2)[0].equals(
                report.path("page").asText().split("#", 2)[0])) {
          Stamp loaded = outbox.stamp(tab, tab.navigation, tab.documentUrl, stamp.time());
          outbox.record(
              new VitalEvent(
                  loaded,
                  Metric.valueOf(report.path("metric").asText()),
                  report.path("value").asDouble()));
        }
      }
      default -> {}
    }
  }

  private static Selectors selectors(JsonNode found) {
    return new Selectors(
        found.path("test_id").asText(),
        found.path("id").asText(),
        found.path("role").asText(),
        found.path("name").asText(),
        found.path("css").asText(),
        found.path("description").textValue(),
        found.path("near").textValue());
  }
}
