package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.project.Acceptance;
import dev.gasoline.internal.project.Notes;
import dev.gasoline.internal.project.PageStates;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.report.Report;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The folder "format-1" is a project as release d883cd4 wrote it. It is never written anew. */
class StoredFilesTest extends TwoSites {
  @BeforeEach
  void openTheProject() throws URISyntaxException {
    project = Path.of(getClass().getResource("/dev/gasoline/format-1").toURI());
  }

  @Test
  void itsSettingsNotesAndStatesOpenWhole() {
    Settings settings = Settings.of(project);

    assertThat(settings.bounds().pages()).isEqualTo(5);
    assertThat(settings.leads().flows()).extracting(Flow::name).containsExactly("Sort");
    assertThat(settings.accepted()).extracting(Acceptance::id).containsExactly("3f2a9c0d5e7b1a64");
    assertThat(new Notes(project).load("preview", "url").orElseThrow().path("template").asText())
        .isEqualTo("pr-{n}.example.com");
    assertThat(new PageStates(project).load("sorted").localStorage())
        .containsExactly(Map.entry("order", "name"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"main", "byhand"})
  @Tag("slow")
  void itsBaselinesStillTellAnOldErrorFromANewOne(String name) {
    preview
        .page(
            "/",
            "<button onclick=\"out.textContent = 'Sorted'; sortBeds()\">Sort</button><p id=out></p>")
        .page("/beds", "<h1>Beds</h1><script>countBeds()</script>");

    Report report = check(preview.url("/")).against(name).run();

    assertThat(onlyRegression(report).title()).isEqualTo("ReferenceError: sortBeds is not defined");
  }
}
