package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Tool;
import dev.gasoline.report.Report;
import java.util.List;
import java.util.function.Function;

/** Declares {@code interact}. */
public final class InteractTool {
  private InteractTool() {}

  /** The tool with its modes, one of which runs preview checks with this function. */
  public static Tool declare(Function<PreviewRequest, Report> checks) {
    return new Tool(
        "interact",
        "Drive the browser",
        "Drive the browser with real input, if its owner has turned the pilot on. Waits for the"
            + " target and for the page to settle, then says what the action caused: navigation,"
            + " errors, requests, downloads, a dialog.",
        "action",
        Tool.Effect.DRIVES,
        List.of(
            new PageModes.Navigate(),
            new PageModes.NewTab(),
            new PageModes.SwitchTab(),
            new PageModes.CloseTab(),
            new PageModes.Move("refresh", "Reload.", new Command.Refresh()),
            new PageModes.Move("back", "Go back.", new Command.Back()),
            new PageModes.Move("forward", "Go forward.", new Command.Forward()),
            new InputModes.Click(),
            new InputModes.Hover(),
            new InputModes.Drag(),
            new InputModes.Type(),
            new FillFormMode(),
            new InputModes.KeyPress(),
            new InputModes.Select(),
            new InputModes.Scroll(),
            new UploadMode(),
            new WaitMode(),
            new DialogMode(),
            new HighlightMode(),
            new ScriptMode(),
            new StateMode(),
            new EmulateMode(),
            new MockMode(),
            new PreviewMode(checks)));
  }
}
