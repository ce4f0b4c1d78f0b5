package dev.gasoline.capture;

import static dev.gasoline.testing.SecretsPage.green;
import static dev.gasoline.testing.SecretsPage.red;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotType;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.OtherBrowser;
import dev.gasoline.harness.internal.playwright.PlaywrightScreenshots;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.testing.SecretsPage;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The screenshots of the preview check and of Patrol, and those taken through Playwright. */
class ScreenshotTest extends CaptureFixture {
  private static final String NAMED = "plum-orchard-lantern";

  private final Redactor redactor = new Redactor(List.of(NAMED), List.of());

  private String secretsPage() {
    site.page("/frame", SecretsPage.FRAME);
    return site.page("/all", SecretsPage.body(NAMED, "/frame", site.urlOn("localhost", "/frame")))
        .url("/all");
  }

  @Test
  void aProbeCoversEverySecretAndNothingElse() {
    // The probe knows the tab by its address, and a browser may have several blank ones.
    show("");
    probe(
        redactor,
        (watch, tab) -> {
          visit(secretsPage());
          Object before = evaluate(SecretsPage.STATE);
          watch.drain();

          String picture = watch.probe(tab).screenshot();

          watch.drain();
          assertThat(evaluate(SecretsPage.STATE)).isEqualTo(before);
          assertThat(evaluate("mutations")).isEqualTo(0);
          drive(page -> assertCoversOnlySecrets(picture, page));
        });
  }

  @Test
  void aFrameThatHasFrozenIsCoveredWhole() {
    List<String> held = new CopyOnWriteArrayList<>();
    site.handle(
        "/hold",
        exchange -> {
          held.add(exchange.getRequestPath());
          testEnded.await();
        });
    site.page(
        "/frozen",
        SecretsPage.FRAME
            + """
            <script>onmessage = () => {
              const request = new XMLHttpRequest();
              request.open('GET', '/hold', false);
              request.send();
            }</script>
            """);
    show(SecretsPage.FRAME + "<iframe src=" + site.urlOn("localhost", "/frozen") + "></iframe>");
    probe(
        redactor,
        (watch, tab) -> {
          watch.drain();
          evaluate("frames[0].postMessage('', '*')");
          await(1, () -> List.copyOf(held));

          String picture = watch.probe(tab).screenshot();

          assertThat(red(picture)).isZero();
          assertThat(green(picture)).isPositive();
        });
  }

  @Test
  void aSecretThatIsNewInEveryFrameIsCovered() {
    show("");
    probe(
        redactor,
        (watch, tab) -> {
          show(SecretsPage.restless());
          watch.drain();

          String picture = watch.probe(tab).screenshot();

          assertThat(red(picture)).isZero();
          assertThat(green(picture)).isPositive();
        });
  }

  @Test
  void aSecretIsFoundAfterMoreTextThanOneMessageHolds() {
    show(
        "<table id=rows></table><div style='position: fixed; top: 0; background: white'>"
            + SecretsPage.FRAME
            + "</div>");
    evaluate(
        """
        rows.innerHTML = Array.from({length: 5000}, (_, i) =>
          `<tr><td>Row ${i}<td><a href=#>Open</a><td>${i * 7}<td hidden>${i} ${'word '.repeat(50)}`).join(''), 0
        """);
    probe(
        redactor,
        (watch, tab) -> {
          String picture = watch.probe(tab).screenshot();

          assertThat(red(picture)).isZero();
          assertThat(green(picture)).isPositive();
        });
  }

  @Test
  void playwrightCoversEverySecretAndNothingElse() {
    drive(this::assertPlaywrightCovers);
  }

  @Test
  @Tag("slow")
  void soItDoesInFirefox() {
    try (OtherBrowser firefox =
        OtherBrowser.firefox(BrowserOptions.defaults(), Machine.current())) {
      firefox.call(
          Duration.ofMinutes(3),
          running -> {
            assertPlaywrightCovers(running.newPage());
            return true;
          });
    }
  }

  private void assertPlaywrightCovers(Page page) {
    page.navigate(secretsPage());
    Object before = page.evaluate(SecretsPage.STATE);

    String picture = PlaywrightScreenshots.take(page, redactor);

    assertThat(page.evaluate(SecretsPage.STATE)).isEqualTo(before);
    assertCoversOnlySecrets(picture, page);
  }

  private static void assertCoversOnlySecrets(String picture, Page page) {
    String bare =
        Base64.getEncoder()
            .encodeToString(
                page.screenshot(
                    new Page.ScreenshotOptions().setType(ScreenshotType.JPEG).setQuality(60)));
    assertThat(red(bare)).isGreaterThan(5000);
    assertThat(red(picture)).isZero();
    assertThat(green(picture)).isCloseTo(green(bare), withinPercentage(5));
  }
}
