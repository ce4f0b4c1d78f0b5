package dev.gasoline.browser;

import dev.gasoline.internal.Text;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A reply that the browser gives to some requests in place of the server. Immutable.
 *
 * <pre>{@code
 * browser.mock(Mock.of("/api/orders").withMethod("POST").withStatus(500).withBody("{}"));
 * }</pre>
 *
 * @param url a part of the URLs that it answers, in which {@code *} stands for any text
 * @param method the only HTTP method that it answers; null for all
 * @param status from 200 to 599
 * @param body up to 1,000,000 characters
 * @param delay how long the reply takes, up to a minute
 */
public record Mock(String url, @Nullable String method, int status, String body, Duration delay) {

  /** The most characters in a body. */
  public static final int MAX_BODY = 1_000_000;

  /** The longest delay. */
  public static final Duration MAX_DELAY = Duration.ofMinutes(1);

  /** Checks the values. */
  public Mock {
    if (url.isBlank()) {
      throw new IllegalArgumentException("A mock needs a part of a URL, such as /api/orders.");
    } else if (method != null && !method.matches("[A-Za-z-]{1,20}")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(method, 60) + "\" is not an HTTP method. Give one such as POST.");
    } else if (status < 200 || status > 599) {
      throw new IllegalArgumentException("The status is " + status + "; give from 200 to 599.");
    } else if (body.length() > MAX_BODY) {
      throw new IllegalArgumentException("The body is over the limit of 1,000,000 characters.");
    } else if (delay.isNegative() || delay.compareTo(MAX_DELAY) > 0) {
      throw new IllegalArgumentException(
          "The delay is " + delay.toMillis() + " ms; give from 0 to 60,000.");
    }
    method = method == null ? null : method.toUpperCase(Locale.ROOT);
  }

  /** Answers the requests to these URLs at once, with status 200 and no body. */
  public static Mock of(String url) {
    return new Mock(url, null, 200, "", Duration.ZERO);
  }

  /** The same, for this HTTP method alone. */
  public Mock withMethod(String only) {
    return new Mock(url, only, status, body, delay);
  }

  /** The same, with this status. */
  public Mock withStatus(int code) {
    return new Mock(url, method, code, body, delay);
  }

  /** The same, with this body. */
  public Mock withBody(String text) {
    return new Mock(url, method, status, text, delay);
  }

  /** The same, after this time. */
  public Mock withDelay(Duration time) {
    return new Mock(url, method, status, body, time);
  }
}
