package dev.gasoline.internal.tools.observe;

import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Tool;
import java.util.ArrayList;
import java.util.List;

/** Declares {@code observe}. */
public final class ObserveTool {
  private ObserveTool() {}

  /** The tool with its modes. */
  public static Tool declare() {
    List<Mode> modes =
        new ArrayList<>(
            List.of(
                new ErrorsMode(),
                new LogsMode(),
                new NetworkMode(),
                new BodiesMode(),
                new SocketsMode(),
                new ActionsMode(),
                new TimelineMode(),
                new PageMode(),
                new TabsMode(),
                new SnapshotMode(),
                new ScreenshotMode()));
    modes.addAll(audits());
    modes.add(new PilotMode());
    return new Tool(
        "observe",
        "Observe the browser",
        "Read the browser.",
        "what",
        Tool.Effect.READS,
        List.copyOf(modes));
  }

  /** The modes that {@code analyze} has too. */
  public static List<Mode> audits() {
    return List.of(new PerformanceMode(), new AccessibilityMode(), new SecurityMode());
  }
}
