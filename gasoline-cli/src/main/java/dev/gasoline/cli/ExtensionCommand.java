package dev.gasoline.cli;

import dev.gasoline.cli.extension.ExtensionFiles;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Terminal;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code gasoline extension}. */
@Command(
    name = "extension",
    description = "Unpacks the browser extension, and says how to load it.")
@SuppressWarnings("NullAway.Init")
final class ExtensionCommand implements Callable<Integer> {
  private static final String STEPS =
      """
      The Gasoline extension %s is in

        %s

      To load it in Chrome, Chromium or Edge:

        1. Open chrome://extensions and turn on "Developer mode".
        2. Press "Load unpacked" and choose that folder.
        3. Start "gasoline mcp" or "gasoline serve".
        4. On your app's tab, open the extension's popup and turn on "Track this tab".

      If it is loaded already, press its reload button on chrome://extensions.
      """;

  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where it goes. Default: gasoline/extension in your user's data folder.")
  private Path out = Machine.current().userData().resolve("gasoline/extension");

  @Override
  public Integer call() {
    Path folder = out.toAbsolutePath().normalize();
    String shown = Terminal.safe(folder.toString());
    if (!ExtensionFiles.mayUnpackTo(folder)) {
      throw new ParameterException(
          spec.commandLine(),
          "\""
              + shown
              + "\" holds something other than the extension. Give --out a new or empty folder.");
    }
    ExtensionFiles.unpack(folder);
    STEPS
        .formatted(Resources.version(), shown)
        .lines()
        .forEach(spec.commandLine().getOut()::println);
    return ExitCode.PASSED;
  }
}
