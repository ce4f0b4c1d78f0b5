package dev.gasoline.bench.speed;

import dev.gasoline.bench.tools.Programs;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bin/bench ingest}. */
@Command(
    name = "ingest",
    description = "Posts console lines with wrk, then watches the server idle.")
@SuppressWarnings("NullAway.Init")
public final class IngestCommand implements Callable<Integer> {
  private static final int SECONDS = 15;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Programs.root().resolve("target/bench/ingest"));
    Files.writeString(
        folder.resolve("post.lua"),
        "wrk.method = 'POST'\nwrk.headers['Content-Type'] = 'application/json'\nwrk.body = [==["
            + Server.batch()
            + "]==]\n");
    PrintWriter out = spec.commandLine().getOut();
    try (Server server = new Server(folder)) {
      load(server, folder);
      long before = server.linesAccountedFor();
      load(server, folder);
      out.printf(
          Locale.ROOT,
          "Ingested: %,d events a second%n",
          (server.linesAccountedFor() - before) / SECONDS);
      String kept = server.get("/captured/logs?limit=50").toString();
      if (kept.contains("k7Qp2Zr9Xw") || !kept.contains(Text.MASK)) {
        throw new IllegalStateException("The tokens were not redacted: " + kept);
      }
      Duration used = server.cpuTime();
      Thread.sleep(SECONDS * 1000L);
      out.printf(
          Locale.ROOT,
          "Idle: %.1f%% of a core%n",
          server.cpuTime().minus(used).toMillis() / (10.0 * SECONDS));
    }
    return 0;
  }

  private static void load(Server server, Path folder) throws IOException, InterruptedException {
    Path log = folder.resolve("wrk.log");
    List<String> wrk =
        List.of("wrk", "-t1", "-c4", "-d" + SECONDS + "s", "-spost.lua", server.url + "/logs");
    if (Programs.run(wrk, folder, log, Duration.ofMinutes(1)) != 0
        || Files.readString(log).contains("Non-2xx")) {
      throw new IOException("wrk failed: " + Files.readString(log));
    }
  }
}
