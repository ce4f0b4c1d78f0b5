package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import org.jspecify.annotations.Nullable;

/**
 * A line of the console, errors included.
 *
 * @param level {@code debug}, {@code log}, {@code info}, {@code warn} or {@code error}
 * @param message the text as the console shows it
 * @param source the file that logged it, source-mapped if a map was found
 * @param line in that file, from 1
 * @param column in that line, from 1
 * @param stack an error's calls and causes, in full detail only
 * @param url the page
 * @param frame the URL of the frame or worker, unless it came from the page itself
 * @param timestamp epoch milliseconds
 * @param tabId the tab
 * @param sequence rises with every recorded event
 * @param navigation the tab's document; a later document has a higher number
 * @param count how many equal lines this stands for
 * @param similar how many near-identical lines were left for later pages
 * @param earlierDocument whether a page load or a hot update has come since
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record LogEntry(
    String level,
    String message,
    @Nullable String source,
    @Nullable Integer line,
    @Nullable Integer column,
    @Nullable String stack,
    String url,
    @Nullable String frame,
    long timestamp,
    String tabId,
    long sequence,
    long navigation,
    int count,
    @JsonInclude(NON_DEFAULT) int similar,
    @JsonInclude(NON_DEFAULT) boolean earlierDocument) {

  /** The entry of one {@link ConsoleEvent} or {@link ErrorEvent}. */
  public static LogEntry of(Event event, Detail detail) {
    return of(event, detail, Occurrences.ONCE);
  }

  /** The entry of the newest of several equal lines. */
  public static LogEntry of(Event event, Detail detail, Occurrences tally) {
    String level;
    String message;
    Place place;
    String stack = null;
    if (event instanceof ConsoleEvent line) {
      level = Text.label(line.level());
      message = line.text();
      place = Place.of(line.caller(), detail);
    } else if (event instanceof ErrorEvent error) {
      level = "error";
      message = error.error().headline();
      place = Place.of(error.error().stack(), detail);
      stack = detail == Detail.FULL ? PageError.stack(error, detail) : null;
    } else {
      throw new IllegalArgumentException(
          "A " + event.getClass().getSimpleName() + " is not a line of the console.");
    }
    Stamp stamp = event.stamp();
    return new LogEntry(
        level,
        detail.text(message),
        place.file(),
        place.line(),
        place.column(),
        stack,
        detail.url(stamp.page()),
        Place.frame(stamp, detail),
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.similar(),
        tally.earlierDocument());
  }
}
