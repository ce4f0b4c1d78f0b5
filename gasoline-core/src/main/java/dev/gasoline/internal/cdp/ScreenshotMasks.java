package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.internal.redact.Redactor.Range;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Takes a screenshot in which all that a redactor would mask is covered. In each document,
 * covers.js lists the texts, the redactor says which parts are secret, and covers.js hides those.
 */
public final class ScreenshotMasks {
  /** One document in which covers.js runs. */
  @FunctionalInterface
  public interface Document {
    /** Calls the script's {@code cover}, and returns its reply. */
    JsonNode cover(JsonNode order);
  }

  /** A tab, however it is reached. */
  public interface Subject {
    /** Does the work in each document. A frame in which it fails must be covered whole. */
    void inEachDocument(Consumer<Document> work);

    /** The tab as it is now, as a Base64 JPEG. */
    String capture();

    /** Calls the script's {@code uncover} in each document. It does not fail. */
    void uncover();
  }

  private static final int MAX_BATCHES = 50;

  /** A frame that is out of sight never draws. */
  private static final int MAX_POLLS = 30;

  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  private final Redactor redactor;
  private boolean foundSecret;

  private ScreenshotMasks(Redactor redactor) {
    this.redactor = redactor;
  }

  /** The function in covers.js, which takes what elements.js returns. */
  public static String script() {
    return Resources.function(ScreenshotMasks.class, "covers.js");
  }

  /**
   * An expression that gives what covers.js returns, in a page that has no other script of ours.
   */
  public static String standaloneScript() {
    return script() + "(" + PageScripts.elements() + ")";
  }

  /** A Base64 JPEG of the tab, which is left as it was. */
  public static String screenshot(Subject tab, Redactor redactor) {
    try {
      new ScreenshotMasks(redactor).cover(tab, false);
      String picture = tab.capture();
      if (!new ScreenshotMasks(redactor).cover(tab, false)) {
        return picture;
      }
      // A secret appeared meanwhile, so the next picture hides any text that is newer than that.
      new ScreenshotMasks(redactor).cover(tab, true);
      return tab.capture();
    } finally {
      tab.uncover();
    }
  }

  /** Says whether any document held a secret that was not covered yet. */
  private boolean cover(Subject tab, boolean hideNewText) {
    tab.inEachDocument(document -> cover(document, hideNewText));
    return foundSecret;
  }

  private void cover(Document document, boolean hideNewText) {
    ObjectNode order = Json.object().put("hideNewText", hideNewText);
    JsonNode reply;
    boolean hasMore;
    int batches = 0;
    do {
      if (++batches > MAX_BATCHES) {
        throw new BrowserException("The page has too much text to be checked for secrets.");
      }
      reply = document.cover(order.deepCopy().put("list", true));
      hasMore = reply.path("hasMore").asBoolean();
      ArrayNode secrets = secretsIn(reply.path("texts"));
      foundSecret |= reply.path("hasCovered").asBoolean() || !secrets.isEmpty();
      if (!secrets.isEmpty() || hideNewText) {
        reply = document.cover(order.deepCopy().set("secrets", secrets));
      }
    } while (hasMore);
    // A picture does not wait for the process of a frame to draw its covers.
    for (int poll = 0; poll < MAX_POLLS && !reply.path("isDrawn").asBoolean(); poll++) {
      LockSupport.parkNanos(POLL_NANOS);
      reply = document.cover(order);
    }
  }

  /** The index of a text, and the start and end of a secret in it, for each secret. */
  private ArrayNode secretsIn(JsonNode texts) {
    ArrayNode secrets = Json.object().arrayNode();
    for (int i = 0; i < texts.size(); i++) {
      for (Range range : rangesIn(texts.get(i))) {
        secrets.addArray().add(i).add(range.start()).add(range.end());
      }
    }
    return secrets;
  }

  /** An entry is a text, or a field as its name, label and value. */
  private List<Range> rangesIn(JsonNode entry) {
    if (entry.isTextual()) {
      return redactor.secretsInPageText(entry.asText());
    }
    String value = entry.path(2).asText();
    return redactor.field(entry.path(0).asText(), entry.path(1).asText(), value).equals(value)
        ? List.of()
        : List.of(new Range(0, value.length()));
  }
}
