package dev.gasoline.capture;

import org.jspecify.annotations.Nullable;

/**
 * One hop of a request. The hops of a redirect share an id. An unfinished hop is recorded again
 * when it ends.
 *
 * @param stamp when it began, and where
 * @param id the browser's id for the request
 * @param hop how many redirects came before
 * @param request what was sent
 * @param response what came back, if anything
 * @param failure why the page did not get a response, if so
 * @param timing how long it took
 * @param facts what was learned from it before redaction
 */
public record RequestEvent(
    Stamp stamp,
    String id,
    int hop,
    Request request,
    @Nullable Response response,
    @Nullable Failure failure,
    Timing timing,
    Facts facts)
    implements Event {

  /** The status on the wire, or 0 without a response. */
  public int status() {
    return response == null ? 0 : response.status();
  }

  /** Whether it has an error status, or failed for a reason other than being called off. */
  public boolean failed() {
    return status() >= 400 || (failure != null && !failure.kind().isCalledOff());
  }

  /** Whether it had waited nine seconds or more for a response when it was recorded. */
  public boolean hangs() {
    return response == null && failure == null && timing.durationMs() >= 9000;
  }

  /** Whether it may change something that the page depends on. No page waits for a beacon. */
  public boolean mayWrite() {
    return !Request.isRead(request.method())
        && request.type() != Request.Type.PING
        && (facts.graphQl() == null || !facts.graphQl().readOnly());
  }

  /** Whether the response is of a kind that has a body. An event stream has messages instead. */
  public boolean hasReplyBody() {
    return response != null
        && response.status() >= 200
        && response.status() != 204
        && response.status() != 205
        && response.redirectTo() == null
        && !request.method().equals("HEAD")
        && !Header.valueOf(response.headers(), "content-type").startsWith("text/event-stream");
  }

  /** Whether the response has a body that this event says nothing of. */
  public boolean lacksReplyBody() {
    return response != null && response.body() == null && hasReplyBody();
  }

  /** Whether a mock answered it in place of the server. */
  public boolean isMocked() {
    return response != null && response.servedBy() == Response.ServedBy.MOCK;
  }

  /** Whether it loaded the tab's own document. */
  public boolean loadsPage() {
    return request.type() == Request.Type.DOCUMENT && stamp.source() == Stamp.Source.PAGE;
  }

  /**
   * How long a request took.
   *
   * @param waitMs from sending it to the first byte of the response
   * @param durationMs from its start to its end, or until now if it is not finished
   * @param finished false for an open stream, an unread body or a request without an answer yet
   */
  public record Timing(long waitMs, long durationMs, boolean finished) {}

  /**
   * Why a request failed.
   *
   * @param kind the class of failure
   * @param reason the browser's own words, such as {@code net::ERR_CONNECTION_REFUSED}
   */
  public record Failure(Kind kind, String reason) {

    /** The classes of failure. */
    public enum Kind {
      /** The page aborted it or moved on. */
      CANCELLED,
      /** The browser's owner blocked it, as the preview check does with writes. */
      WITHHELD,
      /** CORS kept the response from the page. */
      CORS,
      /** CSP or the mixed-content rule forbade it; the browser reports that as an error too. */
      POLICY,
      /** Anything else. */
      NETWORK;

      /** Whether someone chose that the request should not complete. */
      public boolean isCalledOff() {
        return this == CANCELLED || this == WITHHELD;
      }
    }
  }

  /** The same hop with other bodies, or none. */
  public RequestEvent withBodies(@Nullable Body sentBody, @Nullable Body receivedBody) {
    Request sent = request;
    Response got = response;
    return new RequestEvent(
        stamp,
        id,
        hop,
        new Request(
            sent.method(), sent.url(), sent.type(), sent.headers(), sentBody, sent.preflightFor()),
        got == null
            ? null
            : new Response(
                got.status(),
                got.headers(),
                got.servedBy(),
                got.redirectTo(),
                got.wireBytes(),
                got.decodedBytes(),
                receivedBody),
        failure,
        timing,
        facts);
  }
}
