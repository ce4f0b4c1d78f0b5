package dev.gasoline.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The system's own shell stands in for an installed program. */
@EnabledOnOs(OS.LINUX)
@Timeout(30)
class InstanceTest {
  private static final Path SYSTEM = Path.of("/");

  @Test
  void runsAProgramInItsOwnHomeAndNeverAsRoot() throws Exception {
    try (Instance instance = new Instance(SYSTEM)) {
      String output = instance.run(Map.of("WORD", "fern"), "sh", "-c", "id -u; echo $HOME $WORD");

      assertThat(output).doesNotStartWith("0\n").endsWith(instance.folder() + " fern\n");
    }
  }

  @Test
  void endsTheProgramWithItsChildrenAndRemovesItsFolder() throws Exception {
    Instance instance = new Instance(SYSTEM);
    Process program;
    ProcessHandle child;
    try (instance) {
      program = instance.start(Map.of(), "sh", "-c", "tail -f log > /dev/null & : > ready; wait");
      instance.await("it was ready", () -> Files.exists(instance.folder().resolve("ready")));
      child = program.children().findFirst().orElseThrow();
    }

    assertThat(program.isAlive()).isFalse();
    assertThat(child.onExit().get().isAlive()).isFalse();
    assertThat(instance.folder()).doesNotExist();
  }

  @Test
  void quotesAProgramThatEndsBeforeItIsReady() throws Exception {
    try (Instance instance = new Instance(SYSTEM)) {
      instance.start(Map.of(), "sh", "-c", "echo The port is taken; exit 1");

      assertThatThrownBy(() -> instance.await("it answered", () -> false))
          .hasMessageStartingWith("The program ended before it answered.")
          .hasMessageEndingWith("The port is taken");
    }
  }
}
