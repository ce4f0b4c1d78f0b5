package dev.gasoline.cli;

import dev.gasoline.Gasoline;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.project.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that {@code mcp} and {@code serve} share, and what they set up. */
@SuppressWarnings("NullAway.Init")
final class ServerFlags {

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--capture-bodies",
      description = "Keep the redacted bodies of documents and API calls.")
  private boolean captureBodies;

  @Option(names = "--no-bodies", description = "Keep no bodies, even if an agent asks for them.")
  private boolean noBodies;

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "The folder of gasoline.json and .gasoline. Default: this one.")
  private Path project = Path.of("");

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Serve HTTP on this port of 127.0.0.1; 0 takes a free one.")
  private @Nullable Integer port;

  @Option(
      names = "--api-key",
      paramLabel = "KEY",
      description = "The key that HTTP requests must carry. Default: GASOLINE_API_KEY.")
  private @Nullable String apiKey;

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Let pages of this origin use the HTTP routes.")
  private List<String> allowedOrigins = new ArrayList<>();

  @Option(
      names = "--rate-limit",
      paramLabel = "N",
      description = "HTTP requests a second on each path; 0 for no limit. Default: 1000.")
  private @Nullable Integer rateLimit;

  @Option(names = "--verbose", description = "Log each call, and more, on stderr.")
  private boolean verbose;

  boolean verbose() {
    return verbose;
  }

  OptionalInt port() {
    return port == null ? OptionalInt.empty() : OptionalInt.of(port);
  }

  @Nullable String apiKey() {
    return apiKey != null ? apiKey : ApiKey.inEnvironment().orElse(null);
  }

  /**
   * Checks every option, and returns what builds the instance. Nothing is read or started yet.
   *
   * @param overHttp whether the instance will be served on a port
   */
  Gasoline.Builder gasoline(boolean overHttp) {
    checkTogether();
    try {
      Gasoline.Builder builder = Gasoline.builder().project(project).captureBodies(captureBodies);
      if (noBodies) {
        builder.forbidBodies();
      }
      ApiKey.inEnvironment().ifPresent(builder::secret);
      Optional.ofNullable(apiKey).ifPresent(builder::secret);
      if (overHttp && (apiKey() != null || !allowedOrigins.isEmpty() || rateLimit != null)) {
        try (Gasoline trial = Gasoline.builder().settings(Settings.DEFAULT).build()) {
          server(trial);
        }
      }
      return builder;
    } catch (IllegalArgumentException e) {
      throw wrong(String.valueOf(e.getMessage()));
    }
  }

  GasolineServer.Builder server(Gasoline gasoline) {
    GasolineServer.Builder server = GasolineServer.builder(gasoline).apiKey(apiKey());
    port().ifPresent(server::port);
    allowedOrigins.forEach(server::allowOrigin);
    Optional.ofNullable(rateLimit).ifPresent(server::rateLimit);
    return server;
  }

  /** Serves an instance over HTTP until the process is stopped. */
  int serve(Gasoline.Builder builder) throws InterruptedException {
    if (verbose) {
      VerboseLog.to(command.commandLine().getErr());
    }
    try (Gasoline gasoline = builder.build();
        GasolineServer server = server(gasoline).start()) {
      Runnable stop =
          () -> {
            server.close();
            gasoline.close();
          };
      Runtime.getRuntime().addShutdownHook(new Thread(stop, "gasoline-stop"));
      command.commandLine().getOut().println("Gasoline is listening on " + server.url());
      new CountDownLatch(1).await();
      return ExitCode.PASSED;
    }
  }

  /** Tells the person who started the command, on stderr. */
  void say(String text) {
    text.lines().map(Terminal::safe).forEach(command.commandLine().getErr()::println);
  }

  ParameterException wrong(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  private void checkTogether() {
    if (captureBodies && noBodies) {
      throw wrong("Give --capture-bodies or --no-bodies, not both.");
    } else if (port != null && (port < 0 || port > 65_535)) {
      throw wrong("--port is " + port + "; give from 1 to 65535, or 0 for any free one.");
    } else if (!Files.isDirectory(project)) {
      throw wrong("--project is \"" + project + "\", which is not a folder.");
    }
  }
}
