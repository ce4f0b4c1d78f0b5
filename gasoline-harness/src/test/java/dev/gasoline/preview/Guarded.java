package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Verdict;
import dev.gasoline.testing.Site;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** Two sites that want credentials. */
abstract class Guarded extends TwoSites {
  static final String SECRET = "plum-tree-river";

  final List<String> progress = new CopyOnWriteArrayList<>();

  static String header(HttpServerExchange exchange, String name) {
    return Objects.toString(exchange.getRequestHeaders().getFirst(name), "");
  }

  static HttpHandler page(int status, String body) {
    return exchange -> Site.reply(exchange, status, "text/html", Site.document(body));
  }

  static HttpHandler redirect(String to) {
    return exchange -> exchange.setStatusCode(302).getResponseHeaders().put(Headers.LOCATION, to);
  }

  /** Chooses by whether a header holds some text. */
  static HttpHandler when(String header, String text, HttpHandler yes, HttpHandler no) {
    return exchange -> (header(exchange, header).contains(text) ? yes : no).handleRequest(exchange);
  }

  void assertInNoOutput(Report report, String... secrets) {
    for (ReportFormat format : ReportFormat.values()) {
      assertThat(Reports.render(report, format.fileName(), project))
          .as(format.name())
          .doesNotContain(secrets);
    }
    assertThat(Reports.text(report) + progress).doesNotContain(secrets);
  }

  static void assertKeptOut(Report report, String... cause) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.AUTH_REQUIRED);
    assertThat(report.fault()).contains(cause);
  }
}
