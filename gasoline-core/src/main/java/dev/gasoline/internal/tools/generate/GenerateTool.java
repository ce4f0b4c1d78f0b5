package dev.gasoline.internal.tools.generate;

import dev.gasoline.internal.tools.Tool;
import java.util.stream.Stream;

/** Declares {@code generate}. */
public final class GenerateTool {
  private GenerateTool() {}

  /** The tool with its modes. */
  public static Tool declare() {
    return new Tool(
        "generate",
        "Generate a report or test",
        "Write a report, policy or test.",
        "format",
        Tool.Effect.STORES,
        Stream.concat(
                ReportMode.all().stream(),
                Stream.of(new HarMode(), new CspMode(), new ReproductionMode()))
            .toList());
  }
}
