package dev.gasoline.internal.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.cdp.TabProbe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs axe-core's WCAG A and AA rules in a tab, out of the page's reach. */
public final class Axe {
  private static final Duration DEADLINE = Duration.ofSeconds(20);

  private static final String IS_LOADED = "typeof globalThis.axe?.run === 'function'";

  /** The name lets the engine reuse the compiled library. */
  private final String library =
      Resources.text(Axe.class, "/dev/gasoline/lib/axe-core/axe.min.js")
          + "\n;0\n//# sourceURL=gasoline:axe-core";

  private final String audit = Resources.function(Axe.class, "axe.js") + "(axe, gasolineElements)";

  /** Every script that an audit runs. */
  public List<String> scripts() {
    return List.of(IS_LOADED, library, audit);
  }

  /** Audits the tab's present document and records the result. */
  public void run(TabProbe probe) {
    if (!probe.evaluate(IS_LOADED, DEADLINE).asBoolean()) {
      probe.evaluate(library, DEADLINE);
    }
    List<AccessibilityEvent.Violation> violations = new ArrayList<>();
    for (JsonNode found : probe.evaluate(audit, DEADLINE)) {
      violations.add(
          new AccessibilityEvent.Violation(
              found.path("rule").asText(),
              found.path("impact").asText(),
              found.path("help").asText(),
              found.path("tag").asText(),
              found.path("selector").asText()));
    }
    probe.record(stamp -> new AccessibilityEvent(stamp, violations));
  }
}
