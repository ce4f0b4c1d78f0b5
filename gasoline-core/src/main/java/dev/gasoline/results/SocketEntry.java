package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.BinaryFormat;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened on a WebSocket, or a message on an event stream.
 *
 * @param event {@code open}, {@code message}, {@code close} or {@code error}
 * @param type {@code websocket} or {@code sse}
 * @param id the connection
 * @param url its address
 * @param direction of a message, or who closed: {@code incoming} or {@code outgoing}
 * @param name the name of a stream's event
 * @param data a message's text; absent for a binary frame
 * @param size a WebSocket message's bytes
 * @param binary whether the frame was binary
 * @param binaryFormat what it is encoded in, if that could be told
 * @param code the close code, where known
 * @param reason why it closed or failed
 * @param timestamp epoch milliseconds
 * @param tabId the tab
 * @param sequence rises with every recorded event
 * @param navigation the tab's document; a later document has a higher number
 * @param count how many equal events this stands for
 * @param similar how many near-identical events were left for later pages
 * @param earlierDocument whether a page load or a hot update has come since
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record SocketEntry(
    String event,
    String type,
    String id,
    String url,
    @Nullable String direction,
    @Nullable String name,
    @Nullable String data,
    @Nullable Long size,
    @JsonInclude(NON_DEFAULT) boolean binary,
    @Nullable BinaryFormat binaryFormat,
    @Nullable Integer code,
    @Nullable String reason,
    long timestamp,
    String tabId,
    long sequence,
    long navigation,
    int count,
    @JsonInclude(NON_DEFAULT) int similar,
    @JsonInclude(NON_DEFAULT) boolean earlierDocument) {

  /** The entry of one WebSocket event. */
  public static SocketEntry of(SocketEvent event, Detail detail) {
    return of(event, detail, Occurrences.ONCE);
  }

  /** The entry of the newest of several equal WebSocket events. */
  public static SocketEntry of(SocketEvent event, Detail detail, Occurrences tally) {
    Stamp stamp = event.stamp();
    String what =
        switch (event.kind()) {
          case OPENED -> "open";
          case FAILED -> "error";
          case SENT, RECEIVED -> "message";
          case CLOSED, LEFT -> "close";
        };
    boolean message = what.equals("message");
    return new SocketEntry(
        what,
        "websocket",
        event.id(),
        detail.url(event.url()),
        switch (event.kind()) {
          case SENT, LEFT -> "outgoing";
          case RECEIVED, CLOSED -> "incoming";
          case OPENED, FAILED -> null;
        },
        null,
        message && !event.binary() ? detail.text(event.text()) : null,
        message ? event.bytes() : null,
        event.binary(),
        event.format(),
        event.code() == 0 ? null : event.code(),
        message || event.text().isEmpty() ? null : detail.text(event.text()),
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.similar(),
        tally.earlierDocument());
  }

  /** The entry of the newest of several equal messages on an event stream. */
  public static SocketEntry of(StreamEvent event, Detail detail, Occurrences tally) {
    Stamp stamp = event.stamp();
    return new SocketEntry(
        "message",
        "sse",
        event.requestId(),
        detail.url(event.url()),
        "incoming",
        detail.url(event.name()),
        detail.text(event.data()),
        null,
        false,
        null,
        null,
        null,
        stamp.time(),
        stamp.tab(),
        stamp.sequence(),
        stamp.navigation(),
        tally.count(),
        tally.similar(),
        tally.earlierDocument());
  }
}
