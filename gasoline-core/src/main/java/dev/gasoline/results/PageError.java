package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error in a page.
 *
 * @param message its type and message, as the console shows them
 * @param kind how it came to light
 * @param source the file of the innermost call outside {@code node_modules}, source-mapped if a map
 *     was found
 * @param line in that file, from 1
 * @param column in that line, from 1
 * @param stack its calls, a line each, and then its causes
 * @param url the page
 * @param frame the URL of the frame or worker, unless it came from the page itself
 * @param timestamp epoch milliseconds
 * @param tabId the tab
 * @param sequence rises with every recorded event
 * @param navigation the tab's document; a later document has a higher number
 * @param count how many equal errors this stands for
 * @param similar how many near-identical errors were left for later pages
 * @param earlierDocument whether a page load or a hot update has come since
 * @param action the last action before it, where a reply looks for one
 * @param request the request that most likely led to it, where a reply looks for one
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record PageError(
    String message,
    ErrorEvent.Kind kind,
    @Nullable String source,
    @Nullable Integer line,
    @Nullable Integer column,
    String stack,
    String url,
    @Nullable String frame,
    long timestamp,
    String tabId,
    long sequence,
    long navigation,
    int count,
    @JsonInclude(NON_DEFAULT) int similar,
    @JsonInclude(NON_DEFAULT) boolean earlierDocument,
    @Nullable ActionEntry action,
    @Nullable NetworkEntry request) {
  private static final int BRIEF_CALLS = 5;

  /** The entry of one error. */
  public static PageError of(ErrorEvent event, Detail detail) {
    return of(event, detail, Occurrences.ONCE);
  }

  /** The entry of the newest of several equal errors. */
  public static PageError of(ErrorEvent event, Detail detail, Occurrences tally) {
    Stamp stamp = event.stamp();
    Place place = Place.of(event.error().stack(), detail);
    return new PageError(
        detail.text(event.error().headline()),
        event.kind(),
        place.file(),
        place.line(),
        place.column(),
        stack(event, detail),
        detail.url(stamp.page()),
        Place.frame(stamp, detail),
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.similar(),
        tally.earlierDocument(),
        null,
        null);
  }

  /** The same error with what came before it. */
  public PageError after(@Nullable ActionEntry lastAction, @Nullable NetworkEntry lastRequest) {
    return new PageError(
        message,
        kind,
        source,
        line,
        column,
        stack,
        url,
        frame,
        timestamp,
        tabId,
        sequence,
        navigation,
        count,
        similar,
        earlierDocument,
        lastAction,
        lastRequest);
  }

  static String stack(ErrorEvent event, Detail detail) {
    List<String> lines = new ArrayList<>(calls(event.error(), detail));
    for (Thrown cause : event.causes()) {
      lines.add("Caused by: " + detail.url(cause.headline()));
      lines.addAll(calls(cause, detail));
    }
    return detail.text(String.join("\n", lines));
  }

  private static List<String> calls(Thrown thrown, Detail detail) {
    return thrown.stack().stream()
        .limit(detail == Detail.FULL ? Long.MAX_VALUE : BRIEF_CALLS)
        .map(call -> "at " + call)
        .toList();
  }
}
