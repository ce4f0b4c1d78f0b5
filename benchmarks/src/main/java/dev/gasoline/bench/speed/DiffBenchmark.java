package dev.gasoline.bench.speed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.Capacity;
import dev.gasoline.harness.internal.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole tool calls on full buffers, from the arguments to the reply. */
public class DiffBenchmark {
  /** Two captured sessions, the first of which is stored too. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init")
  public static class Captured {
    @Param({"1", "10"})
    public int size;

    Traffic traffic;
    private Path project;
    private Gasoline gasoline;

    @Setup
    public void capture() throws IOException {
      project = Files.createTempDirectory("gasoline-bench-");
      int many = 1000 * size;
      gasoline =
          Gasoline.builder()
              .project(project)
              .capacity(new Capacity(many, many, 2 * many, 100, many, many, (8L << 20) * size))
              .build();
      traffic = new Traffic(gasoline.workspace().recorder());
      traffic.play(size, false);
      snapshot("before");
      configure(Map.of("action", "save_baseline", "name", "main"));
      traffic.play(size, true);
      snapshot("after");
      for (JsonNode result : List.of(compare(), compareBaseline())) {
        if (!result.path("verdict").asText().equals("regressed")) {
          throw new IllegalStateException("The sessions did not compare as planned: " + result);
        }
      }
    }

    JsonNode snapshot(String name) {
      return configure(
          Map.of("action", "diff_sessions", "session_action", "capture", "name", name));
    }

    JsonNode compare() {
      return configure(
          Map.of(
              "action",
              "diff_sessions",
              "session_action",
              "compare",
              "compare_a",
              "before",
              "compare_b",
              "after"));
    }

    JsonNode compareBaseline() {
      return configure(Map.of("action", "compare_baseline", "name", "main"));
    }

    JsonNode summary() {
      return gasoline
          .client()
          .mcp("generate", Map.of("format", "pr_summary", "max_chars", 100_000));
    }

    private JsonNode configure(Map<String, Object> arguments) {
      return gasoline.client().mcp("configure", arguments);
    }

    @TearDown
    public void forget() {
      gasoline.close();
      Folders.delete(project);
    }
  }

  /** A snapshot ends its window, so each one needs a new session. */
  @State(Scope.Benchmark)
  public static class Refilled extends Captured {
    @Setup(Level.Invocation)
    public void refill() {
      traffic.play(size, true);
    }
  }

  @Benchmark
  public JsonNode snapshot(Refilled sessions) {
    return sessions.snapshot("next");
  }

  @Benchmark
  public JsonNode compare(Captured sessions) {
    return sessions.compare();
  }

  @Benchmark
  public JsonNode compareBaseline(Captured sessions) {
    return sessions.compareBaseline();
  }

  @Benchmark
  public JsonNode summary(Captured sessions) {
    return sessions.summary();
  }
}
