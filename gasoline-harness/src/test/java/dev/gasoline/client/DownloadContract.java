package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.results.ActionResult;
import dev.gasoline.results.Download;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Downloads, which the extension names and a launched browser also saves. */
public interface DownloadContract extends ContractFixture {

  @Test
  default void aDownloadThatBeginsAfterItsClickIsWaitedFor() {
    open(
        "<button onclick=\"setTimeout(() => file.click(), 1200)\">Export</button><a id=file download=late.txt href=data:,late></a>");

    if (isExtension()) {
      assertThatThrownBy(() -> client().download("button"))
          .hasMessageContaining("\"late.txt\" was not saved");
    } else {
      assertThat(client().download("button").file()).hasContent("late");
    }
  }

  @Test
  default void aDownloadIsNamedAndSavedWithoutReplacingAnother() {
    site()
        .handle(
            "/report",
            exchange -> {
              exchange
                  .getResponseHeaders()
                  .put(Headers.CONTENT_DISPOSITION, "attachment; filename=report.csv");
              Site.reply(exchange, 200, "text/csv", "a,b");
            });
    open(
        """
        <a href=/report>Link</a> <a href=/report target=_blank>Tab</a> <a href=/missing download=gone.txt>Missing</a>
        <button onclick="Object.assign(document.createElement('a'),
          {href: window.URL.createObjectURL(new Blob(['made'])), download: 'made.txt'}).click()">Script</button>
        """);

    List<Download> downloads =
        Stream.of(
                client().click("text=Link"),
                client().navigate(site().url("/report")),
                client().click("text=Script"))
            .flatMap(result -> result.downloads().stream())
            .toList();

    assertThat(client().url()).isEqualTo(site().url("/"));
    assertThat(downloads)
        .extracting(Download::name)
        .containsExactly("report.csv", "report.csv", "made.txt");
    if (isExtension()) {
      assertThat(downloads)
          .allMatch(one -> one.path() == null && one.error().contains("not Gasoline's own"));
      return;
    }
    assertThat(downloads)
        .extracting(one -> project().relativize(one.file()).toString().replace('\\', '/'))
        .containsExactly(
            ".gasoline/out/downloads/report.csv",
            ".gasoline/out/downloads/report-2.csv",
            ".gasoline/out/downloads/made.txt");
    assertThat(downloads.get(1).file()).hasContent("a,b");
    assertThat(downloads.get(2).file()).hasContent("made");
    assertThat(project().resolve(".gasoline/out/.gitignore")).hasContent("*");
    ActionResult inTab = client().click("text=Tab");
    assertThat(inTab.downloads()).singleElement().matches(one -> one.size() == 3);
    assertThat(inTab.openedTabs()).isEmpty();
    client()
        .evaluate(
            "navigation.addEventListener('navigate', (event) => event.preventDefault(), {once: true})");
    assertThat(client().click("text=Missing").busy()).isFalse();
    assertThat(client().click("text=Missing").downloads())
        .singleElement()
        .matches(one -> one.path() == null && one.error().startsWith("The download failed"));
  }
}
