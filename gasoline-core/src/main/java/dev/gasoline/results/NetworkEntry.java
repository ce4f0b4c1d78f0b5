package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.BinaryFormat;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.internal.keys.Urls;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One request; each hop of a redirect is one. Bodies are present where they were captured.
 *
 * @param method the HTTP method
 * @param url the address
 * @param status the HTTP status, or 0 without a response
 * @param failed whether it has an error status, failed, hangs or brought GraphQL errors
 * @param error what went wrong, where the status does not say
 * @param readReply the tool call that reads the reply of a failed request, unless that is here
 * @param mocked whether a mock answered it in place of the server
 * @param pending whether it had not ended when it was recorded
 * @param initiatorType what the page wanted it for
 * @param operation the name of a GraphQL call
 * @param contentType of the response
 * @param duration milliseconds
 * @param transferSize bytes as transferred
 * @param servedBy {@code cache} or {@code service_worker}, unless the network answered
 * @param redirectTo the next hop's address
 * @param requestHeaders in full detail only
 * @param responseHeaders in full detail only
 * @param requestBody its text
 * @param requestTruncated whether that is only its start
 * @param responseBody its text
 * @param responseTruncated whether that is only its start
 * @param bodyOmitted why a captured body has no text
 * @param binaryFormat what the response's body, or else the request's, is encoded in
 * @param pageUrl the page, in full detail only
 * @param timestamp when it began, in epoch milliseconds
 * @param tabId the tab
 * @param sequence rises with every recorded event
 * @param navigation the tab's document; a later document has a higher number
 * @param count how many equal requests this stands for
 * @param similar how many near-identical requests were left for later pages
 * @param earlierDocument whether a page load or a hot update has come since
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NetworkEntry(
    String method,
    String url,
    int status,
    @JsonInclude(NON_DEFAULT) boolean failed,
    @Nullable String error,
    @Nullable String readReply,
    @JsonInclude(NON_DEFAULT) boolean mocked,
    @JsonInclude(NON_DEFAULT) boolean pending,
    Request.Type initiatorType,
    @Nullable String operation,
    @Nullable String contentType,
    long duration,
    long transferSize,
    @Nullable String servedBy,
    @Nullable String redirectTo,
    @Nullable Map<String, String> requestHeaders,
    @Nullable Map<String, String> responseHeaders,
    @Nullable String requestBody,
    @JsonInclude(NON_DEFAULT) boolean requestTruncated,
    @Nullable String responseBody,
    @JsonInclude(NON_DEFAULT) boolean responseTruncated,
    @Nullable String bodyOmitted,
    @Nullable BinaryFormat binaryFormat,
    @Nullable String pageUrl,
    long timestamp,
    String tabId,
    long sequence,
    long navigation,
    int count,
    @JsonInclude(NON_DEFAULT) int similar,
    @JsonInclude(NON_DEFAULT) boolean earlierDocument) {
  /** Bodies are asked for in order to be read, so they get more room than other texts. */
  private static final int BRIEF_BODY = 4000;

  private static final int MAX_PATH = 200;

  /** The entry of one request. */
  public static NetworkEntry of(RequestEvent event, Detail detail) {
    return of(event, detail, Occurrences.ONCE);
  }

  /** The entry of the newest of several equal requests. */
  public static NetworkEntry of(RequestEvent event, Detail detail, Occurrences tally) {
    Stamp stamp = event.stamp();
    Request sent = event.request();
    Response got = event.response();
    Body answer = got == null ? null : got.body();
    Facts.GraphQl call = event.facts().graphQl();
    boolean full = detail == Detail.FULL;
    int room = full ? Integer.MAX_VALUE : BRIEF_BODY;
    String contentType = got == null ? "" : Header.valueOf(got.headers(), "content-type");
    return new NetworkEntry(
        sent.method(),
        detail.url(sent.url()),
        event.status(),
        wentWrong(event),
        error(event).map(detail::text).orElse(null),
        wentWrong(event) && event.lacksReplyBody() ? callThatReads(sent.url()) : null,
        event.isMocked(),
        !event.timing().finished(),
        sent.type(),
        call == null ? null : detail.url(call.operation()),
        contentType.isEmpty() ? null : detail.url(contentType),
        event.timing().durationMs(),
        got == null ? 0 : got.wireBytes(),
        got == null || got.servedBy() == Response.ServedBy.NETWORK || event.isMocked()
            ? null
            : Text.label(got.servedBy()),
        got == null || got.redirectTo() == null ? null : detail.url(got.redirectTo()),
        full ? byName(sent.headers()) : null,
        full && got != null ? byName(got.headers()) : null,
        text(sent.body(), room),
        isCut(sent.body(), room),
        text(answer, room),
        isCut(answer, room),
        Optional.ofNullable(answer)
            .map(Body::omitted)
            .or(() -> Optional.ofNullable(sent.body()).map(Body::omitted))
            .orElse(null),
        Optional.ofNullable(answer)
            .map(Body::format)
            .or(() -> Optional.ofNullable(sent.body()).map(Body::format))
            .orElse(null),
        full ? stamp.page() : null,
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.similar(),
        tally.earlierDocument());
  }

  /** One line, such as {@code POST http://localhost/api/orders answered 500}. */
  public String summary() {
    return method
        + " "
        + Text.clip(url, 200)
        + (status > 0 ? " answered " + status : "")
        + (mocked ? " (mocked)" : "")
        + (error == null ? "" : ": " + error);
  }

  private static String callThatReads(String url) {
    String path = Urls.path(url).split("[?#]", 2)[0];
    return "observe {what: \"network_bodies\", url: %s}"
        .formatted(Json.tree(path.substring(0, Math.min(path.length(), MAX_PATH))));
  }

  /** Whether the request's entry is marked as {@link #failed}. */
  public static boolean wentWrong(RequestEvent event) {
    return event.failed() || event.hangs() || !graphQlErrors(event).isEmpty();
  }

  private static Optional<String> error(RequestEvent event) {
    if (event.failure() != null) {
      return Optional.of(event.failure().reason());
    } else if (event.hangs()) {
      return Optional.of("No answer yet");
    }
    return graphQlErrors(event).stream().reduce((all, next) -> all + "; " + next);
  }

  private static List<String> graphQlErrors(RequestEvent event) {
    Facts.GraphQl call = event.facts().graphQl();
    return call == null ? List.of() : call.errors();
  }

  private static Map<String, String> byName(List<Header> headers) {
    Map<String, String> values = new LinkedHashMap<>();
    headers.forEach(header -> values.merge(header.name(), header.value(), (a, b) -> a + "\n" + b));
    return Collections.unmodifiableMap(values);
  }

  private static @Nullable String text(@Nullable Body body, int room) {
    return body == null || body.text() == null ? null : Text.clip(body.text(), room);
  }

  private static boolean isCut(@Nullable Body body, int room) {
    return body != null && body.text() != null && (body.truncated() || body.text().length() > room);
  }
}
