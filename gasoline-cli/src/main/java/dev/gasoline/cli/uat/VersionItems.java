package dev.gasoline.cli.uat;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.util.List;

/** Phase 6: every part gives the version of this build. */
final class VersionItems {
  private static final String VERSION = Resources.version();

  private final SelfTestSession stage;
  private final Api api;

  VersionItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem("6.1 --version gives the server's version", this::command),
        new ChecklistItem("6.2 MCP initialize gives it", this::handshake),
        new ChecklistItem("6.3 window.__gasoline.version gives it", this::page),
        new ChecklistItem(
            "6.4 The extension's manifest gives it",
            () -> api.diagnostics().is("extension: {version: '" + VERSION + "'}")));
  }

  private void command() {
    api.diagnostics().is("version: '" + VERSION + "'");
    api.answer("gasoline --version", () -> Json.object().put("output", stage.printedVersion))
        .is("output: 'gasoline " + VERSION + "'");
  }

  private void handshake() {
    api.mcp(
            "initialize",
            "protocolVersion: '2025-06-18', capabilities: {}, clientInfo: {name: 'gasoline uat', version: '1'}")
        .is("result: {serverInfo: {name: 'gasoline', version: '" + VERSION + "'}}");
  }

  private void page() {
    stage.popup().pilot(true);
    api.script("window.__gasoline.version").is("result: '" + VERSION + "'");
  }
}
