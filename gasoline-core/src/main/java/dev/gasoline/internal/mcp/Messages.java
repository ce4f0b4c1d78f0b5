package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonLimits;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.util.Optional;

/** Reads JSON-RPC messages within the limits, and begins new ones. */
final class Messages {
  private static final int MAX_ID = 1000;

  private Messages() {}

  static ObjectNode begin() {
    return Json.object().put("jsonrpc", "2.0");
  }

  static JsonNode read(byte[] bytes) {
    try {
      return JsonLimits.read(bytes);
    } catch (StreamConstraintsException e) {
      throw RpcError.tooLarge(JsonLimits.REFUSAL);
    } catch (IOException e) {
      String reason =
          e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
      throw RpcError.unreadable("The message is not JSON: " + Text.clip("" + reason, 200));
    }
  }

  /** Finds the id of a request that is not to be read whole, without building its tree. */
  static Optional<JsonNode> idIn(byte[] bytes) {
    JsonFactory streams =
        JsonLimits.newFactory()
            .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(MAX_ID).build())
            .build();
    try (JsonParser parser = streams.createParser(bytes)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
          boolean isId = parser.currentName().equals("id");
          if (parser.nextToken().isScalarValue() && isId) {
            return Optional.of(Json.nextValue(parser)).filter(RpcRequest::isId);
          }
          parser.skipChildren();
        }
      }
      return Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
