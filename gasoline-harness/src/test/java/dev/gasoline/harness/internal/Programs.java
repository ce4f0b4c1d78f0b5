package dev.gasoline.harness.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Shell scripts that stand in for browsers and installers, and the processes of real ones. */
public final class Programs {
  private Programs() {}

  public static Path script(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  public static void signal(String name, ProcessHandle process) throws Exception {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }

  /** A process that has ended but is not yet reaped counts as alive, and has no command. */
  public static void awaitGone(List<ProcessHandle> processes) {
    assertThat(processes).hasSizeGreaterThan(1);
    Supplier<List<String>> left =
        () ->
            processes.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(p -> p.info().command().stream())
                .toList();
    long start = System.nanoTime();
    while (!left.get().isEmpty() && System.nanoTime() - start < TimeUnit.SECONDS.toNanos(20)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
    assertThat(left.get()).isEmpty();
  }
}
