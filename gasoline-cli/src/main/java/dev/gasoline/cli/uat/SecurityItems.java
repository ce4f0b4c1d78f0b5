package dev.gasoline.cli.uat;

import java.util.List;

/** Phase 3: audits of a careless page, and a protection that goes missing. */
final class SecurityItems {
  private final SelfTestSession stage;
  private final Api api;

  SecurityItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem(
            "3.1 The security audit judges headers, cookies and transport", this::audit),
        new ChecklistItem("3.2 A CSP is made from the origins seen", this::policy),
        new ChecklistItem("3.3 Third parties are ranked by risk", this::thirdParties),
        new ChecklistItem("3.4 A snapshot is saved", () -> snapshot("saved")),
        new ChecklistItem("3.5 Snapshots are listed", this::list),
        new ChecklistItem("3.6 Comparing with the present finds a lost header", this::compare));
  }

  private void audit() {
    stage.open("/careless");
    ServerReply audit = api.analyze("what: 'security_audit'");
    audit.shows("findings: [{check: 'headers', title: '*no Content-Security-Policy*'}]");
    audit.shows("findings: [{check: 'cookies', title: '*session_id*not HttpOnly'}]");
    audit.shows("findings: [{check: 'transport', title: '*scripts.test*not encrypted'}]");
  }

  private void policy() {
    stage.open("/careless");
    ServerReply policy = api.generate("format: 'csp'");
    policy.shows("policy: '*script-src *%s*'".formatted(stage.site.origin("scripts.test")));
    policy.shows("policy: '*img-src *%s*'".formatted(stage.site.origin("images.test")));
  }

  private void thirdParties() {
    stage.open("/careless");
    api.analyze("what: 'third_parties'")
        .shows(
            "count: 2, third_parties: [{origin: '*scripts.test*', risk: 'high'}, {origin: '*images.test*', risk: 'low'}]");
  }

  private void list() {
    snapshot("listed");
    api.configure("action: 'diff_sessions', session_action: 'list'")
        .is("snapshots: [{name: 'listed', url: '*/account'}]");
  }

  private void compare() {
    snapshot("guarded");
    stage.site.guardAccount(false);
    stage.open("/account");
    api.configure(
            "action: 'diff_sessions', session_action: 'compare', compare_a: 'guarded', compare_b: 'current'")
        .shows(
            "verdict: 'regressed', findings: [{status: 'new', category: 'security', title: '*Content-Security-Policy*'}]");
  }

  private void snapshot(String name) {
    api.configure("action: 'clear'").get();
    stage.site.guardAccount(true);
    stage.open("/account");
    api.captured("network").shows("entries: [{url: '*/account', status: 200, pending: null}]");
    api.configure("action: 'diff_sessions', session_action: 'capture', name: '" + name + "'")
        .is("name: '" + name + "', pages: '>0', warning: null");
  }
}
