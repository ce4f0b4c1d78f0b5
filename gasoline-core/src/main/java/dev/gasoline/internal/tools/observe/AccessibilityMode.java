package dev.gasoline.internal.tools.observe;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.AccessibilityEvent.Violation;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.internal.tools.ToolException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code accessibility}: a fresh run of axe-core, grouped by rule. */
final class AccessibilityMode extends Mode {
  private static final Param<String> SCOPE = Param.text("scope", "A CSS selector.", 500).orElse("");
  private static final List<String> WORST_FIRST =
      List.of("critical", "serious", "moderate", "minor");
  private static final int BRIEF_ELEMENTS = 5;

  /** Where the audit's script stops listing the elements of one rule. */
  private static final int MAX_ELEMENTS = 50;

  private record Broken(
      String rule, String impact, String help, int count, List<String> selectors) {}

  AccessibilityMode() {
    super(
        "accessibility",
        "Accessibility violations.",
        SCOPE,
        ListParams.LIMIT,
        ListParams.CURSOR,
        ListParams.SEARCH,
        ListParams.DETAIL,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call first) {
    long before = first.workspace().store().cursor();
    StoreRead begun = StoreRead.of(first, name());
    Call call = begun.call();
    BrowserView view = call.session().view();
    String scope = call.get(SCOPE).strip();
    if (!scope.isEmpty()
        && view.query(call.tab(), ElementQuery.first(1, ":is(" + scope + ")")).total() == 0) {
      throw ToolException.invalid(
          "scope \"" + scope + "\" matches no element. Give a CSS selector.");
    }
    if (begun.isFirstPage()) {
      call.progress("Running axe-core");
      view.auditAccessibility(call.tab());
    }
    // A read covers what was recorded when it began, so the result needs a new one.
    StoreRead reading = begun.isFirstPage() ? StoreRead.of(first, name()) : begun;
    AccessibilityEvent audit = newest(reading, begun.isFirstPage() ? before : 0);
    Map<String, List<Violation>> byRule =
        audit.violations().stream()
            .collect(Collectors.groupingBy(Violation::rule, TreeMap::new, Collectors.toList()));
    if (byRule.values().stream().anyMatch(found -> found.size() >= MAX_ELEMENTS)) {
      reading.note(
          "Only a page's first " + MAX_ELEMENTS + " elements that break a rule are counted.");
    }
    List<Broken> rules =
        byRule.values().stream()
            .map(
                found ->
                    found.stream()
                        .filter(one -> scope.isEmpty() || isWithin(scope, one, call))
                        .toList())
            .filter(found -> !found.isEmpty())
            .map(found -> broken(found, reading.detail()))
            .filter(rule -> reading.finds(rule.rule() + " " + rule.help()))
            .sorted(
                Comparator.comparingInt(
                    rule -> Math.floorMod(WORST_FIRST.indexOf(rule.impact()), WORST_FIRST.size())))
            .toList();
    return new ListReply(reading, "violations")
        .with("url", reading.detail().url(audit.stamp().page()))
        .entries(rules);
  }

  private static AccessibilityEvent newest(StoreRead reading, long after) {
    return reading.store().pageEvents().after(after).stream()
        .filter(event -> event instanceof AccessibilityEvent && reading.isVisible(event))
        .map(AccessibilityEvent.class::cast)
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                new ToolException(
                    "no_result",
                    "The audit's result is not on record.",
                    "Call again without a cursor."));
  }

  /** An element in a shadow root is where its host is. */
  private static boolean isWithin(String scope, Violation violation, Call call) {
    String host = violation.selector().split(">>", 2)[0];
    try {
      return call.session()
              .view()
              .query(
                  call.tab(),
                  ElementQuery.first(1, ":is(%s):is(%s, :is(%2$s) *)".formatted(host, scope)))
              .total()
          > 0;
    } catch (BrowserException e) {
      if (e.reason() != BrowserException.Reason.INVALID_SELECTOR) {
        throw e;
      }
      // Redaction can spoil a selector. One violation too many is better than one too few.
      return true;
    }
  }

  private static Broken broken(List<Violation> found, Detail detail) {
    Violation first = found.get(0);
    return new Broken(
        first.rule(),
        first.impact(),
        first.help(),
        found.size(),
        found.stream()
            .limit(detail == Detail.FULL ? found.size() : BRIEF_ELEMENTS)
            .map(Violation::selector)
            .toList());
  }
}
