package dev.gasoline.http;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.status.Captured;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.StatusCodes;
import java.util.Deque;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code GET /captured/TYPE}. */
final class CapturedRoute implements RouteHandler {
  private final Gasoline gasoline;
  private final String type;

  CapturedRoute(Gasoline gasoline, String type) {
    this.gasoline = gasoline;
    this.type = type;
  }

  @Override
  public void handle(HttpServerExchange exchange, byte[] body) {
    String format = parameter(exchange, "format");
    boolean lines = "jsonl".equalsIgnoreCase(format);
    if (format != null && !lines && !format.equalsIgnoreCase("json")) {
      throw wrong("format", format, "json or jsonl");
    }
    long limit = number(exchange, "limit", 1, Captured.Query.DEFAULT.limit(), "1 or more");
    Captured.Query query =
        new Captured.Query(
            (int) Math.min(limit, Integer.MAX_VALUE),
            number(exchange, "since", 0, 0, "epoch milliseconds"),
            parameter(exchange, "session_id"),
            parameter(exchange, "tab_id"));
    Captured<?> captured = Captured.of(type, gasoline.captured(), query);
    if (lines) {
      Replies.text(
          exchange,
          StatusCodes.OK,
          "application/x-ndjson",
          captured.entries().stream()
              .map(entry -> Json.tree(entry) + "\n")
              .collect(Collectors.joining()));
    } else {
      Replies.json(exchange, captured);
    }
  }

  private static long number(
      HttpServerExchange exchange, String name, long least, long otherwise, String wanted) {
    String given = parameter(exchange, name);
    if (given == null) {
      return otherwise;
    } else if (!given.matches("\\d{1,18}") || Long.parseLong(given) < least) {
      throw wrong(name, given, "a whole number, " + wanted);
    }
    return Long.parseLong(given);
  }

  private static @Nullable String parameter(HttpServerExchange exchange, String name) {
    Deque<String> values = exchange.getQueryParameters().get(name);
    return values == null || values.getLast().isEmpty() ? null : values.getLast();
  }

  private static InvalidJsonException wrong(String name, String given, String wanted) {
    return new InvalidJsonException(
        name, name + " is \"" + Text.clip(given, 100) + "\"; give " + wanted + ".");
  }
}
