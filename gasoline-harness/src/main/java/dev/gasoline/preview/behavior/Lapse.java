package dev.gasoline.preview.behavior;

import dev.gasoline.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Set;

/**
 * A way in which a step went worse on the preview. Its text is not redacted.
 *
 * @param key equal for the same lapse in another visit
 * @param traces the places, endpoints and handlers involved; lapses of one cause share some
 * @param claim what the baseline does instead
 */
public record Lapse(
    String key,
    Rule rule,
    Severity severity,
    String title,
    String detail,
    Set<String> traces,
    Claim claim) {

  /**
   * A step that lost a part of its effect. However that was seen, it is one lapse.
   *
   * @param what follows the step's subject in the title
   */
  static Lapse lostEffect(
      Reaction preview, String what, String detail, Set<String> traces, Claim claim) {
    return new Lapse(
        "effect " + preview.key(),
        Rule.LOST_EFFECT,
        Severity.WARNING,
        preview.subject() + " " + what,
        detail,
        traces,
        claim);
  }

  /** The same with another claim. */
  public Lapse claiming(Claim other) {
    return new Lapse(key, rule, severity, title, detail, traces, other);
  }

  /** Whether the sides are in different states from then on. */
  public boolean divides() {
    return Set.of(Rule.BLANK_PAGE, Rule.DEAD_CONTROL, Rule.BLOCKED_STEP, Rule.LOST_EFFECT)
        .contains(rule);
  }
}
