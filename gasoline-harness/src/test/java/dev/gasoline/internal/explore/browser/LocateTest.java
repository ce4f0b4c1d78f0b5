package dev.gasoline.internal.explore.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.drive.FreshTab;
import dev.gasoline.internal.drive.FreshTabs;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.testing.Site;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which button a written step means by "Water" near "Beans". */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LocateTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final String OF_LEEKS = "<button id=leeks>Water</button>";
  private static final String OF_BEANS = "<button id=beans>Water</button>";

  private final DevTools devTools = DevTools.open(Transports.open(BrowserOptions.defaults()));
  private final FreshTabs tabs = new FreshTabs(devTools, new BrowserCapture(devTools, "test"));

  @AfterAll
  void closeTheBrowser() {
    devTools.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<ul><li>Leeks %s<li>Beans %s</ul>",
        "<table><tr><td>Leeks<td>3 kg %s<tr><td>Beans<td>2 kg %s</table>",
        "<div><div>Leeks</div><div>%s</div></div><div><div>Beans</div><div>%s</div></div>",
        "<p class=bed><b>Leeks</b><i>3 kg %s</i></p><p class=bed><b>Beans</b><i>2 kg %s</i></p>"
      })
  void itIsTheOneInThatRowAndNeverAnotherRows(String rows) {
    assertThat(idFoundIn(rows.formatted(OF_LEEKS, OF_BEANS))).isEqualTo("beans");
    assertThat(idFoundIn(rows.formatted("", OF_BEANS))).isEqualTo("beans");
    assertThat(idFoundIn(rows.formatted(OF_LEEKS, ""))).isEmpty();
  }

  private String idFoundIn(String body) {
    Recorder recorder = new Recorder(new Redactor(List.of(), List.of()), url -> false, event -> {});
    try (Site site = new Site();
        FreshTab tab = tabs.open(recorder, false)) {
      tab.act(new Command.Navigate(site.page("/", body).url("/")), PATIENCE);
      tab.settle(PATIENCE);
      String call =
          PageReader.function("locate") + "(gasolineElements, {word: 'Water', near: 'Beans'})";
      return tab.probe().evaluate(call, PATIENCE).path("id").asText();
    }
  }
}
