package dev.gasoline.bench.faults;

import dev.gasoline.bench.tools.McpProcess;
import dev.gasoline.bench.tools.Programs;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bin/bench faults}. It exits with 1 if Gasoline did not withstand one. */
@Command(
    name = "faults",
    description = "Floods gasoline mcp from a page, and kills it and its browser.")
@SuppressWarnings("NullAway.Init")
public final class FaultsCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private interface Fault {
    void inflict(McpProcess server, TroubleSite site) throws IOException, InterruptedException;
  }

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean sound = true;
    List<Trouble> troubles = Trouble.all();
    for (Trouble trouble : troubles) {
      sound &=
          withstands(
              trouble.name(),
              (server, site) -> visit(server, site, "/" + troubles.indexOf(trouble), trouble));
    }
    sound &= withstands("The browser is killed in mid-action", FaultsCommand::killBrowser);
    sound &= withstands("Gasoline is killed in mid-action", FaultsCommand::killGasoline);
    return sound ? 0 : 1;
  }

  /** Each fault gets a server of its own, in a 256 MB heap, which must leave nothing behind. */
  private boolean withstands(String name, Fault fault) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Programs.root().resolve("target/bench/faults"));
    Path temporary = Files.createTempDirectory("faults-");
    ProcessBuilder command =
        new ProcessBuilder(
                Programs.gasoline(
                    List.of(
                        "-Xmx256m", "-XX:+ExitOnOutOfMemoryError", "-Djava.io.tmpdir=" + temporary),
                    "mcp",
                    "--pilot",
                    "--headless",
                    "--capture-bodies"))
            .directory(folder.toFile());
    long start = System.nanoTime();
    String problem = null;
    try (TroubleSite site = new TroubleSite()) {
      try (McpProcess server = new McpProcess(command, folder.resolve("server.log"))) {
        fault.inflict(server, site);
      }
      await(() -> isEmpty(temporary), "a profile was left behind");
    } catch (IOException e) {
      problem = Terminal.safe(Text.clip(String.valueOf(e.getMessage()), 600));
    } finally {
      Folders.delete(temporary);
    }
    spec.commandLine()
        .getOut()
        .printf(
            Locale.ROOT,
            "%s: %s in %.0f s%s%n",
            name,
            problem == null ? "withstood" : "FAILED",
            (System.nanoTime() - start) / 1e9,
            problem == null ? "" : ": " + problem);
    return problem == null;
  }

  private static void visit(McpProcess server, TroubleSite site, String path, Trouble trouble)
      throws IOException, InterruptedException {
    navigate(server, site.url("/calm"));
    // A call may run out of time on such a page, as long as it says so.
    server.attempt("interact", Map.of("action", "navigate", "url", site.url(path)));
    await(
        () ->
            server
                .attempt("interact", Map.of("action", "execute_js", "script", "done ? 'over' : ''"))
                .contains("\"over\""),
        "the page did not finish");
    String reply = server.call("observe", Map.of("what", trouble.list()));
    if (reply.length() > 20_000 || !trouble.told().test(Json.parseOrMissing(reply))) {
      throw new IOException("observe answered " + reply);
    }
    navigate(server, site.url("/calm"));
  }

  private static void killBrowser(McpProcess server, TroubleSite site)
      throws IOException, InterruptedException {
    CompletableFuture<String> reply = hang(server, site);
    server
        .process()
        .children()
        .flatMap(ProcessHandle::children)
        .forEach(ProcessHandle::destroyForcibly);
    if (!reply.join().contains("browser_error")) {
      throw new IOException("the call was answered with " + reply.join());
    }
    navigate(server, site.url("/calm"));
  }

  private static void killGasoline(McpProcess server, TroubleSite site)
      throws IOException, InterruptedException {
    var unused = hang(server, site);
    List<ProcessHandle> tree = server.process().descendants().toList();
    server.process().destroyForcibly();
    await(
        () -> tree.stream().allMatch(process -> process.info().command().isEmpty()),
        "the browser went on running");
  }

  /** Begins a navigation, and returns while it is under way. */
  private static CompletableFuture<String> hang(McpProcess server, TroubleSite site)
      throws IOException, InterruptedException {
    CompletableFuture<String> reply =
        CompletableFuture.supplyAsync(
            () -> {
              try {
                return server.attempt(
                    "interact", Map.of("action", "navigate", "url", site.url("/hang")));
              } catch (IOException e) {
                return e.toString();
              }
            });
    if (!site.awaitHanging()) {
      throw new IOException("the browser never asked for the page");
    }
    return reply;
  }

  private static void navigate(McpProcess server, String url) throws IOException {
    server.call("interact", Map.of("action", "navigate", "url", url));
  }

  private static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.findAny().isEmpty();
    }
  }

  private interface Condition {
    boolean holds() throws IOException;
  }

  private static void await(Condition condition, String otherwise)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.holds()) {
      if (Instant.now().isAfter(deadline)) {
        throw new IOException(otherwise);
      }
      Thread.sleep(100);
    }
  }
}
