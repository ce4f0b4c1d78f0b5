package dev.gasoline.capture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a server answered.
 *
 * @param status the HTTP status
 * @param headers as received
 * @param servedBy who gave the answer
 * @param redirectTo the next hop's URL
 * @param wireBytes the size as transferred, headers included
 * @param decodedBytes the size of the body once decompressed
 * @param body present if bodies are captured and it can have one
 */
public record Response(
    int status,
    List<Header> headers,
    ServedBy servedBy,
    @Nullable String redirectTo,
    long wireBytes,
    long decodedBytes,
    @Nullable Body body) {

  /** Copies the list. */
  public Response {
    headers = List.copyOf(headers);
  }

  /** Who can answer a request. */
  public enum ServedBy {
    NETWORK,
    CACHE,
    SERVICE_WORKER,
    MOCK
  }
}
