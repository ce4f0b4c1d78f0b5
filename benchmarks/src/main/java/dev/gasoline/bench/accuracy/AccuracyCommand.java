package dev.gasoline.bench.accuracy;

import dev.gasoline.bench.tools.Programs;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code bin/bench accuracy}. */
@Command(
    name = "accuracy",
    sortOptions = false,
    description = "Scores gasoline preview on planted regressions and harmless changes.")
@SuppressWarnings("NullAway.Init")
public final class AccuracyCommand implements Callable<Integer> {
  private interface Job<T, R> {
    R run(T item) throws Exception;
  }

  private final Path root = Programs.root();

  @Spec private CommandSpec spec;
  @Mixin private Selection selection;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Run N at once, which makes each slower. Default: 1.")
  private int jobs = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "For the reports. Default: target/bench/accuracy.")
  private Path out = root.resolve("target/bench/accuracy");

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "For the apps. Default: target/bench/packages.")
  private Path cache = root.resolve("target/bench/packages");

  @Option(names = "--resume", description = "Keep the runs that are complete in --out.")
  private boolean resume;

  @Option(names = "--reveal", description = "Print the detail of held-out cases too.")
  private boolean reveal;

  @Option(names = "--list", description = "List the cases, and run nothing.")
  private boolean list;

  @Option(names = "--verify", description = "Prove each case by its journey, without the check.")
  private boolean verify;

  @Option(
      names = "--plant",
      description = "Choose the apps' mechanical faults anew, and save them.")
  private boolean plant;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (jobs < 1 || jobs > 32) {
      throw new IllegalArgumentException("--jobs is " + jobs + ". It must be from 1 to 32.");
    }
    if (Stream.of(list, verify, plant).filter(given -> given).count() > 1) {
      throw new IllegalArgumentException("Give only one of --list, --verify and --plant.");
    }
    List<Catalog.Subject> subjects = Catalog.read(root.resolve("benchmarks/apps"));
    Packages packages = new Packages(root, cache);
    if (plant) {
      each(selection.subjects(subjects), subject -> plant(subject, packages));
      return 0;
    }
    List<Catalog.Entry> entries =
        selection.entries(subjects, root.resolve("benchmarks/sample.txt"));
    if (verify) {
      int proven =
          each(byApp(entries), some -> verify(some, packages)).stream()
              .mapToInt(count -> count)
              .sum();
      print(proven + " of " + Text.count(entries.size(), "case") + " proven");
      return proven == entries.size() ? 0 : 1;
    }
    if (list) {
      byApp(entries).forEach(this::list);
    } else {
      measure(entries, new Runner(packages, out, resume));
    }
    return 0;
  }

  private void measure(List<Catalog.Entry> entries, Runner runner)
      throws IOException, InterruptedException {
    AtomicInteger done = new AtomicInteger();
    List<Run> runs =
        each(
            entries,
            entry -> {
              Run run = runner.run(entry);
              progress(
                  "[%d/%d] %s"
                      .formatted(
                          done.incrementAndGet(),
                          entries.size(),
                          isOpen(entry.subject())
                              ? entry.id()
                                  + ": "
                                  + run.verdict()
                                  + " in "
                                  + Math.round(run.seconds())
                                  + " s"
                              : entry.subject().name()));
              return run;
            });
    String summary = Summary.of(runs, reveal);
    AtomicFile.write(out.resolve("summary.md"), summary);
    print(summary.stripTrailing());
  }

  private void list(List<Catalog.Entry> entries) {
    Catalog.Subject subject = entries.get(0).subject();
    long harmless = entries.stream().filter(entry -> entry.change().kind().harmless()).count();
    print(
        "%s (%s): %s, %s"
            .formatted(
                subject.name(),
                subject.heldOut() ? "held out" : "tuned",
                Text.count(
                    entries.stream().mapToLong(entry -> entry.change().regressions().size()).sum(),
                    "regression"),
                Text.count(harmless, "harmless pair")));
    if (isOpen(subject)) {
      entries.forEach(
          entry -> print("  %-36s %s".formatted(entry.id(), Text.label(entry.change().kind()))));
    }
  }

  private int verify(List<Catalog.Entry> entries, Packages packages) {
    Catalog.Subject subject = entries.get(0).subject();
    int proven = 0;
    try (Verifier verifier = new Verifier(subject.app(), packages)) {
      for (Catalog.Entry entry : entries) {
        Map<String, Verifier.Proof> proofs = verifier.verifyEach(entry.change());
        proven += proofs.values().stream().allMatch(Verifier.Proof::holds) ? 1 : 0;
        if (isOpen(subject)) {
          proofs.forEach(
              (name, proof) ->
                  print(
                      "%s %s: %s"
                          .formatted(
                              proof.holds() ? "proven  " : "UNPROVEN",
                              entry.id(name),
                              Terminal.safe(proof.reason()))));
        }
      }
    }
    print(subject.name() + ": " + proven + " of " + entries.size() + " proven");
    return proven;
  }

  private List<Case> plant(Catalog.Subject subject, Packages packages) throws IOException {
    try (Verifier verifier = new Verifier(subject.app(), packages)) {
      List<Case> planted =
          new Planter(subject.app(), verifier, line -> progress(subject.name() + ": " + line))
              .plant();
      AtomicFile.write(subject.plantedFile(), Json.pretty(planted));
      print(subject.name() + ": " + planted.size() + " of " + subject.app().mutants() + " planted");
      return planted;
    }
  }

  private <T, R> List<R> each(List<T> items, Job<T, R> job) throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      List<R> results = new ArrayList<>();
      for (Future<R> result :
          items.stream().map(item -> pool.submit(() -> job.run(item))).toList()) {
        results.add(result.get());
      }
      return results;
    } catch (ExecutionException e) {
      throw new IllegalStateException(String.valueOf(e.getCause()), e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static List<List<Catalog.Entry>> byApp(List<Catalog.Entry> entries) {
    return List.copyOf(
        entries.stream()
            .collect(
                Collectors.groupingBy(
                    entry -> entry.subject().name(), LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private boolean isOpen(Catalog.Subject subject) {
    return reveal || !subject.heldOut();
  }

  private void print(String line) {
    spec.commandLine().getOut().println(line);
  }

  private void progress(String line) {
    spec.commandLine().getErr().println(line);
  }
}
