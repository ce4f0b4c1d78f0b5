package dev.gasoline.cli.uat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cli.uat.Results.ItemResult;
import dev.gasoline.cli.uat.Results.PhaseResult;
import dev.gasoline.cli.uat.Results.Status;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.internal.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run through the checklist. */
public final class SelfTest {
  private final BrowserOptions options;
  private final String printedVersion;
  private @Nullable String lost;

  /**
   * Starts nothing yet.
   *
   * @param printedVersion what {@code --version} prints
   */
  public SelfTest(BrowserOptions options, String printedVersion) {
    this.options = options;
    this.printedVersion = printedVersion;
  }

  /**
   * Runs the phases, and ends all that it started, even if the JVM is told to stop.
   *
   * @param progress takes the lines of each item as it ends
   * @return empty if the JVM is stopping
   * @throws BrowserException if the browser or its extension could not be started
   */
  public Optional<Results> run(Set<Phase> phases, Consumer<String> progress) {
    Instant began = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    long start = System.nanoTime();
    Map<String, PhaseResult> results = new LinkedHashMap<>();
    JsonNode diagnostics;
    Teardown teardown = Teardown.alsoAtExit();
    try (teardown) {
      SelfTestSession stage = new SelfTestSession(options, printedVersion, teardown);
      diagnostics = stage.api.diagnostics().get();
      for (Phase phase : phases) {
        List<ItemResult> items = new ArrayList<>();
        reset(stage);
        for (ChecklistItem item : phase.items(stage)) {
          ItemResult result = check(item, stage);
          if (teardown.isExiting()) {
            return Optional.empty();
          }
          result.lines().forEach(progress);
          items.add(result);
        }
        results.put(Text.label(phase), PhaseResult.of(items));
      }
    } catch (RuntimeException e) {
      if (teardown.isExiting()) {
        return Optional.empty();
      }
      throw e;
    }
    return Optional.of(
        new Results(
            began.toString(),
            millisSince(start),
            diagnostics.path("version").asText(),
            diagnostics.at("/extension/version").asText(),
            results,
            Results.Summary.of(results)));
  }

  private ItemResult check(ChecklistItem item, SelfTestSession stage) {
    if (lost != null) {
      return new ItemResult(item.name(), Status.SKIPPED, lost, 0);
    }
    long start = System.nanoTime();
    try {
      item.check().run();
      return new ItemResult(item.name(), Status.PASSED, null, millisSince(start));
    } catch (RuntimeException e) {
      ItemResult failed = new ItemResult(item.name(), Status.FAILED, reason(e), millisSince(start));
      stage.api.hurry();
      reset(stage);
      return failed;
    }
  }

  private void reset(SelfTestSession stage) {
    try {
      if (lost == null) {
        stage.reset();
      }
    } catch (RuntimeException e) {
      lost = "The test page could not be loaded: " + reason(e);
    }
  }

  private static String reason(RuntimeException failure) {
    return failure instanceof ServerReply.Unexpected || failure instanceof BrowserException
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }

  private static long millisSince(long start) {
    return Duration.ofNanos(System.nanoTime() - start).toMillis();
  }
}
