package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.nio.ByteBuffer;

/** Sends whole replies, each of which ends its exchange. */
final class Replies {
  private Replies() {}

  /** Sends a record or a tree with status 200. */
  static void json(HttpServerExchange exchange, Object value) {
    json(exchange, StatusCodes.OK, value);
  }

  static void json(HttpServerExchange exchange, int status, Object value) {
    text(exchange, status, "application/json", Json.tree(value) + "\n");
  }

  static void text(HttpServerExchange exchange, int status, String type, String text) {
    exchange.setStatusCode(status).getResponseHeaders().put(Headers.CONTENT_TYPE, type);
    exchange.getResponseSender().send(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  static void error(HttpServerExchange exchange, Rejection rejection) {
    json(exchange, rejection.status(), body(rejection.code(), rejection, rejection.hint()));
  }

  static void error(HttpServerExchange exchange, InvalidJsonException bad) {
    if (bad.isTooLarge()) {
      json(
          exchange, StatusCodes.REQUEST_ENTITY_TOO_LARGE, body("too_large", bad, Upload.SEND_LESS));
    } else {
      ObjectNode body = body("bad_request", bad, "Mend it and send it again.");
      json(
          exchange,
          StatusCodes.BAD_REQUEST,
          bad.field().isEmpty() ? body : body.put("field", bad.field()));
    }
  }

  static void error(HttpServerExchange exchange, BrowserException failure) {
    json(
        exchange,
        StatusCodes.SERVICE_UNAVAILABLE,
        body(Text.label(failure.reason()), failure, failure.hint()));
  }

  private static ObjectNode body(String code, Exception cause, String hint) {
    return Json.object().put("error", code).put("message", cause.getMessage()).put("hint", hint);
  }
}
