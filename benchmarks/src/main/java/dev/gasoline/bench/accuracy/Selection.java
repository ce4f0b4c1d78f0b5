package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick cases. */
final class Selection {
  @Option(
      names = "--app",
      split = ",",
      paramLabel = "NAME",
      description = "Only these apps, or the groups tuned and held-out.")
  List<String> apps = new ArrayList<>();

  @Option(
      names = "--kind",
      split = ",",
      paramLabel = "KIND",
      description = "Only these kinds, or the groups regression and harmless.")
  List<String> kinds = new ArrayList<>();

  @Option(names = "--case", split = ",", paramLabel = "APP/NAME", description = "Only these cases.")
  List<String> cases = new ArrayList<>();

  @Option(
      names = "--sample",
      paramLabel = "N|fixed",
      description = "A random N of the cases, or those in benchmarks/sample.txt.")
  @Nullable String sample;

  @Option(names = "--seed", paramLabel = "N", description = "For --sample. Default: 1.")
  long seed = 1;

  List<Catalog.Subject> subjects(List<Catalog.Subject> all) {
    return narrow(
        all,
        all,
        "app",
        apps,
        subject -> List.of(subject.name(), subject.heldOut() ? "held-out" : "tuned"));
  }

  /** {@code fixedSample} is the file that {@code --sample fixed} reads. */
  List<Catalog.Entry> entries(List<Catalog.Subject> subjects, Path fixedSample) throws IOException {
    boolean fixed = "fixed".equals(sample);
    if (sample != null && !fixed && !sample.matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException(
          "--sample is \"" + sample + "\". It must be 1 or more, or \"fixed\".");
    }
    List<Catalog.Entry> all = casesOf(subjects);
    List<Catalog.Entry> picked =
        narrow(casesOf(subjects(subjects)), all, "kind", kinds, entry -> kindsOf(entry.change()));
    if (fixed) {
      picked = narrow(picked, all, "case", listed(fixedSample), entry -> List.of(entry.id()));
    }
    picked = narrow(picked, all, "case", cases, entry -> List.of(entry.id()));
    if (picked.isEmpty()) {
      throw new IllegalArgumentException(
          "No case fits all of the options. --list shows the cases.");
    }
    if (sample == null || fixed) {
      return picked;
    }
    List<Catalog.Entry> shuffled = new ArrayList<>(picked);
    Collections.shuffle(shuffled, new Random(seed));
    return picked.stream()
        .filter(shuffled.subList(0, Math.min(Integer.parseInt(sample), picked.size()))::contains)
        .toList();
  }

  private static List<String> kindsOf(Case change) {
    List<String> names = new ArrayList<>();
    names.add(Text.label(change.kind()));
    names.add(change.kind().harmless() ? "harmless" : "regression");
    change.regressions().forEach(fault -> names.add(Text.label(fault.kind())));
    return names;
  }

  private static List<String> listed(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<Catalog.Entry> casesOf(List<Catalog.Subject> subjects) {
    return subjects.stream()
        .flatMap(
            subject -> subject.cases().stream().map(change -> new Catalog.Entry(subject, change)))
        .toList();
  }

  private static <T> List<T> narrow(
      List<T> items,
      List<T> all,
      String noun,
      List<String> wanted,
      Function<T, List<String>> names) {
    List<String> known = all.stream().map(names).flatMap(List::stream).distinct().toList();
    for (String name : wanted) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "There is no %s \"%s\". %s"
                .formatted(
                    noun,
                    name,
                    Nearest.to(name, known)
                        .map(near -> "Did you mean \"" + near + "\"?")
                        .orElse("--list shows the cases.")));
      }
    }
    return items.stream()
        .filter(item -> wanted.isEmpty() || !Collections.disjoint(wanted, names.apply(item)))
        .toList();
  }
}
