package dev.gasoline.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;

/** How much JSON a client may send in one message. A tree takes up to 50 times its text's size. */
public final class JsonLimits {
  /** The most brackets, names and values. */
  public static final int MAX_TOKENS = 500_000;

  private static final int MAX_DEPTH = 200;

  /** What a client is told of a message that is past the limits. */
  public static final String REFUSAL =
      "The JSON is too large or too deep. It may have "
          + MAX_TOKENS
          + " tokens and "
          + MAX_DEPTH
          + " levels.";

  private JsonLimits() {}

  /** Each text gets a factory of its own, since one keeps all the field names that it has read. */
  public static JsonFactoryBuilder newFactory() {
    return new JsonFactoryBuilder().disable(JsonFactory.Feature.INTERN_FIELD_NAMES);
  }

  /**
   * Reads exactly one value, after a byte order mark if there is one.
   *
   * @throws StreamConstraintsException past the limits
   */
  public static JsonNode read(byte[] message) throws IOException {
    StreamReadConstraints limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(MAX_DEPTH)
            .maxTokenCount(MAX_TOKENS)
            .build();
    try (JsonParser parser =
        newFactory().streamReadConstraints(limits).build().createParser(message)) {
      JsonNode value = Json.nextValue(parser);
      if (value.isMissingNode() || parser.nextToken() != null) {
        throw new JsonParseException(
            parser, value.isMissingNode() ? "it is empty" : "more follows the first value");
      }
      return value;
    }
  }

  /** What a client is told of a message that is past the limits. */
  public static InvalidJsonException exceeded() {
    return new InvalidJsonException("", REFUSAL, true);
  }

  /** Counts without building a tree. Malformed text is counted as far as it can be read. */
  public static boolean hasTooManyTokens(String text) {
    if (text.length() <= MAX_TOKENS) {
      return false;
    }
    try (JsonParser parser = newFactory().build().createParser(text)) {
      int tokens = 0;
      while (tokens <= MAX_TOKENS && parser.nextToken() != null) {
        tokens++;
      }
      return tokens > MAX_TOKENS;
    } catch (IOException malformed) {
      return false;
    }
  }
}
