package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A change to the replies, or the requests, whose whole path matches {@code path}.
 *
 * @param find a pattern, every match of which is replaced by {@code with}
 * @param header a header to set to {@code with}, or to remove
 * @param body the whole new body, which also makes a missing page exist
 * @param pad kilobytes of data to add to a script
 * @param delay milliseconds to wait before answering
 * @param request whether {@code find} is for the request's query and body, in place of the reply
 */
record Edit(
    String path,
    @Nullable String find,
    @Nullable String header,
    @Nullable String with,
    @Nullable String body,
    @Nullable Integer status,
    @Nullable Integer pad,
    @Nullable Integer delay,
    @Nullable Boolean request) {

  Backend.Request apply(Backend.Request sent) {
    return isForRequests() && find != null && sent.path().matches(path)
        ? sent.edited(text -> text.replaceAll(find, requireNonNullElse(with, "")))
        : sent;
  }

  private boolean isForRequests() {
    return Boolean.TRUE.equals(request);
  }

  Reply apply(String requested, Reply reply) throws InterruptedException {
    if (isForRequests() || !requested.matches(path)) {
      return reply;
    }
    if (delay != null) {
      Thread.sleep(delay);
    }
    if (status != null) {
      return Reply.failure(status);
    }
    if (body != null) {
      return reply.status() == 404 ? Reply.of(requested, body.getBytes(UTF_8)) : reply.with(body);
    }
    if (header != null) {
      return reply.withHeader(header, with);
    }
    if (pad != null) {
      return reply.with(reply.text() + padding(pad));
    }
    return find != null && reply.isText()
        ? reply.with(reply.text().replaceAll(find, requireNonNullElse(with, "")))
        : reply;
  }

  private static String padding(int kilobytes) {
    return new Random(kilobytes)
        .ints(kilobytes * 100L, 100_000_000, 999_999_999)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(",", "\n;globalThis.localeTable=[", "];\n"));
  }
}
