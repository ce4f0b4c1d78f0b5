package dev.gasoline.internal.explore.page;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one step did on one side, from the page before it to the page after it.
 *
 * @param obstacle why it could not be made
 * @param before {@link PageReading#NONE} for a step that opens a page
 * @param url where the tab is now, even if its page cannot be read
 * @param events what was captured meanwhile
 * @param calls the calls that it caused
 * @param replies the JSON that the page has read since it was loaded
 * @param served a digest of its document as it was served, without the addresses of its files
 * @param typed the made-up digits that this step typed, or else the last one if it saved them, with
 *     the field of each
 * @param opened whether it opened a dialog, window, download or file chooser
 * @param window the address of a window that it opened; otherwise empty
 */
public record Observation(
    Step step,
    @Nullable Obstacle obstacle,
    PageReading before,
    PageReading after,
    String url,
    Snapshot events,
    List<ApiCall> calls,
    List<ApiCall> replies,
    String served,
    Map<String, Control> typed,
    boolean opened,
    String window) {

  /** The same step as it stands after a further wait. */
  public Observation extendedBy(Observation wait) {
    return new Observation(
        step,
        obstacle,
        before,
        wait.after,
        wait.url,
        Digest.merge(List.of(events, wait.events)),
        Stream.concat(calls.stream(), wait.calls.stream()).toList(),
        wait.replies,
        wait.served,
        typed,
        opened || wait.opened,
        window.isEmpty() ? wait.window : window);
  }

  public boolean wasMade() {
    return obstacle == null;
  }

  /** Whether the step was made and led to a page that can be read. */
  public boolean reachedAPage() {
    return wasMade()
        && after.isPage()
        && !failedToLoad()
        && (before.wasRead() || step instanceof Step.Open);
  }

  public boolean failedToLoad() {
    return events.events(RequestEvent.class).anyMatch(hop -> hop.loadsPage() && hop.failed());
  }

  /** The control that the step was to use. */
  public Optional<PageControl> control() {
    return step instanceof Step.Use use
        ? ControlMatcher.best(use.control(), before.controls())
        : Optional.empty();
  }

  /** The part of a whole panel that the step met; empty for any other control. */
  public String partMet() {
    return control().map(PageControl::middle).orElse("");
  }

  /** Whether it led from one page to another. */
  public boolean moved() {
    return before.wasRead() && !before.name().equals(after.name());
  }

  /** Whether it brought a new document, or the same one again. */
  public boolean loaded() {
    return !before.wasRead() || before.document() != after.document();
  }

  public boolean wrote() {
    return calls.stream().anyMatch(ApiCall::wrote);
  }

  /** Whether it left something in the app's server or storage that outlasts the page. */
  public boolean changedState() {
    return wrote() || (!loaded() && !before.content().storage().equals(after.content().storage()));
  }

  /** Whether it left the page in another state, seen or not. */
  public boolean changedPage() {
    return changedMarkup() || !before.content().steadyItems().equals(after.content().steadyItems());
  }

  public boolean changedMarkup() {
    return !before.content().markup().equals(after.content().markup());
  }

  /** Whether it did more than take something away, as any click beside an open menu does. */
  public boolean showedSomething() {
    return opened || !added().isEmpty() || !calls.isEmpty();
  }

  /** Whether it did more than fill in its own fields, and a person or the server would notice. */
  public boolean isPlainToSee() {
    boolean inputIsOurs =
        step instanceof Step.Use use
            && (!use.entries().isEmpty() || use.control().kind() == Control.Kind.TOGGLE);
    Function<PageReading, List<Item>> shown =
        page ->
            page.content().steadyItems().stream()
                .filter(item -> !(inputIsOurs && item.isInput()))
                .toList();
    return moved() || opened || wrote() || !shown.apply(before).equals(shown.apply(after));
  }

  /** The steady items that there are more of now, as often as there are more. */
  public List<Item> added() {
    return without(
        after.content().steadyItems(),
        moved() && loaded() ? List.of() : before.content().steadyItems());
  }

  public List<Item> removed() {
    return without(before.content().steadyItems(), after.content().steadyItems());
  }

  /** The difference of two lists in which an element may be several times. */
  public static <T> List<T> without(List<T> all, List<T> some) {
    Map<T, Integer> left = new HashMap<>();
    some.forEach(item -> left.merge(item, 1, Integer::sum));
    return all.stream().filter(item -> left.merge(item, -1, Integer::sum) < 0).toList();
  }

  /** For how many milliseconds at least one of its calls was under way. */
  public long busyMillis() {
    long busy = 0;
    long end = 0;
    for (ApiCall call : calls.stream().sorted(Comparator.comparingLong(ApiCall::began)).toList()) {
      long until = Math.max(end, call.began() + call.millis());
      busy += until - Math.max(end, call.began());
      end = until;
    }
    return busy;
  }
}
