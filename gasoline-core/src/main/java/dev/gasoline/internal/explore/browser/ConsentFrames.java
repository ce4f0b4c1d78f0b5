package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.FreshTab;
import java.time.Duration;
import java.util.List;

/**
 * Gets past a consent dialog that another origin draws in a frame, which the explorer cannot read.
 */
final class ConsentFrames {
  /** Parts of what the button is called. */
  private static final List<String> CONSENTS =
      List.of(
          "accept",
          "agree",
          "allow",
          "got it",
          "akzept",
          "zustimm",
          "einverstanden",
          "acept",
          "accett",
          "aceit",
          "akkoord",
          "同意");

  private static final Duration DEADLINE = Duration.ofSeconds(10);

  private final String script = Resources.function(ConsentFrames.class, "consent-frame.js");
  private final FreshTab tab;
  private final GuardedContext guarded;

  ConsentFrames(FreshTab tab, GuardedContext guarded) {
    this.tab = tab;
    this.guarded = guarded;
  }

  /** Presses the button that consents, and says whether the page has such a frame. */
  boolean answer() {
    String frame = run("find").asText();
    if (frame.isEmpty()) {
      return false;
    }
    guarded.begin(GuardedContext.Cause.INPUT);
    for (String word : CONSENTS) {
      try {
        tab.act(
            new Command.Click(frame + " >> role=button[name=\"" + word + "\"]", 1), Duration.ZERO);
        break;
      } catch (BrowserException noSuchButton) {
        // The next word may be the one.
      }
    }
    return true;
  }

  /** Hides the frame if it is still there, as when its record of the consent was blocked. */
  boolean hide() {
    return run("hide").asBoolean();
  }

  private JsonNode run(String task) {
    return tab.probe().evaluate(script + "(gasolineElements, '" + task + "')", DEADLINE);
  }
}
