package dev.gasoline.bench.speed;

import dev.gasoline.bench.tools.Programs;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.system.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code bin/bench peers}. */
@Command(name = "peers", description = "Times Gasoline's MCP server beside two others.")
@SuppressWarnings("NullAway.Init")
public final class PeersCommand implements Callable<Integer> {
  private static final List<String> PEERS =
      List.of("@playwright/mcp@0.0.86", "chrome-devtools-mcp@1.13.0");

  @Spec private CommandSpec spec;

  @Option(names = "--rounds", paramLabel = "N", description = "Starts of each server. Default: 5.")
  private int rounds = 5;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (rounds < 1 || rounds > 100) {
      throw new IllegalArgumentException("--rounds is " + rounds + ". It must be from 1 to 100.");
    }
    Path root = Programs.root();
    Path folder = Files.createDirectories(root.resolve("target/bench/peers"));
    install(root, folder);
    Path browser =
        new BrowserFinder(Machine.current()).find(BrowserOptions.defaults()).executable();
    List<Contender> all =
        List.of(
            new Contender.Gasoline(root, browser),
            new Contender.PlaywrightMcp(Programs.node(root), folder, browser),
            new Contender.DevToolsMcp(Programs.node(root), folder, browser));
    Samples samples = new Samples();
    try (Race race = new Race(folder)) {
      // The first round builds Gasoline and fills everyone's caches.
      for (int round = 0; round <= rounds; round++) {
        for (int i = 0; i < all.size(); i++) {
          race.run(all.get((round + i) % all.size()), round == 0 ? new Samples() : samples);
        }
      }
    }
    print(all.stream().map(Contender::name).toList(), samples);
    return 0;
  }

  private static void install(Path root, Path folder) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(Programs.npm(root));
    command.addAll(List.of("install", "--prefix=.", "--ignore-scripts", "--no-audit", "--no-fund"));
    command.addAll(PEERS);
    Path log = folder.resolve("npm.log");
    if (Programs.run(command, folder, log, Duration.ofMinutes(10)) != 0) {
      throw new IOException("npm could not install " + PEERS + ". See " + log);
    }
  }

  private void print(List<String> names, Samples samples) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("| Median | " + String.join(" | ", names) + " | Share of the better peer |");
    out.println("|---".repeat(names.size() + 2) + "|");
    for (Race.Measure measure : Race.Measure.values()) {
      List<Double> medians =
          names.stream().map(name -> samples.median(measure.name(), name)).toList();
      double share = medians.get(0) / Collections.min(medians.subList(1, medians.size()));
      out.print("| " + measure.title);
      medians.forEach(
          median -> out.printf(Locale.ROOT, median < 20 ? " | %.1f" : " | %,.0f", median));
      out.printf(Locale.ROOT, " | %.2f |%n", share);
    }
  }
}
