package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds elements in all the frames of a tab, and waits until they can be used. */
public final class ElementFinder {
  private static final int MAX_SELECTOR = 4096;
  private static final int SUGGESTIONS = 5;
  private static final long RETRY_MS = 25;

  /** What select.js adds to the rank of a visible match, and of an exact one. */
  private static final int VISIBLE = 8;

  private static final int EXACT = 4;

  private static final String SYNTAX =
      "Use CSS, text=Save, role=button[name=\"Save\"], label=Email, placeholder=Search,"
          + " aria-label=Close, or a reference such as e12.";

  private record Ranked(ElementHandle element, int rank) {}

  private record Suggestion(double score, String text) {}

  /** How many elements match, and the first of them. */
  public record Listing(int total, List<ElementHandle> first) {}

  private final Page page;
  private final References references;
  private final Deadline deadline;
  private int matched;

  public ElementFinder(Page page, References references, Deadline deadline) {
    this.page = page;
    this.references = references;
    this.deadline = deadline;
  }

  /** Tries something on the best match until it works, or else explains what stood in the way. */
  public <T> T until(String selector, Function<ElementHandle, T> attempt) {
    Failures.NotReady obstacle = null;
    int tries = 0;
    do {
      try {
        Optional<ElementHandle> element = best(selector);
        if (element.isPresent()) {
          return attempt.apply(element.get());
        }
        obstacle = null;
      } catch (Failures.NotReady e) {
        obstacle = e;
        if (e.isFinal) {
          break;
        }
      } catch (Failures.Gone e) {
        obstacle = new Failures.NotReady("keeps being replaced", false);
      }
      Polling.pause(tries == 0 ? 0 : RETRY_MS);
    } while (tries++ == 0 || !deadline.hasPassed());
    if (obstacle == null) {
      throw notFound(selector, " " + deadline.within());
    }
    String message =
        "The element \"%s\"%s %s%s%s."
            .formatted(
                selector,
                matched > 1 ? ", the best of " + matched + " matches," : "",
                obstacle.getMessage(),
                obstacle.cover == null ? "" : " [ref=" + references.of(obstacle.cover) + "]",
                obstacle.isFinal ? "" : " (waited " + deadline.span().toMillis() + " ms)");
    throw obstacle.cover != null
        ? new ElementCoveredException(message)
        : new BrowserException(Reason.ELEMENT_NOT_USABLE, message, "");
  }

  /** How many elements matched in the documents that the last search had to look in. */
  int matched() {
    return matched;
  }

  /** The best match at this moment. */
  public ElementHandle require(String selector) {
    return best(selector).orElseThrow(() -> notFound(selector, ""));
  }

  /** Of the matches at this moment, the first of those that are visible and exact, if any are. */
  public Optional<ElementHandle> best(String selector) {
    matched = 0;
    return references
        .resolve(selector, page, deadline)
        .or(() -> best(page.mainFrame(deadline), selector).map(Ranked::element));
  }

  private Optional<Ranked> best(PageFrame frame, String selector) {
    JsonNode found = find(frame, selector, 0);
    matched += found.path("total").asInt();
    Ranked best =
        found.has("best")
            ? new Ranked(frame.element(found.at("/best/id")), found.at("/best/rank").asInt())
            : null;
    for (JsonNode next : found.path("frames")) {
      if (best != null && best.rank() >= VISIBLE + EXACT) {
        break;
      }
      ElementHandle owner = frame.element(next.path("id"));
      Ranked inner =
          frame
              .inChild(owner, child -> best(child, next.path("selector").asText()))
              .flatMap(match -> match)
              .orElse(null);
      if (inner != null) {
        int rank = owner.isVisible() ? inner.rank() : inner.rank() % VISIBLE;
        best = best == null || rank > best.rank() ? new Ranked(inner.element(), rank) : best;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Every match: those of a document, then those of its frames. */
  public Listing list(String selector, int limit) {
    return references
        .resolve(selector, page, deadline)
        .map(element -> new Listing(1, Stream.of(element).limit(limit).toList()))
        .orElseGet(() -> list(page.mainFrame(deadline), selector, limit));
  }

  private Listing list(PageFrame frame, String selector, int limit) {
    JsonNode found = find(frame, selector, limit);
    int total = found.path("total").asInt();
    List<ElementHandle> first =
        new ArrayList<>(found.path("ids").valueStream().map(frame::element).toList());
    for (JsonNode next : found.path("frames")) {
      Listing inner =
          frame
              .inChild(
                  frame.element(next.path("id")),
                  child -> list(child, next.path("selector").asText(), limit - first.size()))
              .orElse(new Listing(0, List.of()));
      total += inner.total();
      first.addAll(inner.first());
    }
    return new Listing(total, first);
  }

  private static JsonNode find(PageFrame frame, String selector, int limit) {
    if (selector.length() > MAX_SELECTOR) {
      throw invalid(selector, "it is longer than " + MAX_SELECTOR + " characters");
    }
    JsonNode found = frame.call("find", selector, limit);
    if (found.has("invalid")) {
      throw invalid(selector, found.get("invalid").asText());
    }
    return found;
  }

  private static BrowserException invalid(String selector, String why) {
    return new BrowserException(
        Reason.INVALID_SELECTOR,
        "The selector \"" + Text.clip(selector, 200) + "\" cannot be used: " + why + ".",
        SYNTAX);
  }

  BrowserException notFound(String selector, String when) {
    return new BrowserException(
        Reason.ELEMENT_NOT_FOUND,
        "Nothing matched \"" + selector + "\"" + when + ".",
        nearest(selector));
  }

  /** A hint that lists the controls which a selector most resembles. */
  public String nearest(String selector) {
    try {
      String listed =
          page.mainFrame(deadline).everywhere(frame -> suggestions(frame, selector)).stream()
              .flatMap(List::stream)
              .sorted(Comparator.comparingDouble(Suggestion::score).reversed())
              .limit(SUGGESTIONS)
              .map(Suggestion::text)
              .collect(Collectors.joining("; "));
      return listed.isEmpty() ? "The page shows no controls." : "The nearest controls: " + listed;
    } catch (Failures.Gone e) {
      return "The page was changing; try again.";
    }
  }

  private List<Suggestion> suggestions(PageFrame frame, String selector) {
    List<Suggestion> suggestions = new ArrayList<>();
    for (JsonNode near : frame.call("nearest", selector, SUGGESTIONS)) {
      String ref = references.of(frame.element(near.path("id")));
      // A selector that is right for a frame might find another element in the page around it.
      String text =
          frame.owner() == null && near.has("selector")
              ? near.get("selector").asText() + " (" + ref + ")"
              : "%s (%s %s)".formatted(ref, near.path("role").asText(), near.path("name"));
      suggestions.add(new Suggestion(near.path("score").asDouble(), text));
    }
    return suggestions;
  }
}
