package dev.gasoline.cli;

import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.preview.internal.command.PreviewCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The standalone jar of the harness. */
@Command(
    name = "gasoline-harness",
    description = "Tells you what a change broke in the browser.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Program.Version.class,
    subcommands = {PreviewCommand.class, DoctorCommand.class})
public final class HarnessMain {
  private HarnessMain() {}

  /** Runs the command and exits with its code. */
  public static void main(String[] args) {
    new Program()
        .exit(
            () -> {
              new DriverCache(Machine.current()).useInThisJvm();
              return new CommandLine(new HarnessMain());
            },
            args);
  }
}
