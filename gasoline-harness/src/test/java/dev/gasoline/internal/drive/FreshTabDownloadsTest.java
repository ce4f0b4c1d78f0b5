package dev.gasoline.internal.drive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class FreshTabDownloadsTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @TempDir Path project;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void countsEachDownloadOnceAndOnlyInItsOwnTab(boolean sendsDeprecatedEvent)
      throws InterruptedException {
    Transport browser = Transports.open(BrowserOptions.defaults());
    try (DevTools devTools =
            DevTools.open(sendsDeprecatedEvent ? browser : new WithoutPageDownloads(browser));
        Gasoline gasoline = Gasoline.builder().project(project).build();
        Site site = serve()) {
      FreshTabs tabs = new FreshTabs(devTools, new BrowserCapture(devTools, "test"));
      Semaphore downloads = new Semaphore(0);
      devTools.listen(
          message -> {
            if (message.method().equals("Browser.downloadWillBegin")) {
              downloads.release();
            }
          });
      FreshTab idle = tabs.open(gasoline.workspace().recorder(), false);

      for (String control : List.of("#link", "#blob", "#hidden-frame", "#foreign-frame")) {
        try (FreshTab tab = tabs.open(gasoline.workspace().recorder(), false)) {
          tab.act(new Command.Navigate(site.url("/")), PATIENCE);
          tab.act(new Command.Click(control, 1), PATIENCE);

          assertThat(downloads.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS))
              .as(control)
              .isTrue();
          tab.watch().drain();
          assertThat(tab.opened()).as(control).isOne();
        }
      }
      assertThat(idle.opened()).isZero();
    }
  }

  private static Site serve() {
    Site site = new Site();
    return site.page(
            "/",
            """
            <script>
              const frame = (src) => document.body.append(Object.assign(document.createElement('iframe'), { src }));
              const save = () => Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob(['a'])), download: 'a.txt' }).click();
            </script>
            <a id=link href=/report>Report</a>
            <button id=blob onclick="save()">Save</button>
            <button id=hidden-frame onclick="frame('/report')">Export</button>
            <button id=foreign-frame onclick="frame('%s')">Export elsewhere</button>
            """
                .formatted(site.urlOn("localhost", "/exporter")))
        .page("/exporter", "<iframe src=/report></iframe>")
        .handle(
            "/report",
            exchange -> {
              exchange.getResponseHeaders().put(Headers.CONTENT_DISPOSITION, "attachment");
              Site.reply(exchange, 200, "text/csv", "a,b");
            });
  }

  /** A browser that has dropped the deprecated download events of the Page domain. */
  private record WithoutPageDownloads(Transport browser) implements Transport {
    @Override
    public void open(Receiver receiver) {
      browser.open(
          new Receiver() {
            @Override
            public CompletionStage<?> receive(String message) {
              return message.contains("\"method\":\"Page.download")
                  ? CompletableFuture.completedFuture(true)
                  : receiver.receive(message);
            }

            @Override
            public void closed(String reason) {
              receiver.closed(reason);
            }
          });
    }

    @Override
    public void send(String message) {
      browser.send(message);
    }

    @Override
    public void close() {
      browser.close();
    }
  }
}
