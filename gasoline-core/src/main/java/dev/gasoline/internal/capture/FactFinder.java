package dev.gasoline.internal.capture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.internal.GraphQlCall;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.keys.JsonShape;
import dev.gasoline.internal.redact.Credentials;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns the {@link Facts} of a request while its headers and bodies are still whole. */
final class FactFinder {
  private static final int MAX_ITEMS = 50;

  private FactFinder() {}

  static Facts of(RequestEvent event) {
    Request request = event.request();
    Response response = event.response();
    List<Header> headers = response == null ? List.of() : response.headers();
    String contentType = Header.valueOf(headers, "content-type").toLowerCase(Locale.ROOT);
    String reply = response == null ? "" : wholeText(response.body());
    JsonNode json =
        contentType.contains("json") ? Json.parseOrMissing(reply) : MissingNode.getInstance();

    List<Facts.Exposure> exposures =
        Stream.concat(
                Credentials.inUrl(request.url()).stream()
                    .map(found -> new Facts.Exposure(Facts.Place.URL, found.name())),
                Credentials.inResponseBody(contentType, reply).stream()
                    .map(found -> new Facts.Exposure(Facts.Place.RESPONSE_BODY, found.name())))
            .distinct()
            .limit(MAX_ITEMS)
            .toList();
    Facts.GraphQl graphQl =
        GraphQlCall.in(request.url(), wholeText(request.body()))
            .map(call -> new Facts.GraphQl(call.operation(), call.readOnly(), errorsIn(json)))
            .orElse(null);
    return new Facts(
        cookies(headers),
        exposures,
        graphQl,
        json.isContainerNode() ? JsonShape.of(json) : List.of());
  }

  private static String wholeText(@Nullable Body body) {
    return body == null || body.text() == null || body.truncated() ? "" : body.text();
  }

  private static List<String> errorsIn(JsonNode reply) {
    List<String> messages = new ArrayList<>();
    for (JsonNode result : reply.isArray() ? reply : List.of(reply)) {
      for (JsonNode error : result.path("errors")) {
        messages.add(error.path("message").asText("(no message)"));
      }
    }
    return messages.stream().distinct().limit(MAX_ITEMS).toList();
  }

  private static List<Facts.Cookie> cookies(List<Header> headers) {
    return Header.valueOf(headers, "set-cookie")
        .lines()
        .limit(MAX_ITEMS)
        .flatMap(line -> cookie(line).stream())
        .toList();
  }

  /** Empty for a line that removes a cookie, whose flags do not matter. */
  private static Optional<Facts.Cookie> cookie(String line) {
    List<String> parts = Arrays.stream(line.split(";", -1)).map(String::strip).toList();
    int equals = parts.get(0).indexOf('=');
    Set<String> flags =
        parts.stream()
            .skip(1)
            .map(flag -> flag.toLowerCase(Locale.ROOT).replace(" ", ""))
            .collect(Collectors.toSet());
    boolean removes =
        equals == parts.get(0).length() - 1
            || flags.stream().anyMatch(flag -> flag.matches("max-age=(0|-\\d+)|expires=.*1970.*"));
    if (equals < 0 || removes) {
      return Optional.empty();
    }
    String sameSite =
        Stream.of("strict", "lax", "none")
            .filter(value -> flags.contains("samesite=" + value))
            .findFirst()
            .orElse("");
    return Optional.of(
        new Facts.Cookie(
            parts.get(0).substring(0, equals).strip(),
            flags.contains("httponly"),
            flags.contains("secure"),
            sameSite));
  }
}
