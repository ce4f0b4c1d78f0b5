package dev.gasoline.harness.internal.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownErrorsFileTest {
  private static final KnownError CAFE = new KnownError("a.B#opens a café", "error No café: #1");
  private static final KnownError ADMIN = new KnownError("a.A#b", "request GET /admin 403");

  @TempDir Path folder;

  private KnownErrorsFile saved(String text, Charset charset) throws IOException {
    return new KnownErrorsFile(Files.writeString(folder.resolve("known.txt"), text, charset));
  }

  @Test
  void readsWhatEditorsAndMergesLeave() throws IOException {
    String text = "\uFEFF" + CAFE + " \r\n\r\n  # why\r\n\t" + ADMIN + "\r\n" + CAFE;
    assertThat(saved(text, UTF_8).read()).containsExactly(ADMIN, CAFE);
    assertThat(saved(text, UTF_16LE).read()).containsExactly(ADMIN, CAFE);
  }

  @Test
  void refusesWhatItWouldMisread() {
    assertThatThrownBy(() -> saved(CAFE.toString(), ISO_8859_1).read())
        .hasMessageEndingWith("Save it as UTF-8.");
    assertThatThrownBy(() -> saved(ADMIN + "\n<<<<<<< HEAD\n", UTF_8).read())
        .hasMessageContaining("\"<<<<<<< HEAD\" in line 2. That is left from a merge");
    assertThatThrownBy(() -> saved("403 on /admin", UTF_8).read())
        .hasMessageContaining("line 1. Write it like");
    assertThatThrownBy(() -> saved("#".repeat((16 << 20) + 1), UTF_8).read())
        .hasMessageContaining("limit of 16 MB");
  }

  @Test
  void recordingSortsAndKeepsComments() throws IOException {
    KnownErrorsFile file = saved("# See SHOP-12\n" + CAFE, UTF_8);
    file.update(Set.of(ADMIN), Set.of());
    assertThat(Files.readAllLines(file.path()).stream().skip(1))
        .containsExactly(ADMIN.toString(), "# See SHOP-12", CAFE.toString());
  }

  @Test
  void anyKeyIsReadBackAsItWasWritten() throws IOException {
    KnownErrorsFile file = saved("", UTF_8);
    Set<KnownError> odd =
        Set.of(
            new KnownError("a.A#b", "error " + "x ".repeat(400) + "one"),
            new KnownError("a.A#b", "error " + "x ".repeat(400) + "two"),
            new KnownError("a.A#b", "error a\n# b\u2028\u0000\ud83d\t "));
    file.update(odd, Set.of());
    assertThat(file.read()).isEqualTo(odd);
  }

  /** Stands for a build's fork, with threads of its own. */
  static final class Fork {
    public static void main(String[] arguments) {
      KnownErrorsFile file = new KnownErrorsFile(Path.of(arguments[0]));
      IntStream.range(0, 40)
          .parallel()
          .forEach(
              i ->
                  file.update(
                      Set.of(new KnownError("a.A#" + arguments[1], "error " + i)), Set.of()));
    }
  }

  @Test
  void forksRecordAtTheSameTime() throws Exception {
    Path file = folder.resolve("known.txt");
    List<Process> forks = new ArrayList<>();
    for (String name : List.of("one", "two", "three")) {
      forks.add(
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Fork.class.getName(),
                  file.toString(),
                  name)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start());
    }
    for (Process fork : forks) {
      assertThat(fork.waitFor()).isZero();
    }
    assertThat(Files.readAllLines(file)).hasSize(1 + 3 * 40).isSorted();
  }

  @Test
  void readsAFileOfTheFirstFormat() throws Exception {
    Path file =
        Path.of(
            getClass().getResource("/dev/gasoline/format-1/.gasoline/known-errors.txt").toURI());

    assertThat(new KnownErrorsFile(file).read())
        .extracting(KnownError::key)
        .containsExactly("error Street map is not configured (build {n})");
  }
}
