package dev.gasoline.internal.tools;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.results.NetworkEntry;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code url} and {@code search} of a call: substrings, in any letter case. */
record Filter(String url, String search) {
  static Filter of(Call call) {
    return new Filter(
        lower(call.find(ListParams.URL).orElse("")),
        lower(call.find(ListParams.SEARCH).orElse("")));
  }

  boolean accepts(Event event) {
    return matchesUrl(event) && (search.isEmpty() || finds(words(event)));
  }

  boolean matchesUrl(Event event) {
    return url.isEmpty() || lower(address(event)).contains(url);
  }

  boolean finds(String text) {
    return lower(text).contains(search);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** What a request or connection went to; for anything else, where it happened. */
  private static String address(Event event) {
    if (event instanceof RequestEvent hop) {
      return hop.request().url();
    } else if (event instanceof SocketEvent socket) {
      return socket.url();
    } else if (event instanceof StreamEvent message) {
      return message.url();
    } else if (event instanceof ScriptEvent script) {
      return script.url();
    }
    return event.stamp().page() + "\n" + requireNonNullElse(event.stamp().sourceUrl(), "");
  }

  private static String words(Event event) {
    if (event instanceof ConsoleEvent line) {
      return line.text();
    } else if (event instanceof ErrorEvent error) {
      return Stream.concat(Stream.of(error.error()), error.causes().stream())
          .map(Thrown::trace)
          .collect(Collectors.joining("\n"));
    } else if (event instanceof RequestEvent hop) {
      NetworkEntry entry = NetworkEntry.of(hop, Detail.FULL);
      return joined(
          entry.method(),
          entry.url(),
          entry.status(),
          entry.error(),
          entry.operation(),
          entry.requestBody(),
          entry.responseBody());
    } else if (event instanceof SocketEvent socket) {
      return joined(socket.url(), socket.text());
    } else if (event instanceof StreamEvent message) {
      return joined(message.url(), message.name(), message.data());
    } else if (event instanceof ActionEvent action) {
      Selectors target = action.target();
      return joined(
          action.kind(),
          target.role(),
          target.name(),
          target.testId(),
          target.id(),
          target.css(),
          action.value());
    }
    return address(event);
  }

  private static String joined(@Nullable Object... parts) {
    return Stream.of(parts)
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
