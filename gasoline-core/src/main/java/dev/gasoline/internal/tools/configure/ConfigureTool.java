package dev.gasoline.internal.tools.configure;

import dev.gasoline.internal.tools.Tool;
import java.util.List;

/** Declares {@code configure}. */
public final class ConfigureTool {
  private ConfigureTool() {}

  /** The tool with its modes. */
  public static Tool declare() {
    return new Tool(
        "configure",
        "Compare and configure",
        "To find regressions, do the same on both sides, capturing after each, then compare.",
        "action",
        Tool.Effect.STORES,
        List.of(
            new DiffSessionsMode(),
            new SaveBaselineMode(),
            new CompareBaselineMode(),
            new SaveJourneyMode(),
            new StoreMode(),
            new LoadMode(),
            new NoiseRuleMode(),
            new CaptureMode(),
            new ClearMode(),
            new AuditLogMode(),
            new HealthMode()));
  }
}
