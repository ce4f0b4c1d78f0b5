package dev.gasoline.cli;

import dev.gasoline.stdio.StdioServer;
import dev.gasoline.stdio.internal.Relay;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The standalone jar of the relay: {@code gasoline mcp --connect}. */
@Command(
    sortOptions = false,
    description = "Relays MCP between stdin and stdout and a running Gasoline server.")
@SuppressWarnings("NullAway.Init")
public final class StdioMain implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--connect",
      required = true,
      paramLabel = "URL",
      description = "The server, as http://127.0.0.1:7777.")
  private String url;

  @Option(
      names = "--api-key",
      paramLabel = "KEY",
      description = "The server's key. Default: GASOLINE_API_KEY.")
  private @Nullable String apiKey;

  private StdioMain() {}

  /** Runs the command and exits with its code. */
  public static void main(String[] args) {
    new Program().exit(() -> Program.alone("gasoline-mcp-stdio", new StdioMain()), args);
  }

  @Override
  public Integer call() throws InterruptedException {
    Relay relay;
    try {
      relay = new Relay(url, apiKey != null ? apiKey : ApiKey.inEnvironment().orElse(null));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    System.setOut(System.err);
    new StdioServer(relay, System.in, new FileOutputStream(FileDescriptor.out)).run();
    return ExitCode.PASSED;
  }
}
