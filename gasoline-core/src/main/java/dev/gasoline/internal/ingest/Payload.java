package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.JsonBinder;
import dev.gasoline.internal.JsonLimits;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * JSON that a client posted, of which each reader binds the fields that it needs.
 *
 * @param path the way to it from the top of the body
 */
public record Payload(JsonNode json, String path) {
  /** Reads a request's body. */
  public static Payload parse(byte[] body) {
    JsonNode root;
    try {
      root = JsonLimits.read(body);
    } catch (StreamConstraintsException e) {
      throw JsonLimits.exceeded();
    } catch (IOException e) {
      // The parser's own words quote the body, which may hold a secret.
      JsonLocation at = e instanceof JsonProcessingException bad ? bad.getLocation() : null;
      throw new InvalidJsonException(
          "",
          at == null
              ? "The body is not JSON."
              : "The body is not JSON: see line %d, column %d."
                  .formatted(at.getLineNr(), at.getColumnNr()));
    }
    if (!root.isObject()) {
      throw JsonBinder.wrong("", root, "an object");
    }
    return new Payload(root, "");
  }

  /**
   * Binds the fields of a record.
   *
   * @throws InvalidJsonException if one is of the wrong type
   */
  public <T extends Record> T as(Class<T> type) {
    return JsonBinder.POSTED.bind(json, type, path);
  }

  /**
   * Binds one field that matters only for some entries, so that its type is free in the others.
   *
   * @throws InvalidJsonException if it is of the wrong type
   */
  public <T> Optional<T> field(String name, Class<T> type) {
    return json.hasNonNull(name)
        ? Optional.of(JsonBinder.POSTED.bind(json.get(name), type, JsonBinder.pathOf(path, name)))
        : Optional.empty();
  }

  /** The error for a field, given what would work. */
  public InvalidJsonException wrong(String name, String wanted) {
    return JsonBinder.wrong(JsonBinder.pathOf(path, name), json.path(name), wanted);
  }

  /** The text of a field that must not be empty. */
  public String required(String name, String text) {
    if (text.isEmpty()) {
      throw wrong(name, "a string that is not empty");
    }
    return text;
  }

  /** The items of a list. One that cannot be bound fails only when it is read. */
  List<Payload> items(String name) {
    JsonNode items = json.path(name);
    if (json.hasNonNull(name) && !items.isArray()) {
      throw wrong(name, "a list");
    }
    return IntStream.range(0, items.size())
        .mapToObj(i -> new Payload(items.get(i), JsonBinder.pathOf(path, name) + "[" + i + "]"))
        .toList();
  }

  /** A posted size, duration or position, rounded and never below 0. */
  public static int amount(double posted) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, Math.round(posted)));
  }

  /** A posted value of any type as text. An object or a list is given as its JSON. */
  public static String textOf(@Nullable JsonNode posted) {
    if (posted == null || posted.isNull()) {
      return "";
    }
    return posted.isContainerNode() ? posted.toString() : posted.asText();
  }
}
