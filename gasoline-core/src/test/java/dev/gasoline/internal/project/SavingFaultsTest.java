package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Other processes save a baseline while this one reads it. */
@Timeout(120)
class SavingFaultsTest {
  private static final int ERRORS = 300;

  @TempDir Path project;

  /** Saves one baseline again and again until its input ends, and prints a line for each. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] args) {
      Baseline baseline = baseline(args[1], ERRORS);
      for (int i = 0; i < 10_000 && !System.out.checkError(); i++) {
        new Baselines(Path.of(args[0])).save(baseline);
        System.out.println("saved");
      }
    }
  }

  @Test
  void twoWritersAndTheirKillingLeaveOneWholeFile() throws Exception {
    List<Baseline> either = List.of(baseline("one", ERRORS), baseline("two", ERRORS));
    List<Process> savers = List.of(saver("", "one"), saver("", "two"));
    try {
      for (int round = 0; round < 10; round++) {
        for (Process saver : savers) {
          assertThat(saver.inputReader(UTF_8).readLine()).isEqualTo("saved");
          assertThat(either).contains(baselines().load("main"));
        }
      }
    } finally {
      savers.forEach(saver -> saver.destroyForcibly().onExit().join());
    }

    assertThat(either).contains(baselines().load("main"));
    assertThat(baselines().names()).containsExactly("main");
  }

  @Test
  void aWriteThatFindsNoRoomNamesTheFileAndKeepsTheOldOne() throws Exception {
    Baseline old = baseline("old", 1);
    Path file = baselines().save(old);

    // The limit on a file's size fails a write midway, as a full disk does.
    Process saver = saver("ulimit -f 40;", "new");
    String output = new String(saver.getInputStream().readAllBytes(), UTF_8);

    assertThat(output).contains("ProjectFileException: " + file + " could not be written");
    assertThat(baselines().load("main")).isEqualTo(old);
    assertThat(file.getParent().toFile().list()).containsExactly("main.json");
  }

  @Test
  void theNextSaveDeletesAnOldDraftButNotOneThatMayBeInUse() throws IOException {
    Path folder = baselines().save(baseline("old", 1)).getParent();
    Path abandoned = Files.createFile(folder.resolve(".main.json." + new UUID(0, 1) + ".tmp"));
    Path inUse = Files.createFile(folder.resolve(".main.json." + new UUID(0, 2) + ".tmp"));
    Files.setLastModifiedTime(abandoned, FileTime.from(Instant.now().minusSeconds(7200)));

    baselines().save(baseline("new", 1));

    assertThat(abandoned).doesNotExist();
    assertThat(inUse).exists();
  }

  private Process saver(String limit, String word) throws IOException {
    return new ProcessBuilder(
            "sh",
            "-c",
            limit + "exec \"$@\"",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Saver.class.getName(),
            project.toString(),
            word)
        .redirectErrorStream(true)
        .start();
  }

  private Baselines baselines() {
    return new Baselines(project);
  }

  private static Baseline baseline(String word, int errors) {
    Stamp stamp =
        new Stamp(1, 1, "session", "tab", 1, "https://shop.test/", Stamp.Source.PAGE, null);
    List<Snapshot.Sighting> seen =
        IntStream.range(0, errors)
            .mapToObj(
                i ->
                    new Snapshot.Sighting(
                        ErrorEvent.of(stamp, ErrorEvent.Kind.CONSOLE, word + " " + i),
                        1,
                        List.of()))
            .toList();
    return new Baseline(
        "main", 1, "https://shop.test/", Plan.NONE, new Snapshot(1, seen, List.of()));
  }
}
