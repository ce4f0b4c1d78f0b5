package dev.gasoline.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.internal.JsonLimits;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that a client sent. Unknown fields are ignored, and missing or null ones read as
 * empty. One of the wrong type is a {@link BadPayload} that names it.
 */
public final class Payload {
  private static final int MAX_ID = 100;
  private static final long LAST_TIME = Instant.parse("9999-12-31T23:59:59Z").toEpochMilli();
  private static final ObjectReader READER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .readerFor(JsonNode.class);

  private final JsonNode node;
  private final @Nullable Payload parent;
  private final String key;
  private final int index;

  private Payload(JsonNode node, @Nullable Payload parent, String key, int index) {
    this.node = node;
    this.parent = parent;
    this.key = key;
    this.index = index;
  }

  /** Reads a request's body. */
  public static Payload parse(byte[] body) {
    JsonNode root;
    try (JsonParser parser = JsonLimits.parser(body)) {
      root = requireNonNullElse(READER.<JsonNode>readTree(parser), MissingNode.getInstance());
    } catch (StreamConstraintsException e) {
      throw new BadPayload("", JsonLimits.REFUSAL, true);
    } catch (IOException e) {
      // The parser's own words quote the body, which may hold a secret.
      JsonLocation at = e instanceof JsonProcessingException bad ? bad.getLocation() : null;
      throw new BadPayload(
          "",
          at == null
              ? "The body is not JSON."
              : "The body is not JSON: see line %d, column %d."
                  .formatted(at.getLineNr(), at.getColumnNr()));
    }
    if (!root.isObject()) {
      throw new BadPayload("", "The body is " + kind(root) + "; send a JSON object.");
    }
    return new Payload(root, null, "", -1);
  }

  /** Whether the field is there and not null. */
  public boolean has(String name) {
    return !any(name).isMissingNode();
  }

  /** The first of these names that is there, or else the first. */
  public String either(String name, String other) {
    return has(name) || !has(other) ? name : other;
  }

  /** A field of any type; the missing node if it is absent or null. */
  public JsonNode any(String name) {
    if (!node.isObject() && (index >= 0 || !node.isMissingNode())) {
      throw new BadPayload(path(), path() + " is " + kind(node) + "; give an object.");
    }
    JsonNode value = node.path(name);
    return value.isNull() ? MissingNode.getInstance() : value;
  }

  /** A string, or "". */
  public String text(String name) {
    JsonNode value = any(name);
    if (!value.isTextual() && !value.isMissingNode()) {
      throw wrong(name, "a string");
    }
    return value.asText();
  }

  /** A string that is not empty. */
  public String required(String name) {
    String text = text(name);
    if (text.isEmpty()) {
      throw wrong(name, "a string that is not empty");
    }
    return text;
  }

  /** One of these lower-case words, in any case. */
  public String choice(String name, List<String> words) {
    String word = any(name).asText().toLowerCase(Locale.ROOT);
    if (!words.contains(word)) {
      throw wrong(name, "one of " + String.join(", ", words));
    }
    return word;
  }

  /** A short string or a whole number that names something, or "". */
  public String id(String name) {
    JsonNode value = any(name);
    String id = value.asText();
    if (!(value.isMissingNode() || value.isTextual() || value.isIntegralNumber())
        || id.length() > MAX_ID
        || id.chars().anyMatch(Character::isISOControl)) {
      throw wrong(name, "a whole number, or up to " + MAX_ID + " characters on one line");
    }
    return id;
  }

  /** The session that it names under either spelling, or "". */
  public String sessionId() {
    return id(either("session_id", "ext_session_id"));
  }

  /** The id of a tab, or "". Clients send 0 or -1 for none. */
  public String tabId(String name) {
    String id = id(name);
    return id.equals("0") || id.equals("-1") ? "" : id;
  }

  /** A number, or 0. */
  public double number(String name) {
    JsonNode value = any(name);
    if (!value.isMissingNode() && !(value.isNumber() && Double.isFinite(value.asDouble()))) {
      throw wrong(name, "a number");
    }
    return value.asDouble();
  }

  /** A size, a duration or a position, rounded and never below 0. */
  public int amount(String name) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, Math.round(number(name))));
  }

  /** A boolean. */
  public boolean flag(String name, boolean otherwise) {
    JsonNode value = any(name);
    if (!value.isBoolean() && !value.isMissingNode()) {
      throw wrong(name, "true or false");
    }
    return value.asBoolean(otherwise);
  }

  /** A time in RFC 3339 or epoch milliseconds, as epoch milliseconds. */
  long time(String name, long otherwise) {
    JsonNode value = any(name);
    long millis;
    try {
      if (value.isTextual()) {
        millis = value.asText().isEmpty() ? 0 : Instant.parse(value.asText()).toEpochMilli();
      } else {
        millis = value.isContainerNode() || value.isBoolean() ? -1 : (long) value.asDouble();
      }
    } catch (DateTimeException | ArithmeticException e) {
      millis = -1;
    }
    if (millis < 0 || millis > LAST_TIME) {
      throw wrong(name, "a time like 2026-02-16T09:00:00.120Z, or epoch milliseconds");
    }
    return millis == 0 ? otherwise : millis;
  }

  /** An object, which is empty if the field is absent. */
  public Payload object(String name) {
    return new Payload(any(name), this, name, -1);
  }

  /** A list of objects. An item that is none fails only when it is read. */
  public List<Payload> objects(String name) {
    JsonNode items = list(name);
    return IntStream.range(0, items.size())
        .mapToObj(i -> new Payload(items.get(i), this, name, i))
        .toList();
  }

  /** A list of strings. */
  public List<String> texts(String name) {
    JsonNode items = list(name);
    if (!items.valueStream().allMatch(JsonNode::isTextual)) {
      throw wrong(name, "a list of strings");
    }
    return items.valueStream().map(JsonNode::asText).toList();
  }

  JsonNode list(String name) {
    JsonNode value = any(name);
    if (!value.isArray() && !value.isMissingNode()) {
      throw wrong(name, "a list");
    }
    return value;
  }

  boolean holdsAList() {
    return node.valueStream().anyMatch(JsonNode::isArray);
  }

  /** The error for a field, given what would work. */
  public BadPayload wrong(String name, String wanted) {
    String field = pathOf(name);
    return new BadPayload(field, field + " is " + kind(any(name)) + "; give " + wanted + ".");
  }

  /** The way to a field from the top of the body. */
  public String pathOf(String name) {
    return parent == null ? name : path() + "." + name;
  }

  private String path() {
    return parent == null ? "" : parent.pathOf(key) + (index < 0 ? "" : "[" + index + "]");
  }

  /** A long string is not quoted, since the start of a secret would escape redaction. */
  private static String kind(JsonNode value) {
    if (value.isMissingNode()) {
      return "missing";
    } else if (value.isContainerNode()) {
      return value.isArray() ? "a list" : "an object";
    }
    int length = value.asText().length();
    return length > 40 ? "a value of " + Text.count(length, "character") : value.toString();
  }
}
