package dev.gasoline.cli;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.http.PortUnavailableException;
import dev.gasoline.internal.MemoryBudget;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.mcp.ToolService;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.pilot.Sessions;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.stdio.StdioServer;
import dev.gasoline.stdio.internal.LazyGasoline;
import dev.gasoline.stdio.internal.Relay;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gasoline mcp}. It takes over this process's standard streams. */
@Command(
    name = "mcp",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Serves the five tools to a coding agent on stdin and stdout.",
      "Without --pilot it also serves HTTP on port 7777, for the extension."
    })
@SuppressWarnings("NullAway.Init")
final class McpCommand implements Callable<Integer> {
  private static final List<String> RELAY_OPTIONS = List.of("--connect", "--api-key", "--verbose");

  private static final long LONGEST_WAIT_FOR_LAUNCH_MS = 2000;

  @Spec private CommandSpec spec;
  @Mixin private PilotFlags pilot;
  @Mixin private ServerFlags flags;

  @Option(
      names = "--connect",
      paramLabel = "URL",
      description = "Relay to a running server, so that several agents share its browsers.")
  private @Nullable String connect;

  /** Stdio and HTTP share the memory for messages. */
  private final MemoryBudget memory = MemoryBudget.ofHeap();

  @Override
  public Integer call() throws InterruptedException {
    if (connect != null) {
      serve(relay(connect));
      return ExitCode.PASSED;
    }
    boolean overHttp = !pilot.isOn() || flags.port().isPresent();
    Gasoline.Builder builder = pilot.gasoline(flags, overHttp);
    try (LazyGasoline gasoline = new LazyGasoline(() -> build(builder, overHttp))) {
      Runtime.getRuntime().addShutdownHook(new Thread(gasoline::close, "gasoline-stop"));
      Thread starting = Threads.named("gasoline-start").newThread(() -> prepare(gasoline));
      starting.start();
      serve(gasoline);
      // A launch that was cut off before its process began would leave its temporary folder.
      starting.join(LONGEST_WAIT_FOR_LAUNCH_MS);
    }
    return ExitCode.PASSED;
  }

  private void serve(ToolService tools) throws InterruptedException {
    if (flags.verbose()) {
      VerboseLog.to(spec.commandLine().getErr());
    }
    System.setOut(System.err);
    new StdioServer(tools, System.in, new FileOutputStream(FileDescriptor.out), memory).run();
  }

  private ToolService relay(String url) {
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
      if (!RELAY_OPTIONS.contains(option.longestName())) {
        throw flags.wrong(
            option.longestName()
                + " has no effect with --connect. Give it to the server, \"gasoline serve\".");
      }
    }
    try {
      return new Relay(url, flags.apiKey());
    } catch (IllegalArgumentException e) {
      throw flags.wrong(String.valueOf(e.getMessage()));
    }
  }

  private void prepare(LazyGasoline gasoline) {
    try {
      gasoline.get().filter(built -> pilot.canStartUnnoticed()).ifPresent(McpCommand::startBrowser);
    } catch (ProjectFileException e) {
      flags.say(
          e.getMessage()
              + "\nUntil that is mended, every tool call says so, and no port is served.");
    }
  }

  /** Starts the browser while the client shakes hands. */
  private static void startBrowser(Gasoline gasoline) {
    try {
      gasoline.workspace().sessions().find(Sessions.MANAGED).ifPresent(Session::launchEarly);
    } catch (BrowserException e) {
      // The first action tries again, and tells the agent why it failed.
    }
  }

  private Gasoline build(Gasoline.Builder builder, boolean overHttp) {
    Gasoline gasoline = builder.build();
    if (overHttp) {
      Threads.start("gasoline-start", () -> listen(gasoline));
    }
    return gasoline;
  }

  /** The server lives as long as the process. */
  private void listen(Gasoline gasoline) {
    try {
      URI url = flags.server(gasoline).memory(memory).start().url();
      flags.say("Gasoline is listening on " + url);
    } catch (PortUnavailableException e) {
      flags.say(
          """
          Port %1$s is taken, so the extension cannot reach this process. The tools work on stdio.
          If another Gasoline has that port, share it: gasoline mcp --connect http://127.0.0.1:%1$s"""
              .formatted(e.port()));
    }
  }
}
