package dev.gasoline.internal.drive.page;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Element;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.keys.Urls;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One command under way: its terms, and what it has done so far. */
public final class CommandRun {
  public final CommandLimits terms;
  public final References references;

  /** Starts over once the browser is up, since a launch is not the command's own time. */
  public volatile Deadline deadline;

  public volatile @Nullable Page page;
  public volatile List<Page> tabsBefore = List.of();
  public volatile boolean settled = true;
  public volatile @Nullable ElementHandle target;
  public volatile @Nullable Element element;
  public volatile @Nullable JsonNode value;
  public volatile @Nullable PageState state;

  /** Whether the command may have changed the page, so that its effects are waited for. */
  public volatile boolean hasEffects = true;

  /** Whether the command is still waiting for its element or condition, and has done nothing. */
  public volatile boolean isWaiting;

  /**
   * Whether the command is a step of the preview check. Text then goes in at once, with a key
   * stroke for its last character alone, and whatever lies over an element counts as a cover.
   */
  public volatile boolean isUnattended;

  /** A sentence on what a dialog would keep the command from doing, if there is any such work. */
  public volatile @Nullable String workLeft;

  /** Whether the browser itself may open a tab for the input, which takes it a moment. */
  public volatile boolean mayOpenLate;

  /** What lay over the element in its own tile, and took the click. */
  public volatile @Nullable Element layer;

  private final Map<String, Integer> matches = Collections.synchronizedMap(new LinkedHashMap<>());

  public CommandRun(CommandLimits terms, References references) {
    this.terms = terms;
    this.references = references;
    deadline = Deadline.after(terms.timeout());
  }

  public Page page() {
    return requireNonNull(page);
  }

  public PageFrame mainFrame() {
    return page().mainFrame(deadline);
  }

  public ElementFinder finder() {
    return new ElementFinder(page(), references, deadline);
  }

  /** Waits until an attempt on the element works. The element's origin is checked before each. */
  public <T> T on(String selector, Function<ElementHandle, T> attempt) {
    isWaiting = true;
    ElementFinder finder = finder();
    return finder.until(
        selector,
        found -> {
          requireAllowed(found.frame());
          element = found.describe(references);
          target = found;
          matches.put(selector, finder.matched());
          isWaiting = false;
          try {
            return attempt.apply(found);
          } catch (Failures.NotReady | Failures.Gone e) {
            isWaiting = true;
            throw e;
          }
        });
  }

  /** How many elements each selector matched, if that was more than one. */
  public Map<String, Integer> ambiguous() {
    synchronized (matches) {
      Map<String, Integer> several = new LinkedHashMap<>(matches);
      several.values().removeIf(count -> count < 2);
      return several;
    }
  }

  /** Describes the element anew, if it is still there. */
  public void describeAgain() {
    try {
      Optional.ofNullable(target).ifPresent(found -> element = found.describe(references));
    } catch (Failures.Gone | Failures.Silent e) {
      // The description from before the action stands.
    }
  }

  public void requireAllowed(PageFrame frame) {
    if (!terms.origins().isEmpty()) {
      requireAllowed(frame.call("address").asText());
    }
  }

  /** For input that lands somewhere in a frame element. */
  public void requireAllowedInside(ElementHandle frameElement) {
    if (!terms.origins().isEmpty()) {
      PageFrame inner = frameElement.frame().child(frameElement).orElseThrow(Failures.Gone::new);
      inner.everywhere(frame -> frame.call("address").asText()).forEach(this::requireAllowed);
    }
  }

  public void requireAllowed(String url) {
    if (!terms.allows(url)) {
      String origin = Urls.origin(url);
      throw new BrowserException(
          Reason.ORIGIN_NOT_ALLOWED,
          "The owner of this browser has not allowed acting on "
              + (origin.isEmpty() ? Text.clip(url, 100) : origin)
              + ".",
          "The allowed origins are " + String.join(", ", terms.origins()) + ".");
    }
  }
}
