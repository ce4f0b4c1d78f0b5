package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.preview.internal.discovery.Discovery;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import dev.gasoline.testing.SecureSite;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The guard gets made-up addresses, and the browser finds every name on loopback. */
@Tag("slow")
class PullRequestTest extends Guarded {
  @Test
  void aDiscoveredPreviewIsWaitedForAndItsRedirectIsGuarded() throws Exception {
    try (SecureSite site = new SecureSite(project, "")) {
      Queue<Integer> statuses = new ArrayDeque<>(List.of(404, 503));
      List<String> hosts = new CopyOnWriteArrayList<>();
      site.handle(
          "/42",
          exchange -> {
            hosts.add(exchange.getRequestHeaders().getFirst("Host"));
            exchange.getResponseHeaders().add("Location", site.url().replace("//", "//www."));
            answer(exchange, statuses.isEmpty() ? 302 : statuses.remove());
          });
      settings(
          "{'url_template': '"
              + site.url()
              + "{pr}', 'allow_hosts': ['secure.test', 'www.secure.test']}");

      Report report = pullRequest().run();

      assertThat(report.verdict()).isEqualTo(Verdict.BROKEN);
      assertThat(report.fault()).contains("www.secure.test", "10.0.0.1 is not public");
      assertThat(hosts).hasSize(3).noneMatch(host -> host.startsWith("www."));
      assertThat(progress)
          .filteredOn(line -> line.contains("Waiting up to"))
          .satisfiesExactly(
              line -> assertThat(line).contains("404"), line -> assertThat(line).contains("503"));
    }
  }

  private Preview pullRequest() {
    return Preview.ofPullRequest(42)
        .using(Gasoline.builder().project(project).build())
        .discoveringBy(
            new Discovery(
                "no-gh",
                host ->
                    InetAddress.getAllByName(host.startsWith("www.") ? "10.0.0.1" : "11.0.0.1")))
        .browser(
            BrowserOptions.defaults()
                .withArguments(
                    List.of(
                        "--host-resolver-rules=MAP *.test 127.0.0.1",
                        "--ignore-certificate-errors")))
        .progress(progress::add);
  }

  private static void answer(HttpExchange exchange, int status) throws IOException {
    exchange.sendResponseHeaders(status, -1);
    exchange.close();
  }
}
