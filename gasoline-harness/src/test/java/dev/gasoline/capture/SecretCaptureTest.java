package dev.gasoline.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import io.undertow.websockets.core.WebSockets;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class SecretCaptureTest extends CaptureFixture {
  private static final String SECRET = "plum-orchard-lantern";

  @Test
  void keepsASecretOutOfTheStoreBaselinesAndReports() throws IOException {
    watch(Gasoline.builder().captureBodies(true).secret(SECRET));
    show("Before");
    Snapshot before = gasoline.snapshot();
    serve(
        "/api/*",
        500,
        "application/json",
        "{\"echo\":\"" + SECRET + "\",\"" + SECRET + "\":1}",
        "X-Echo",
        SECRET,
        "X-" + SECRET,
        "1");
    site.file("/feed", "text/event-stream", "event: " + SECRET + "\ndata: " + SECRET + "\n\n");
    site.socket(
        "/live",
        (exchange, channel) -> {
          channel.resumeReceives();
          WebSockets.sendText(SECRET, channel, null);
          WebSockets.sendClose(4001, SECRET, channel, null);
        });
    site.page(
        "/",
        """
        <button id=SECRET role=SECRET>SECRET</button>
        <script>
          console.log('saw SECRET', {nested: ['SECRET']});
          console.error('The SECRET could not be %s', 'used');
          fetch('/api/SECRET?q=SECRET', {method: 'POST', headers: {'x-note': 'SECRET'}, body: 'note=SECRET'});
          const live = new WebSocket('/live?q=SECRET');
          live.onopen = () => live.send('SECRET');
          const feed = new EventSource('/feed');
          feed.onerror = () => feed.close();
          throw new Error('SECRET', {cause: new Error(btoa('SECRET'))});
        </script>
        """
            .replace("SECRET", SECRET));
    visit(site.url("/?from=" + SECRET));
    drive(tab -> tab.click("button"));
    await(1, () -> bodies("/api/"));
    await(1, () -> gasoline.captured().streams().events());
    await(
        1,
        () ->
            gasoline.captured().sockets().events().stream()
                .filter(event -> event.code() == 4001)
                .toList());

    Snapshot snapshot = gasoline.snapshot();
    Comparison result = gasoline.compare(before, snapshot);
    Report report =
        new Report(
            result.verdict(),
            "main",
            site.url("/"),
            FailOn.ERROR,
            0,
            0,
            null,
            List.of(),
            result.findings(),
            Coverage.NONE,
            List.of());
    Path baseline =
        gasoline
            .workspace()
            .baselines()
            .save(new Baseline("main", 0, site.url("/"), Plan.NONE, snapshot));
    List<String> outputs = new ArrayList<>(stored());
    outputs.add(Files.readString(baseline));
    Stream.of(ReportFormat.values())
        .forEach(format -> outputs.add(Reports.render(report, format.fileName(), project)));

    String encoded = Base64.getEncoder().encodeToString(SECRET.getBytes(UTF_8));
    assertThat(
            outputs.stream()
                .flatMap(String::lines)
                .filter(line -> line.contains(SECRET) || line.contains(encoded)))
        .isEmpty();
    assertThat(outputs).allMatch(output -> output.contains("redacted"));
  }

  @Test
  void masksATypedPasswordWhereverItTurnsUpLater() {
    site.json("/login", 200, "{}");
    show(
        """
        <input type=password aria-label=Phrase oninput="console.log('typed ' + this.value.length, this.value.length > 5 && this.value)">
        <button onclick="fetch('/login', {method: 'POST', body: JSON.stringify({p: document.querySelector('input').value})})">Go</button>
        """);
    drive(
        tab -> {
          tab.locator("input").pressSequentially(SECRET);
          tab.click("button");
        });

    assertThat(await(1, () -> bodies("/login")).get(0).request().body().text())
        .isEqualTo("{\"p\":\"[redacted]\"}");
    assertThat(gasoline.captured().actions().events().get(0).value()).isEqualTo("[redacted]");
    assertThat(texts()).endsWith("typed 20 [redacted]");
    assertThat(stored()).noneMatch(text -> text.contains(SECRET.substring(0, 6)));
  }

  @Test
  void masksACredentialFromAHeaderInLaterLines() {
    site.json("/me", 200, "{}");
    run(
        "fetch('/me', {headers: {authorization: 'Bearer "
            + SECRET
            + "'}}).then(() => console.log('used "
            + SECRET
            + "'))");

    assertThat(await(1, this::texts)).containsExactly("used [redacted]");
  }

  @Test
  void coversAPasswordThatThePageHasRevealed() {
    // The probe knows the tab by its address, and a browser may have several blank ones.
    show("");
    probe(
        (watch, tab) -> {
          show(
              """
          <style>input { position: absolute; left: 0; margin: 0; width: 300px; height: 40px }</style>
          <input id=a type=password style="top: 0"><input id=b type=password style="top: 100px">
          <input id=c style="top: 300px">
          """);
          drive(
              page -> List.of("#a", "#b", "#c").forEach(field -> page.fill(field, "in " + field)));
          evaluate("b.type = 'text'");

          BufferedImage image = decode(watch.probe(tab).screenshot());

          assertThat(List.of(20, 120, 320))
              .extracting(y -> (image.getRGB(250, y) & 0xff) < 80)
              .containsExactly(true, true, false);
        });
  }

  private List<String> stored() {
    CaptureStore store = gasoline.captured();
    return Stream.of(
            store.logs(),
            store.requests(),
            store.bodies(),
            store.sockets(),
            store.streams(),
            store.actions(),
            store.pageEvents())
        .map(Json::pretty)
        .toList();
  }

  private static BufferedImage decode(String jpeg) {
    try {
      return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(jpeg)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
