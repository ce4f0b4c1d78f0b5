package dev.gasoline.cli.uat;

import dev.gasoline.capture.Capacity;
import dev.gasoline.internal.Json;
import java.util.List;

/** Phase 5: capture goes on through all that a page does. */
final class EnduranceItems {
  private final SelfTestSession stage;
  private final Api api;

  EnduranceItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("5.1 Capture survives a reload", this::reload),
        new ChecklistItem(
            "5.2 Capture survives a change of origin, and keeps what it had", this::otherOrigin),
        new ChecklistItem("5.3 A DOM query finds an element", this::query),
        new ChecklistItem("5.4 The popup and the server agree that all is well", this::popup),
        new ChecklistItem("5.5 Memory stays bounded under a flood of logs", this::flood));
  }

  private void reload() {
    stage.run("console.log('UAT first load'), testGlobal = null");
    stage.tab.send("Page.reload", Json.object());
    api.captured("network").shows("entries: [{url: '*/page.js'}, {url: '*/page.js'}]");
    stage.tab.await("window.testGlobal");
    stage.run("console.log('UAT second load')");
    api.observe("what: 'logs'")
        .shows(
            "logs: [{message: 'UAT second load', earlier_document: null}, {message: 'UAT first load', earlier_document: true}]");
  }

  private void otherOrigin() {
    String there = stage.site.origin("elsewhere.test") + "/";
    stage.run("console.log('UAT here')");
    stage.tab.visit(there);
    stage.run("console.log('UAT there')");
    api.captured("logs")
        .shows(
            "entries: [{message: 'UAT here', url: '%s'}, {message: 'UAT there', url: '%s'}]"
                .formatted(stage.site.url("/"), there));
  }

  private void query() {
    api.analyze("what: 'dom', selector: 'button'")
        .shows(
            "count: 1, elements: [{tag: 'button', text: 'Click Me', visible: true, attributes: {id: 'action-btn'}}]");
  }

  private void popup() {
    api.answer(
            "the popup",
            () ->
                Json.object()
                    .put("status", stage.popup().status())
                    .put("problem", stage.popup().problem())
                    .put("tracked", stage.popup().isOn("track")))
        .shows("status: 'Connected on port *', problem: '', tracked: true");
    api.diagnostics()
        .shows("extension: {polling: true}, sessions: [{live: true, active_tab: '*'}], gaps: []");
  }

  private void flood() {
    int room = Capacity.DEFAULT.logs();
    stage.run("crash('UAT survivor')");
    String survivor = "entries: [{message: 'Error: UAT survivor'}]";
    api.captured("errors").shows(survivor);
    stage.run("flood('log', " + (room + 50) + ")");
    api.captured("logs?limit=1").shows("entries: [{message: 'UAT flood " + (room + 50) + "'}]");
    api.diagnostics().is("buffers: {logs: " + room + "}, dropped: {logs: '>49', errors: 0}");
    api.captured("errors").is(survivor);
  }
}
