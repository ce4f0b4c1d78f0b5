package dev.gasoline.bench;

import dev.gasoline.bench.accuracy.AccuracyCommand;
import dev.gasoline.bench.faults.FaultsCommand;
import dev.gasoline.bench.faults.FuzzCommand;
import dev.gasoline.bench.speed.DiffCommand;
import dev.gasoline.bench.speed.IngestCommand;
import dev.gasoline.bench.speed.JobsCommand;
import dev.gasoline.bench.speed.OverheadCommand;
import dev.gasoline.bench.speed.PeersCommand;
import dev.gasoline.bench.speed.SoakCommand;
import java.util.logging.LogManager;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** {@code bin/bench}. */
@Command(
    name = "bin/bench",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      AccuracyCommand.class,
      PeersCommand.class,
      DiffCommand.class,
      IngestCommand.class,
      JobsCommand.class,
      OverheadCommand.class,
      SoakCommand.class,
      FaultsCommand.class,
      FuzzCommand.class
    })
public final class Bench {
  private Bench() {}

  /** Exits with 0 when it measured, 1 for a failed check, 2 for wrong usage, 3 for a fault. */
  public static void main(String[] arguments) {
    LogManager.getLogManager().reset();
    System.exit(
        new CommandLine(new Bench())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (fault, command, parsed) -> {
                  command.getErr().println(fault.getMessage() == null ? fault : fault.getMessage());
                  return fault instanceof IllegalArgumentException ? 2 : 3;
                })
            .execute(arguments));
  }
}
