package dev.gasoline.cli.uat;

import dev.gasoline.internal.Json;
import java.util.List;
import java.util.stream.Stream;

/** Phase 4B: the pilot's switch, and what it allows. */
final class PilotItems {
  private static final String TITLE_BOX = "{x: 20, y: 200, width: 300, height: 40}";

  private final SelfTestSession stage;
  private final Api api;

  PilotItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("4B.1 The pilot starts off, and a highlight is refused", this::startsOff),
        new ChecklistItem("4B.2 Page state is refused while it is off", this::stateRefused),
        new ChecklistItem("4B.3 A script is refused while it is off", this::scriptRefused),
        new ChecklistItem("4B.4 Switching it on is kept, and reaches the server", this::switchOn),
        new ChecklistItem("4B.5 A highlight draws an overlay on its element", this::overlay),
        new ChecklistItem("4B.6 The overlay lets clicks through", this::clickThrough),
        new ChecklistItem("4B.7 A highlight expires", this::expiry),
        new ChecklistItem("4B.8 Highlighting a missing element is an error", this::missingElement),
        new ChecklistItem("4B.9 A highlight replaces the one before", this::replacement),
        new ChecklistItem("4B.10 A highlight follows scrolling", this::scrolling),
        new ChecklistItem(
            "4B.11 A highlight returns the bounds",
            () -> highlight("#title").is("bounds: " + TITLE_BOX)),
        new ChecklistItem("4B.12 Page state has cookies, storage and fields", this::stateCaptured),
        new ChecklistItem("4B.13 Page state is saved under its name", this::stateSaved),
        new ChecklistItem("4B.14 Saved states are listed", this::statesListed),
        new ChecklistItem("4B.15 Restoring a state puts form values back", this::stateRestored),
        new ChecklistItem("4B.16 A state is deleted", this::stateDeleted),
        new ChecklistItem(
            "4B.17 An unknown state is an error",
            () -> state("load", "unknown").fails("state_not_found", "*unknown*")),
        returns("4B.18 A script returns a number", "6 * 7", "42"),
        returns("4B.19 A script returns the title", "document.title", "'" + TestSite.TITLE + "'"),
        returns("4B.20 A script returns the URL", "location.href", "'" + stage.site.url("/") + "'"),
        returns(
            "4B.21 A script returns an object",
            "return {a: [1, 2], b: {c: true}}",
            "{a: [1, 2], b: {c: true}}"),
        new ChecklistItem("4B.22 A script returns a field's value", this::fieldValue),
        returns(
            "4B.23 A script returns a global of the page",
            "testGlobal",
            "{value: 42, nested: {b: 2}}"),
        new ChecklistItem(
            "4B.24 A syntax error is reported",
            () -> api.script("1 +* (").fails("execution_error", "*SyntaxError*")),
        new ChecklistItem(
            "4B.25 A runtime error is reported",
            () -> api.script("null.field").fails("execution_error", "*TypeError*")),
        returns("4B.26 A script may return nothing", "const unused = 1;", "null"),
        new ChecklistItem("4B.27 Refresh loads the page anew", this::refresh),
        new ChecklistItem(
            "4B.28 Navigate loads a page", () -> goToSecond().is(at("/second") + ", status: 200")),
        new ChecklistItem("4B.29 Back returns to the page before", this::back),
        new ChecklistItem("4B.30 Forward returns to the page after", this::forward),
        new ChecklistItem(
            "4B.31 Navigate needs a URL",
            () -> api.interact("action: 'navigate'").fails("invalid_argument", "url is missing*")),
        new ChecklistItem(
            "4B.32 Navigation is refused while the pilot is off", this::navigationRefused),
        new ChecklistItem("4B.33 Chain: highlight, then read the element", this::highlightThenRead),
        new ChecklistItem("4B.34 Chain: save, change, restore", this::saveChangeRestore),
        new ChecklistItem("4B.35 Chain: switching off stops the very next call", this::switchOff),
        new ChecklistItem("4B.36 Chain: navigate, then read the title", this::navigateThenRead));
  }

  private void startsOff() {
    api.observe("what: 'pilot'")
        .is("enabled: false, sessions: [{connected: true, enabled: false}]");
    refused(highlight("#title"));
    api.analyze("what: 'dom', selector: '#gasoline-highlight'").shows("elements: []");
  }

  private void stateRefused() {
    refused(state("save", "refused"));
    refused(api.interact("action: 'state', state_action: 'list'"));
  }

  private void scriptRefused() {
    refused(api.script("document.title = 'Changed'"));
    api.observe("what: 'page'").shows("title: '" + TestSite.TITLE + "'");
  }

  /**
   * These are the words of the server's gate. The extension's own check must not stand in for it.
   */
  private static void refused(ServerReply answer) {
    answer.fails("pilot_disabled", "The pilot of session * is not enabled.");
  }

  private void switchOn() {
    stage.popup().pilot(true);
    stage.browser.closePopup();
    api.answer(
            "the popup, opened anew", () -> Json.object().put("pilot", stage.popup().isOn("pilot")))
        .is("pilot: true");
    api.diagnostics().shows("extension: {pilot_enabled: true}");
    api.configure("action: 'audit_log'").is("entries: [{kind: 'state', what: 'pilot_on'}]");
  }

  private ServerReply highlight(String selector) {
    return api.interact("action: 'highlight', duration_ms: 600000, selector: '" + selector + "'");
  }

  private void overlay() {
    highlight("#title").get();
    api.script("overlays()").is("result: [" + TITLE_BOX + "]");
  }

  private void clickThrough() {
    highlight("#action-btn").get();
    stage.tab.click("#action-btn");
    api.script("({clicks: clicks(), overlays: overlays().length})")
        .shows("result: {clicks: 1, overlays: 1}");
  }

  private void expiry() {
    api.interact("action: 'highlight', selector: '#title', duration_ms: 100").get();
    api.script("overlays()").shows("result: []");
  }

  private void missingElement() {
    api.interact("action: 'highlight', selector: '#missing', timeout_ms: 100")
        .shows("is_error: true, error: 'element_not_found', message: '*#missing*'");
  }

  private void replacement() {
    highlight("#action-btn").get();
    highlight("#title").get();
    api.script("({count: overlays().length, box: overlays()[0]})")
        .is("result: {count: 1, box: " + TITLE_BOX + "}");
  }

  private void scrolling() {
    highlight("#title").get();
    stage.run("scrollTo(0, 150)");
    api.script("overlays()").shows("result: [{x: 20, y: 50}]");
    stage.run("scrollTo(0, 0)");
  }

  private ServerReply state(String action, String name) {
    return api.interact("action: 'state', state_action: '%s', name: '%s'".formatted(action, name));
  }

  private void stateCaptured() {
    stage.run("remember('red')");
    state("save", "captured").is("cookies: '>0', storage_keys: 1, fields: 1");
  }

  private void stateSaved() {
    state("save", "named").is("success: true, name: 'named', url: '" + stage.site.url("/") + "'");
  }

  private void statesListed() {
    state("save", "listed").get();
    api.interact("action: 'state', state_action: 'list'").is("states: ['listed']");
  }

  private void stateRestored() {
    stage.tab.type("#input-field", "typed by hand");
    state("save", "form").get();
    stage.open("/second");
    state("load", "form").is(at("/"));
    api.script("recall()").is("result: {field: 'typed by hand'}");
  }

  private void stateDeleted() {
    state("save", "doomed").get();
    state("delete", "doomed").get();
    state("load", "doomed").fails("state_not_found", "*doomed*");
  }

  private ChecklistItem returns(String name, String script, String result) {
    return new ChecklistItem(name, () -> api.script(script).is("success: true, result: " + result));
  }

  private void fieldValue() {
    api.interact("action: 'type', selector: '#input-field', text: 'pilot'").get();
    api.script("document.querySelector('#input-field').value").is("result: 'pilot'");
  }

  private void refresh() {
    stage.run("testGlobal.value = 0");
    api.interact("action: 'refresh'").is(at("/"));
    api.script("testGlobal.value").is("result: 42");
  }

  private ServerReply goToSecond() {
    return api.interact("action: 'navigate', url: '" + stage.site.url("/second") + "'");
  }

  private String at(String path) {
    return "navigated: true, url: '" + stage.site.url(path) + "'";
  }

  private void back() {
    stage.open("/");
    goToSecond().get();
    api.interact("action: 'back'").is(at("/"));
  }

  private void forward() {
    back();
    api.interact("action: 'forward'").is(at("/second"));
  }

  private void navigationRefused() {
    stage.open("/");
    whileOff(
        () -> {
          refused(goToSecond());
          Stream.of("refresh", "back", "forward")
              .forEach(action -> refused(api.interact("action: '" + action + "'")));
          api.observe("what: 'page'").shows("url: '" + stage.site.url("/") + "'");
        });
  }

  private void whileOff(Runnable check) {
    stage.popup().pilot(false);
    try {
      check.run();
    } finally {
      stage.popup().pilot(true);
    }
  }

  private void highlightThenRead() {
    highlight("#title").get();
    api.script("document.elementFromPoint(overlays()[0].x + 5, overlays()[0].y + 5).textContent")
        .is("result: 'Test Page'");
  }

  private void saveChangeRestore() {
    api.script("remember('green')").get();
    state("save", "chain").get();
    api.script("remember('blue'), recall()")
        .is("result: {field: 'blue', stored: 'blue', cookie: 'blue'}");
    state("load", "chain").get();
    api.script("recall()").is("result: {field: 'green', stored: 'green', cookie: 'green'}");
  }

  private void switchOff() {
    ServerReply count = api.script("++testGlobal.value");
    count.is("result: 43");
    whileOff(() -> refused(count));
    count.is("result: 44");
  }

  private void navigateThenRead() {
    goToSecond().get();
    api.script("document.title").is("result: '" + TestSite.SECOND_TITLE + "'");
  }
}
