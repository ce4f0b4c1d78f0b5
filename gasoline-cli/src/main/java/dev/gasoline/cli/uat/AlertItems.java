package dev.gasoline.cli.uat;

import java.util.List;
import java.util.stream.Stream;

/** Phase 4: what replies hide, and what they say unasked. */
final class AlertItems {
  private final SelfTestSession stage;
  private final Api api;

  AlertItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("4.1 A noise rule hides a log", this::noise),
        new ChecklistItem("4.2 Replies carry alerts, and a quiet page has none", this::quiet),
        new ChecklistItem("4.3 An error burst raises an alert", this::burst),
        new ChecklistItem(
            "4.4 Five tools are listed, and diagnostics count what was captured", this::counts));
  }

  private void noise() {
    stage.run("console.log('UAT noise'), console.log('UAT signal')");
    ServerReply logs = api.observe("what: 'logs'");
    logs.shows("count: 2");
    api.configure("action: 'noise_rule', noise_action: 'add', rules: [{message: '^UAT noise'}]")
        .get();
    logs.is("count: 1, logs: [{message: 'UAT signal'}], omitted: {noise: 1}");
  }

  private void quiet() {
    Stream.of("errors", "logs", "network", "page")
        .forEach(what -> api.observe("what: '" + what + "'").shows("alerts: []"));
  }

  private void burst() {
    stage.run("flood('error', 10)");
    api.observe("what: 'errors'").shows("alerts: [{type: 'error_burst', count: 10}]");
  }

  private void counts() {
    api.mcp("tools/list", "")
        .is(
            "result: {tools: [{name: 'observe'}, {name: 'analyze'}, {name: 'generate'}, {name: 'configure'}, {name: 'interact'}]}");
    stage.reset();
    stage.run("flood('log', 3), flood('error', 2)");
    api.diagnostics().shows("buffers: {logs: 3, errors: 2, network_requests: '>1'}");
  }
}
