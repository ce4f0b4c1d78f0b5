package dev.gasoline.harness.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.TimeSpans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs helper programs within a deadline, and ends processes by their id. */
public final class Processes {
  private static final int LINES_KEPT = 12;

  /** How a program ended, with the last lines that it printed. */
  public record Outcome(boolean succeeded, String output) {}

  private Processes() {}

  /** Runs a program with no input. One that outlasts the deadline is ended, and has failed. */
  public static Outcome run(ProcessBuilder program, Duration deadline) {
    try {
      Path log = Files.createTempFile("gasoline-", ".log");
      try {
        boolean succeeded = false;
        String note = "";
        Process process = program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
          process.getOutputStream().close();
          if (process.waitFor(deadline.toMillis(), TimeUnit.MILLISECONDS)) {
            succeeded = process.exitValue() == 0;
          } else {
            note = "\nStopped after " + TimeSpans.exactly(deadline) + ".";
          }
        } finally {
          tree(process.toHandle()).forEach(ProcessHandle::destroyForcibly);
        }
        return new Outcome(succeeded, lastLines(new String(Files.readAllBytes(log), UTF_8) + note));
      } finally {
        Folders.delete(log);
      }
    } catch (IOException e) {
      return new Outcome(false, e.toString());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BrowserException("Interrupted while running " + program.command().get(0) + ".", e);
    }
  }

  /** A process and all that descend from it at this moment. */
  public static List<ProcessHandle> tree(ProcessHandle process) {
    return Stream.concat(Stream.of(process), process.descendants()).toList();
  }

  /** Waits for a process to end, and says whether it did. */
  public static boolean awaitExit(ProcessHandle process, Duration deadline) {
    return process
        .onExit()
        .thenApply(ended -> true)
        .completeOnTimeout(false, deadline.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** The end of a program's output, indented, without blank lines and Node's stack frames. */
  public static String lastLines(String output) {
    List<String> lines =
        output
            .lines()
            .map(String::strip)
            .filter(l -> !l.isEmpty() && !l.startsWith("at "))
            .distinct()
            .toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - LINES_KEPT))
        .map(line -> "  " + line)
        .collect(Collectors.joining("\n"));
  }
}
