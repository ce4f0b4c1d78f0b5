package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
  default void uploadsOnlyPlainFilesOfTheProject(@TempDir Path elsewhere) throws IOException {
    Path outside = Files.writeString(elsewhere.resolve("key"), "dummy");
    open("<input type=file>");

    for (Path file :
        List.of(
            outside,
            project().relativize(outside),
            Files.writeString(project().resolve(".env"), "dummy"),
            Files.createSymbolicLink(project().resolve("link"), outside))) {
      assertThatThrownBy(() -> client().upload("input", file))
          .isInstanceOfSatisfying(
              GasolineException.class, e -> assertThat(e.code()).isEqualTo("file_not_allowed"));
    }
    assertThatThrownBy(() -> client().upload("input", Path.of("absent.txt")))
        .hasMessageContaining("There is no file \"absent.txt\"");
  }
}
