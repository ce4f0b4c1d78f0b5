package dev.gasoline.bench.accuracy;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One regression in a preview, which is proven and scored by itself.
 *
 * @param journey the journey that shows it
 * @param phone whether it shows only at a phone's width
 * @param proof a pattern for the difference that the journey must show, as {@link Trace} words it
 * @param sign what a finding must have, to count as being about this fault
 * @param reach the state in which it shows, which a value or layout fault must declare
 */
record Fault(
    String name,
    Kind kind,
    String journey,
    boolean phone,
    List<Edit> edits,
    String proof,
    Case.Sign sign,
    @Nullable Reach reach) {

  /**
   * A state that both sides come to by the same steps, and in which the preview shows the fault. It
   * is either an element on view or a request.
   *
   * @param visible a CSS selector for the element
   * @param text a pattern that the element's text or value must hold
   * @param page a pattern that the path and fragment of its frame must hold
   * @param request a pattern that the request's method, path, query and body must hold, as in
   *     {@code POST /api/orders?draft=1 {"plant":1}}
   */
  record Reach(
      @Nullable String visible,
      @Nullable String text,
      @Nullable String page,
      @Nullable String request) {
    Reach {
      if ((visible == null) == (request == null)) {
        throw new IllegalArgumentException("A reach needs either \"visible\" or \"request\".");
      }
    }
  }

  Fault {
    if (kind == null || journey == null || edits == null || proof == null || sign == null) {
      throw new IllegalArgumentException(
          "The fault \"" + name + "\" needs a kind, a journey, edits, a proof and a sign.");
    }
    if (kind.harmless() || kind == Kind.SEVERAL) {
      throw new IllegalArgumentException("The fault \"" + name + "\" needs a kind of regression.");
    }
    if (kind.silent() && reach == null) {
      throw new IllegalArgumentException("The fault \"" + name + "\" needs a reach.");
    }
  }

  /** The difference that makes this a regression. */
  Pattern harm() {
    return Pattern.compile(proof);
  }
}
