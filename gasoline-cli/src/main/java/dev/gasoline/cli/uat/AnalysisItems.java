package dev.gasoline.cli.uat;

import java.util.List;

/** Phase 2: analyses, generated files and stored notes. */
final class AnalysisItems {
  private final SelfTestSession stage;
  private final Api api;

  AnalysisItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("2.1 Performance has the timings of a load", this::performance),
        new ChecklistItem("2.2 The API is inferred from calls", this::endpoints),
        new ChecklistItem(
            "2.3 The accessibility audit finds a field without a label", this::accessibility),
        new ChecklistItem("2.4 Changes are those since the checkpoint", this::changes),
        new ChecklistItem("2.5 HAR export", this::har),
        new ChecklistItem("2.6 SARIF export", this::sarif),
        new ChecklistItem("2.7 A reproduction repeats typing and a click", this::reproduction),
        new ChecklistItem("2.8 A value is stored", this::store),
        new ChecklistItem("2.9 A stored value is loaded", this::load));
  }

  private void performance() {
    api.analyze("what: 'performance'")
        .shows("snapshots: [{timing: {load: '>0'}, network: {request_count: '>1'}}]");
  }

  private void endpoints() {
    stage.run("Promise.all([call('/api/orders/17'), call('/api/orders/18')])");
    api.analyze("what: 'api'")
        .after(() -> stage.run("call('/api/orders/18')"))
        .shows(
            "endpoints: [{endpoint: 'GET /api/orders/{id}', count: '>2', shape: ['*total*number*']}]");
  }

  private void accessibility() {
    api.analyze("what: 'accessibility'")
        .shows("violations: [{rule: 'label', selectors: ['#input-field']}]");
  }

  private void changes() {
    stage.run("crash('UAT before')");
    api.observe("what: 'errors'").shows("errors: [{message: 'Error: UAT before'}]");
    api.analyze("what: 'changes'").get();
    stage.run("console.error('UAT after')");
    api.observe("what: 'errors'").shows("errors: [{message: 'UAT after'}]");
    api.analyze("what: 'changes'")
        .is(
            "summary: {new_error: 1, repeated_error: null}, changes: [{change: 'new_error', message: 'UAT after'}]");
  }

  private void har() {
    stage.run("call('/api/status?503')");
    api.generate("format: 'har'")
        .shows(
            "har: {log: {version: '1.2', creator: {name: 'Gasoline'}, entries: [{startedDateTime: '*T*', request: {method: 'GET', url: '*/api/status?503'}, response: {status: 503}}]}}");
  }

  private void sarif() {
    stage.reset();
    stage.run("crash('UAT finding')");
    api.generate("format: 'sarif'")
        .shows(
            "sarif: {version: '2.1.0', runs: [{tool: {driver: {name: 'Gasoline'}}, results: [{ruleId: 'uncaught_error', message: {text: '*UAT finding*'}}]}]}");
  }

  private void reproduction() {
    stage.tab.type("#input-field", "UAT step");
    stage.tab.click("#action-btn");
    api.generate("format: 'reproduction'")
        .shows("script: '*class ReproductionTest*open(*fill(*UAT step*click(*Click Me*'");
    api.generate("format: 'reproduction', language: 'node'")
        .is("script: '*@playwright/test*await fill(*UAT step*await click(*Click Me*'");
  }

  private void store() {
    save("first");
    api.configure("action: 'store', store_action: 'list'").is("entries: [{key: 'first'}]");
  }

  private void load() {
    save("second");
    api.configure("action: 'load', key: 'second'").is("data: {answer: 42}");
  }

  private void save(String key) {
    api.configure("action: 'store', store_action: 'save', key: '" + key + "', data: {answer: 42}")
        .get();
  }
}
