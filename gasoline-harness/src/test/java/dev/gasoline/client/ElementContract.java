package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineClient;
import dev.gasoline.GasolineException;
import dev.gasoline.assertions.BrowserAssert;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Element.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads of elements, assertions on them, and uploads. */
public interface ElementContract extends ContractFixture {

  private JsonNode dom(String selector, String... styles) {
    return client()
        .mcp("analyze", Map.of("what", "dom", "selector", selector, "styles", styles))
        .path("elements");
  }

  @Test
  default void domGivesLiveStateAndStylesWithSecretsMasked() {
    open(
        """
        <input type=checkbox checked disabled style="background: url(/a.png?token=abc123)">
        <input type=password value=unlisted-dummy style="--note: %s">
        <script>document.querySelector('input').checked = false</script>
        """
            .formatted(SECRET));

    JsonNode fields = dom("input", "display", "background-image", "--note");

    assertThat(fields.at("/0/states").toString()).isEqualTo("[\"unchecked\",\"disabled\"]");
    assertThat(fields.at("/0/attributes").has("checked")).isFalse();
    assertThat(fields.at("/0/styles/display").asText()).isEqualTo("inline-block");
    assertThat(fields.toString()).contains("a.png").doesNotContain("abc123", "dummy");
    assertThatThrownBy(() -> dom("input", "minWidth"))
        .hasMessageContaining("\"minWidth\" is not a CSS property");
  }

  @Test
  default void domSaysWhatOverflowsTheViewportOrItsBox() {
    open(
        """
        <style>body { margin: 0 } h1 { line-height: 0.9 }</style>
        <h1>Fits</h1>
        <main><div id=wide style="width: calc(100% + 200px)"><p>Wide</p></div></main>
        <div id=scroller style="overflow: auto"><p id=inner style="width: 9000px">Scrolls</p></div>
        <div id=low style="height: 10px; overflow: hidden"><div style="height: 50px"></div></div>
        <script>scrollTo(50, 0)</script>
        """);

    assertThat(dom("h1").get(0).has("overflow")).isFalse();
    assertThat(dom("#wide").at("/0/overflow").toString())
        .isEqualTo("{\"past_viewport_right\":200}");
    assertThat(dom("#low").at("/0/overflow").toString()).isEqualTo("{\"content_taller_by\":40}");
    assertThat(dom("#inner").at("/0/overflow/clipped_by").asText()).contains("id=\"scroller\"");
    for (JsonNode page : dom("html, body")) {
      assertThat(page.at("/overflow/content_wider_by").asInt()).isEqualTo(200);
      assertThat(page.at("/overflow/widest_content").asText()).startsWith("<div id=\"wide\">");
    }
  }

  @Test
  default void anAgentUploadsOnlyPlainFilesOfTheProject(@TempDir Path elsewhere)
      throws IOException {
    Path outside = Files.writeString(elsewhere.resolve("key"), "dummy");
    open("<input type=file>");

    for (Path file :
        List.of(
            outside,
            project().relativize(outside),
            Files.writeString(project().resolve(".env"), "dummy"),
            Files.createSymbolicLink(project().resolve("link"), outside))) {
      Map<String, ?> call =
          Map.of("action", "upload", "selector", "input", "file", file.toString());
      assertThatThrownBy(() -> client().mcp("interact", call))
          .isInstanceOfSatisfying(
              GasolineException.class, e -> assertThat(e.code()).isEqualTo("file_not_allowed"));
    }
    assertThatThrownBy(() -> client().upload("input", Path.of("absent.txt")))
        .hasMessageContaining("There is no file \"absent.txt\"");
  }

  @Test
  default void aTestUploadsAnyFileThatItNames(@TempDir Path elsewhere) throws IOException {
    open(
        """
        <input type=file multiple onchange="Promise.all([...files].map(async (file) => `${file.name} ${file.size} ${await file.slice(0, 7).text()}`))
          .then((all) => out.textContent = all.join(', '))"><p id=out></p>
        """);
    Path note = Files.writeString(elsewhere.resolve(".née.txt"), "Grüße");
    Path large = Files.writeString(elsewhere.resolve("large"), "x".repeat((5 << 20) - 7));

    client().upload("input", note, large);

    patiently().hasText("#out", ".née.txt 7 Grüße, large 5242873 xxxxxxx");
    assertThat(client().mcp("configure", Map.of("action", "audit_log")).toString())
        .doesNotContain("base64");
    if (!isLocal()) {
      assertThatThrownBy(() -> client().upload("input", large, large))
          .hasMessageStartingWith("A server takes 5 MB of files from outside its project");
    }
  }

  @Test
  default void readsTheElementThatAnActionWouldUse(@TempDir Path folder) {
    String words = "word ".repeat(400).strip();
    open(
        """
        <button style="display: none">Save</button><button disabled>Save all</button>
        <button id=save title="%1$s" style="position: fixed; inset: 8px; margin: 0; width: 90px; height: 30px">Save</button>
        <p>%1$s</p><textarea>a
          b</textarea><input type=checkbox checked><input type=password value=unlisted-dummy>
        <select><option value=de>Germany<option value=fr selected>France</select>
        <div id=card><template shadowrootmode=open><b>Dear</b> <slot></slot></template>%2$s</div>
        """
            .formatted(words, SECRET));
    GasolineClient page = client();

    assertThat(page.count("text=Save")).isEqualTo(3);
    assertThat(page.elements("text=Save")).map(Element::visible).containsExactly(false, true, true);
    assertThat(page.attribute("text=Save", "title")).contains(words);
    assertThat(page.attribute("text=Save", "disabled")).isEmpty();
    assertThat(page.bounds("text=Save")).isEqualTo(new Box(8, 8, 90, 30));
    assertThat(page.style("text=Save", "position")).isEqualTo("fixed");
    assertThat(
            List.of(
                page.text("p"), page.value("textarea"), page.text("select"), page.value("select")))
        .containsExactly(words, "a\n  b", "France", "fr");
    assertThat(
            List.of(
                page.isEnabled("text=Save all"), page.isChecked("input"), page.isVisible("#none")))
        .containsExactly(false, true, false);
    assertThat(List.of(page.text("#card"), page.value("[type=password]")))
        .containsExactly(
            isLocal() ? "Dear " + SECRET : "Dear [redacted]",
            isLocal() ? "unlisted-dummy" : "[redacted]");
    assertThatThrownBy(() -> page.text("text=Safe"))
        .isInstanceOf(GasolineException.NoElement.class)
        .hasMessageStartingWith("Nothing matched \"text=Safe\". The nearest controls: role=button");
    assertThatThrownBy(() -> page.isChecked("p")).hasMessageContaining("is no checkbox");
    assertThatThrownBy(() -> page.within(Duration.ofMillis(100)).download("p"))
        .hasMessageStartingWith("The click on \"p\" downloaded nothing in time.");
    assertThatThrownBy(() -> page.value("p")).hasMessageContaining("has no value");
    page.screenshot(folder.resolve("new/page.jpg"));
    assertThat(folder.resolve("new/page.jpg")).binaryContent().startsWith(0xFF, 0xD8);
  }

  @Test
  default void assertionsWaitForThePage() {
    site()
        .page(
            "/app/start",
            """
            <p>Saving</p><input><script>
              // An action waits for no timer that is this long.
              setTimeout(() => {
                document.body.innerHTML = '<p class=done>Order\\n <b>7</b> saved</p><input value=7 disabled><hr><hr>';
                history.pushState(null, '', 'orders/7?new=1#top');
              }, 1200);
            </script>
            """);
    GasolineClient app = client().withBaseUrl(site().url("/app/"));
    app.navigate("/start");

    BrowserAssert.assertThat(app)
        .within(Duration.ofSeconds(30))
        .hasText("p.done", "Order 7 saved")
        .containsText("p", "7 saved")
        .hasUrl("/orders/*")
        .hasUrl(site().url("/app/orders/7?new=1#top"))
        .hasValue("input", "7")
        .hasAttribute("p", "class", "done")
        .hasCount("hr", 2)
        .hasState("input", State.DISABLED)
        .hasState("text=Saving", State.HIDDEN);
    patiently().hasUrl("/app/orders/7");
  }

  @Test
  default void aFailedAssertionShowsWhatWasThereWithSecretsMasked() {
    site()
        .page(
            "/",
            """
        <h1 id=top>Hello %s</h1><p hidden>Saved</p><button disabled>Save</button>
        <input id=name value=Ann><input id=word type=password value=unlisted-dummy>
        """
                .formatted(SECRET));
    client().navigate(site().url("/?token=abc123"));

    assertThat(
            Stream.<Consumer<BrowserAssert>>of(
                    it -> it.hasText("h1", "Hello"),
                    it -> it.containsText("p", "Saved"),
                    it -> it.hasValue("#name", "Bob"),
                    it -> it.hasValue("#word", "other-dummy"),
                    it -> it.hasAttribute("h1", "id", "end"),
                    it -> it.hasCount("button", 0),
                    it -> it.hasState("button", State.ENABLED),
                    it -> it.hasState("h1", State.UNCHECKED),
                    it -> it.hasState("#absent", State.ENABLED),
                    it -> it.hasUrl("/#/cart"))
                .map(this::failureOf)
                .collect(Collectors.joining("\n"))
                .replace(site().url(""), "http://app")
                .replaceAll(" The nearest controls.*", ""))
        .isEqualTo(
            """
            Expected "h1" to have the text "Hello" within 0 ms, but its text is "Hello [redacted]".
            Expected "p" to contain the text "Saved" within 0 ms, but it is hidden, with the text "Saved".
            Expected "#name" to have the given value within 0 ms, but it holds "Ann", not "Bob".
            Expected "#word" to have the given value within 0 ms, but it holds "[redacted]".
            Expected "h1" to have id="end" within 0 ms, but it has id="top".
            Expected 0 elements for "button" within 0 ms, but found 1.
              button "Save" (visible, disabled)
            Expected "button" to be enabled within 0 ms, but it is button "Save" (visible, disabled).
            Expected "h1" to be unchecked within 0 ms, but it is heading "Hello [redacted]" (visible, level=1).
            Expected "#absent" to be enabled within 0 ms, but it was not found.
              Nothing matched "#absent".
            Expected the URL /#/cart within 0 ms, but it is http://app/?token=[redacted].""");
  }

  @Test
  default void aPageThatCannotBeReadIsNoProofOfAbsence() {
    open("<button onclick='confirm(`Sure?`)'>Ask</button>");

    assertThatThrownBy(() -> patiently().hasState("p[", State.HIDDEN))
        .isInstanceOf(GasolineException.InvalidCall.class);
    assertThatThrownBy(() -> patiently().hasCount("txt=Ask", 0))
        .isInstanceOf(GasolineException.InvalidCall.class);
    client().click("button");
    assertThat(failureOf(it -> it.hasState("p", State.HIDDEN)))
        .contains("could not be read", "Sure?");
    assertThat(failureOf(it -> it.hasCount("p", 0))).contains("could not be read");
    client().dismissDialog();
  }

  private BrowserAssert patiently() {
    return BrowserAssert.assertThat(client()).within(Duration.ofSeconds(30));
  }

  private String failureOf(Consumer<BrowserAssert> assertion) {
    return catchThrowableOfType(
            AssertionError.class,
            () -> assertion.accept(BrowserAssert.assertThat(client()).within(Duration.ZERO)))
        .getMessage();
  }
}
