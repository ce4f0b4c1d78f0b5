package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.project.ProjectFileException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/**
 * Runs a command line: usage errors, failures and the exit code. Every standalone jar has it, so it
 * knows only the core.
 */
final class Program {
  private final Predicate<Throwable> explainsItself;
  private volatile boolean hadFatalError;

  Program() {
    this(failure -> false);
  }

  /** Failures that pass the test are told by their message alone, as the core's own are. */
  Program(Predicate<Throwable> explainsItself) {
    this.explainsItself = explainsItself;
  }

  /** Makes a command the whole program of a standalone jar. */
  static CommandLine alone(String name, Object command) {
    CommandLine line = new CommandLine(command).setCommandName(name);
    line.getCommandSpec().mixinStandardHelpOptions(true).versionProvider(new Version());
    return line;
  }

  void exit(Supplier<CommandLine> command, String[] args) {
    Thread.setDefaultUncaughtExceptionHandler(this::threadFailed);
    int code = run(command, args, utf8(System.out), utf8(System.err));
    System.exit(hadFatalError ? ExitCode.COULD_NOT_CHECK : code);
  }

  /** After an error such as a lack of memory, no result can be trusted, so the program ends. */
  private void threadFailed(Thread thread, Throwable failure) {
    boolean fatal = failure instanceof Error;
    if (fatal) {
      hadFatalError = true;
    }
    try {
      System.err.println("Gasoline failed unexpectedly in the thread " + thread.getName() + ":");
      failure.printStackTrace(System.err);
      if (fatal) {
        // This thread may be a shutdown hook, and exiting waits for those.
        Threads.start("gasoline-exit", () -> System.exit(ExitCode.COULD_NOT_CHECK));
      }
    } catch (OutOfMemoryError e) {
      Runtime.getRuntime().halt(ExitCode.COULD_NOT_CHECK);
    }
  }

  /** No failure leaves this method, for the JVM would then exit with the code for regressions. */
  int run(Supplier<CommandLine> command, String[] args, PrintWriter out, PrintWriter err) {
    try {
      return command
          .get()
          .setOut(out)
          .setErr(err)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .setParameterExceptionHandler(new UsageErrors())
          .setExecutionExceptionHandler((failure, line, parsed) -> report(failure, err))
          .setExecutionStrategy(Program::execute)
          .execute(args);
    } catch (RuntimeException | Error failure) {
      return report(failure, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int execute(ParseResult parsed) {
    Integer help = CommandLine.executeHelpRequest(parsed);
    if (help != null) {
      return help;
    }
    CommandLine line = parsed.commandSpec().commandLine();
    if (!parsed.hasSubcommand() && !line.getSubcommands().isEmpty()) {
      line.usage(line.getOut());
      return ExitCode.WRONG_USAGE;
    }
    return new RunLast().execute(parsed);
  }

  private int report(Throwable failure, PrintWriter err) {
    if (failure instanceof BrowserException
        || failure instanceof ProjectFileException
        || explainsItself.test(failure)) {
      String.valueOf(failure.getMessage()).lines().map(Terminal::safe).forEach(err::println);
    } else if (failure instanceof UncheckedIOException) {
      // The message of a file system's exception is often the bare path; its type is the reason.
      String cause = String.valueOf(failure.getCause());
      String message = requireNonNullElse(failure.getMessage(), cause);
      err.println(message.equals(cause) ? "Could not read or write: " + cause : message);
    } else {
      err.println("Gasoline failed unexpectedly:");
      failure.printStackTrace(err);
    }
    return ExitCode.COULD_NOT_CHECK;
  }

  private static PrintWriter utf8(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"gasoline " + Resources.version()};
    }
  }
}
