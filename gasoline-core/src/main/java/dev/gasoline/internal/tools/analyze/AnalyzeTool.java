package dev.gasoline.internal.tools.analyze;

import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Tool;
import dev.gasoline.internal.tools.observe.ObserveTool;
import java.util.List;
import java.util.stream.Stream;

/** Declares {@code analyze}. */
public final class AnalyzeTool {
  /** Every client is sent each description, and {@code observe} has them already. */
  static final List<Param<?>> LIST_PARAMS =
      ListParams.ALL.stream().<Param<?>>map(param -> param.described("")).toList();

  private AnalyzeTool() {}

  /** The tool with its modes. */
  public static Tool declare() {
    List<Mode> own =
        List.of(
            new CausesMode(),
            new ApiMode(),
            new ThirdPartiesMode(),
            new DomMode(),
            new ChangesMode());
    return new Tool(
        "analyze",
        "Analyze the browser",
        "Find patterns. Arguments as in observe.",
        "what",
        Tool.Effect.READS,
        Stream.concat(own.stream(), ObserveTool.audits().stream()).toList());
  }
}
