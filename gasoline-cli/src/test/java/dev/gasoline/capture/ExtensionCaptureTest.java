package dev.gasoline.capture;

import dev.gasoline.cli.extension.SharedExtension;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestInstancePostProcessor;

/** The harness's capture tests, heard through the real extension. */
@Tag("slow")
class ExtensionCaptureTest {
  private static final String SHARED = "An extension cannot attach to a shared worker.";

  /** The tests that do not apply, by a part of their names. */
  private static final Map<String, String> DIFFERENCES =
      Map.of(
          "SharedWorker", SHARED,
          "SERVICE_WORKER", "Playwright may let the worker run first. See RecoveryTest.",
          "letsAScriptFreeTheObjects", SHARED,
          "hearsAPopupFromItsFirstLine", "A new tab does not wait. See ExtensionTest.",
          "hearsAServiceWorkerThatStartsAgain", "It hangs beside Playwright. See RecoveryTest.",
          "recordsAccessibilityViolations", "It audits watched browsers. See ExtensionTest.",
          "marksAGapWhenTheConnectionIsLost", "It cuts a WebSocket. See RecoveryTest.");

  private static ExtensionSetting stage;

  @RegisterExtension static final SharedExtension CHROMIUM = new SharedExtension();

  @RegisterExtension
  static final TestInstancePostProcessor ON_STAGE =
      (test, context) -> {
        if (test instanceof CaptureFixture fixture) {
          fixture.stage = stage;
        }
      };

  @RegisterExtension
  static final ExecutionCondition APPLIES =
      context ->
          DIFFERENCES.entrySet().stream()
              .filter(difference -> context.getDisplayName().contains(difference.getKey()))
              .map(difference -> ConditionEvaluationResult.disabled(difference.getValue()))
              .findFirst()
              .orElse(ConditionEvaluationResult.enabled("It holds for the extension."));

  @BeforeAll
  static void setTheStage() {
    stage = new ExtensionSetting(CHROMIUM.get());
  }

  @AfterAll
  static void leaveIt() {
    stage.close();
  }

  @Nested
  class Arming extends ArmingTest {}

  @Nested
  class Console extends ConsoleCaptureTest {}

  @Nested
  class Errors extends ErrorCaptureTest {}

  @Nested
  class Messages extends MessageCaptureTest {}

  @Nested
  class Network extends NetworkCaptureTest {}

  @Nested
  class Pages extends PageCaptureTest {}

  @Nested
  class Secrets extends SecretCaptureTest {}

  @Nested
  class SourceMaps extends SourceMapCaptureTest {}
}
