package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import org.jspecify.annotations.Nullable;

/**
 * Something that was done to a page, or a navigation.
 *
 * @param type {@code click}, {@code input}, {@code select}, {@code keypress}, {@code submit},
 *     {@code scroll}, {@code double_click}, {@code drag}, {@code upload} or {@code navigate}
 * @param selectors ways to find the element; absent for a navigation
 * @param value the typed text, chosen option, pressed key, scroll position, place of a drop or name
 *     of a file
 * @param url the page; for a navigation, where it led
 * @param frame the URL of the frame, unless it happened in the page itself
 * @param timestamp epoch milliseconds
 * @param tabId the tab
 * @param sequence rises with every recorded event
 * @param navigation the tab's document; a later document has a higher number
 * @param count how many equal actions this stands for
 * @param earlierDocument whether a page load or a hot update has come since
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record ActionEntry(
    String type,
    @Nullable Target selectors,
    @Nullable String value,
    String url,
    @Nullable String frame,
    long timestamp,
    String tabId,
    long sequence,
    long navigation,
    int count,
    @JsonInclude(NON_DEFAULT) boolean earlierDocument) {

  /** The entry of one {@link ActionEvent} or {@link NavigationEvent}. */
  public static ActionEntry of(Event event, Detail detail) {
    return of(event, detail, Occurrences.ONCE);
  }

  /** The entry of the newest of several equal actions. */
  public static ActionEntry of(Event event, Detail detail, Occurrences tally) {
    ActionEvent action = event instanceof ActionEvent done ? done : null;
    if (action == null && !(event instanceof NavigationEvent)) {
      throw new IllegalArgumentException(
          "A " + event.getClass().getSimpleName() + " is neither an action nor a navigation.");
    }
    Stamp stamp = event.stamp();
    return new ActionEntry(
        action == null ? "navigate" : Text.label(action.kind()),
        action == null ? null : Target.of(action.target().map(detail::url)),
        action == null ? null : unlessEmpty(detail.text(action.value())),
        detail.url(stamp.page()),
        Place.frame(stamp, detail),
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.earlierDocument());
  }

  private static @Nullable String unlessEmpty(String text) {
    return text.isEmpty() ? null : text;
  }

  /**
   * Ways to find an element, each absent where it does not apply.
   *
   * @param testId its test id
   * @param id its id, unless that looks generated
   * @param role its role and name
   * @param cssPath a path from the nearest stable ancestor
   */
  @JsonIgnoreProperties(ignoreUnknown = true)
  public record Target(
      @JsonProperty("testId") @Nullable String testId,
      @Nullable String id,
      @Nullable Role role,
      @JsonProperty("cssPath") @Nullable String cssPath) {
    static Target of(Selectors ways) {
      return new Target(
          unlessEmpty(ways.testId()),
          unlessEmpty(ways.id()),
          ways.role().isEmpty() && ways.name().isEmpty()
              ? null
              : new Role(ways.role(), ways.name()),
          unlessEmpty(ways.css()));
    }
  }

  /**
   * How assistive technology sees an element.
   *
   * @param role its ARIA role, or empty
   * @param name its accessible name, or empty
   */
  public record Role(String role, String name) {}
}
