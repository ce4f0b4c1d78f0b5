package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong that a detector saw on one side.
 *
 * @param key equal for the same trouble on another side or in another run
 * @param rule its kind
 * @param severity how much it matters
 * @param title one line
 * @param detail several lines, or empty
 * @param page the URL of the page that showed it
 * @param event the event behind it, unless it is a measure of a page
 * @param growth for a measure, by how much it grew; otherwise 0
 * @param claim what a test should assert, if a test can
 * @param field what became of a reply's field, if that is the trouble
 */
public record Symptom(
    String key,
    Rule rule,
    Severity severity,
    String title,
    String detail,
    String page,
    @Nullable Event event,
    double growth,
    @Nullable Claim claim,
    @Nullable FieldChange field) {

  private static final int MAX_TITLE = 200;

  /** Keeps the title to one short line. */
  public Symptom {
    title = oneLine(title);
  }

  /** A symptom that is not about a reply's field. */
  public Symptom(
      String key,
      Rule rule,
      Severity severity,
      String title,
      String detail,
      String page,
      @Nullable Event event,
      double growth,
      @Nullable Claim claim) {
    this(key, rule, severity, title, detail, page, event, growth, claim, null);
  }

  /** As much of a text as a title holds. */
  static String oneLine(String text) {
    return Text.clip(Text.firstLine(text), MAX_TITLE);
  }

  static Symptom of(
      String key, Rule rule, Severity severity, String title, String detail, Event event) {
    return new Symptom(key, rule, severity, title, detail, event.stamp().page(), event, 0, null);
  }

  Symptom claiming(@Nullable Claim claim) {
    return new Symptom(key, rule, severity, title, detail, page, event, growth, claim, field);
  }

  /** The same symptom under another key, which tells it from an old one that reads the same. */
  public Symptom keyed(String other) {
    return new Symptom(other, rule, severity, title, detail, page, event, growth, claim, field);
  }

  /** The same symptom with another severity, and a first line of detail that says why. */
  public Symptom regraded(Severity other, String why) {
    return new Symptom(
        key, rule, other, title, why + "\n" + detail, page, event, growth, claim, field);
  }

  /** The name of the script that raised an error, on every side; empty if that is not known. */
  public String script(Sites sites) {
    List<Frame> stack = event instanceof ErrorEvent error ? error.error().stack() : List.of();
    return stack.stream()
        .map(Frame::script)
        .filter(url -> url.startsWith("http"))
        .findFirst()
        .map(sites::resource)
        .orElse("");
  }

  /** Whether it rests on timings, which take a rank test and not a count of visits. */
  public boolean isTimed() {
    return rule == Rule.SLOWER_PAGE
        || rule == Rule.SLOWER_ENDPOINT
        || rule == Rule.SLOWER_STEP
        || rule == Rule.LAYOUT_SHIFT;
  }

  /** Whether a timer or a slow reply may show it long after the move that caused it. */
  public boolean mayComeLate() {
    return event != null && !(event instanceof AccessibilityEvent);
  }

  /** Whether it is a page's own document that failed to load. */
  public boolean isFailedPage() {
    return rule == Rule.FAILED_REQUEST && event instanceof RequestEvent hop && hop.loadsPage();
  }

  /** The line of code behind an error: the innermost call outside a library, if there is one. */
  public Optional<Evidence.Location> source() {
    List<Frame> stack = event instanceof ErrorEvent error ? error.error().stack() : List.of();
    return stack.stream()
        .filter(call -> !call.file().contains("node_modules"))
        .findFirst()
        .or(() -> stack.stream().findFirst())
        .map(call -> new Evidence.Location(call.file(), call.line(), call.column(), call.mapped()));
  }
}
