package dev.gasoline.capture;

import org.jspecify.annotations.Nullable;

/** Gives a request other bodies, or none. */
final class Bodies {
  private Bodies() {}

  static RequestEvent without(RequestEvent event) {
    return with(event, null, null);
  }

  static RequestEvent with(RequestEvent event, @Nullable Body request, @Nullable Body response) {
    Request sent = event.request();
    Response got = event.response();
    return new RequestEvent(
        event.stamp(),
        event.id(),
        event.hop(),
        new Request(
            sent.method(), sent.url(), sent.type(), sent.headers(), request, sent.preflightFor()),
        got == null
            ? null
            : new Response(
                got.status(),
                got.headers(),
                got.servedBy(),
                got.redirectTo(),
                got.wireBytes(),
                got.decodedBytes(),
                response),
        event.failure(),
        event.timing(),
        event.facts());
  }
}
