package dev.gasoline.cli;

import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.http.PortUnavailableException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import dev.gasoline.patrol.internal.command.PatrolCommand;
import dev.gasoline.preview.internal.command.PreviewCommand;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Subcommands inherit {@code --help} and {@code --version}. */
@Command(
    name = "gasoline",
    description = "Tells you what a change broke in the browser.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Program.Version.class,
    exitCodeOnExecutionException = ExitCode.COULD_NOT_CHECK,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      ExitCode.PASSED + ":Passed",
      ExitCode.REGRESSIONS + ":Regressions were found, or tests failed",
      ExitCode.WRONG_USAGE + ":Wrong usage",
      ExitCode.COULD_NOT_CHECK + ":Could not check"
    })
public final class Main {
  private Main() {}

  /** Runs the command and exits with its code. */
  public static void main(String[] args) {
    // Setting up Jackson takes as long as reading the options, and can use another core.
    Threads.start("gasoline-start", () -> Json.bytes(Json.parseOrMissing("{\"ready\":[1]}")));
    Supplier<CommandLine> command =
        () -> {
          if (args.length > 0 && args[0].equals("patrol")) {
            new DriverCache(Machine.current()).useInThisJvm();
          }
          return commandLine(args);
        };
    program().exit(command, args);
  }

  /** Reading a command's options takes time, so where one is named, the others are left out. */
  static CommandLine commandLine(String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("demo", DemoCommand::new);
    commands.put("preview", PreviewCommand::new);
    commands.put("mcp", McpCommand::new);
    commands.put("serve", ServeCommand::new);
    commands.put("extension", ExtensionCommand::new);
    commands.put("patrol", PatrolCommand::new);
    commands.put("doctor", DoctorCommand::new);
    commands.put("uat", UatCommand::new);
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(List.of(args[0]));
    }
    CommandLine line = new CommandLine(new Main());
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    return line;
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    return run(() -> commandLine(args), args, out, err);
  }

  static int run(Supplier<CommandLine> command, String[] args, PrintWriter out, PrintWriter err) {
    return program().run(command, args, out, err);
  }

  private static Program program() {
    return new Program(PortUnavailableException.class::isInstance);
  }
}
