package dev.gasoline.cli.uat;

import java.util.List;

/** Phase 1: what happens in a tab can be read. */
final class CaptureItems {
  private final SelfTestSession stage;
  private final Api api;

  CaptureItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("1.1 Console error capture", this::error),
        new ChecklistItem("1.2 Console log capture", this::log),
        new ChecklistItem("1.3 Network request capture", this::request),
        new ChecklistItem("1.4 WebSocket capture", this::socket),
        new ChecklistItem("1.5 User action capture", this::click),
        new ChecklistItem("1.6 Page info has the URL, title and viewport", this::page),
        new ChecklistItem("1.7 Page info follows a navigation", this::navigation),
        new ChecklistItem("1.8 An error gets a screenshot only when that is on", this::screenshot));
  }

  private void error() {
    stage.run("console.error('UAT test error')");
    api.observe("what: 'errors'").shows("errors: [{message: 'UAT test error', kind: 'console'}]");
    api.captured("errors").is("entries: [{message: 'UAT test error'}]");
  }

  private void log() {
    stage.run("console.log('UAT test %s', 'log')");
    api.observe("what: 'logs'").shows("logs: [{message: 'UAT test log', level: 'log'}]");
    api.captured("logs").is("entries: [{message: 'UAT test log'}]");
  }

  private void request() {
    stage.run("call('/api/orders/18')");
    String entries =
        "entries: [{method: 'GET', url: '*/api/orders/18', status: 200, initiator_type: 'fetch'}]";
    api.observe("what: 'network'").shows(entries);
    api.captured("network").is(entries);
  }

  private void socket() {
    stage.run("echo('UAT frame')");
    api.observe("what: 'websocket_events'")
        .shows("entries: [{direction: 'incoming', data: 'UAT frame'}]");
    api.captured("websocket")
        .shows(
            "entries: [{event: 'open'}, {direction: 'outgoing', data: 'UAT frame'}, {direction: 'incoming', data: 'UAT frame'}, {event: 'close'}]");
  }

  private void click() {
    stage.tab.click("#action-btn");
    String entries = "entries: [{type: 'click', selectors: {id: 'action-btn'}}]";
    api.observe("what: 'actions'").shows(entries);
    api.captured("actions").is(entries);
  }

  private void page() {
    api.observe("what: 'page'")
        .shows(
            "url: '%s', title: '%s', ready_state: 'complete', viewport: {width: '>0', height: '>0'}"
                .formatted(stage.site.url("/"), TestSite.TITLE));
  }

  private void navigation() {
    stage.open("/second");
    api.observe("what: 'page'")
        .shows(
            "url: '%s', title: '%s'".formatted(stage.site.url("/second"), TestSite.SECOND_TITLE));
  }

  private void screenshot() {
    stage.run("crash('UAT unseen')");
    api.observe("what: 'errors'").shows("errors: [{message: 'Error: UAT unseen'}], images: []");
    api.configure("action: 'capture', screenshot_on_error: true").get();
    try {
      // Each JPEG begins with the bytes that are /9j/ in Base64.
      api.observe("what: 'errors', search: 'UAT seen'")
          .after(() -> stage.run("crash('UAT seen')"))
          .shows("screenshot: {sequence: '>0'}, images: [{mimeType: 'image/jpeg', data: '/9j/*'}]");
    } finally {
      api.configure("action: 'capture', screenshot_on_error: false").get();
    }
  }
}
