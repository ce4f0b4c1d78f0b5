package dev.gasoline.internal.report.html;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.ViewPair;
import dev.gasoline.internal.report.document.ViewPair.Request;
import dev.gasoline.internal.report.document.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The requests of both sides as bars on one time scale. */
final class Waterfall {
  static final int MAX_ROWS = 40;

  private static final int MAX_URL = 160;
  private static final double THINNEST_PERCENT = 1;

  private Waterfall() {}

  static Html pair(ViewPair views) {
    List<Request> before = views.baseline() == null ? List.of() : views.baseline().requests();
    List<Request> after = views.preview() == null ? List.of() : views.preview().requests();
    double span =
        Stream.concat(shown(before).stream(), shown(after).stream())
            .mapToDouble(request -> (double) request.startMs() + request.durationMs())
            .reduce(1, Math::max);
    return Html.optional(
        "<div class=\"columns waterfalls\">{}</div>",
        Html.of("{}{}", table("Baseline", before, span), table("Preview", after, span)));
  }

  /** The requests that get a row, in their order. Failed ones are the last to be left out. */
  private static List<Request> shown(List<Request> requests) {
    return IntStream.range(0, requests.size())
        .boxed()
        .sorted(Comparator.comparing(i -> !requests.get(i).failed()))
        .limit(MAX_ROWS)
        .sorted()
        .map(requests::get)
        .toList();
  }

  private static Html table(String side, List<Request> requests, double span) {
    if (requests.isEmpty()) {
      return Html.NONE;
    }
    int omitted = requests.size() - MAX_ROWS;
    return Html.of(
        """
        <div class="{}"><table class="waterfall">
        <caption><b>{}</b> {} · {}</caption>
        <thead><tr><th>Request</th><th>Status</th><th>Size</th><th>Time</th><th>0 – {}</th></tr></thead>
        <tbody>{}</tbody></table>{}</div>
        """,
        side.toLowerCase(Locale.ROOT),
        side,
        Text.count(requests.size(), "request"),
        Wording.bytes(requests.stream().mapToLong(r -> Math.max(0, r.bytes())).sum()),
        Wording.duration(span),
        Html.each(shown(requests), request -> row(request, span)),
        omitted > 0 ? Html.of("<p class=\"muted\">{}</p>", Wording.more(omitted)) : Html.NONE);
  }

  private static Html row(Request request, double span) {
    double width = clamp(100.0 * request.durationMs() / span, THINNEST_PERCENT, 100);
    double start = clamp(100.0 * request.startMs() / span, 0, 100 - width);
    return Html.of(
        """
        <tr{}><td>{} {}</td><td>{}</td><td>{}</td><td>{}</td><td>\
        <svg role="img" aria-label="Starts at {}"><rect x="{}%" width="{}%" height="100%" rx="2"/></svg>\
        </td></tr>
        """,
        request.failed() ? Html.of(" class=\"failed\"") : Html.NONE,
        request.method(),
        Text.clip(request.url(), MAX_URL),
        status(request),
        Wording.bytes(request.bytes()),
        Wording.duration((double) request.durationMs()),
        Wording.duration((double) request.startMs()),
        Wording.decimal(start, 1),
        Wording.decimal(width, 1));
  }

  /** A failure is told in words as well as in color. */
  private static String status(Request request) {
    if (request.status() == 0) {
      return request.failed() ? "failed" : "–";
    }
    return request.status() + (request.failed() && request.status() < 400 ? " failed" : "");
  }

  private static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
