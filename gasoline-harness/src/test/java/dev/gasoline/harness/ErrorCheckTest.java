package dev.gasoline.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.browser.Mock;
import dev.gasoline.harness.internal.check.Parameters;
import dev.gasoline.testing.SharedBrowser;
import dev.gasoline.testing.Site;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ErrorCheckTest {
  @RegisterExtension static final SharedBrowser chromium = new SharedBrowser();

  @TempDir Path project;

  private ErrorCheck check(Map<String, String> parameters) {
    return new ErrorCheck(
        project, new Parameters(name -> Optional.ofNullable(parameters.get(name))));
  }

  @Test
  void failsOnlyOnWhatIsNeitherKnownNorAllowed() {
    BrowserOptions options =
        BrowserOptions.defaults().withCdpEndpoint(chromium.get().devToolsUrl().toString());
    try (Site site = new Site();
        Gasoline gasoline = Gasoline.builder().project(project).browser(options).pilot().build()) {
      site.page("/old", "<script>console.error('No map')</script>")
          .page("/new", "<script>fetch('/api/save', { method: 'POST' })</script>")
          .json("/api/save", 422, "{\"error\": \"Name is taken\", \"token\": \"abc123\"}");
      GasolineClient browser = gasoline.client().withBaseUrl(site.url(""));

      try (ErrorCheck recording = check(Map.of("gasoline.record", "true"))) {
        browser.navigate("/old");
        recording.verify(gasoline, getClass(), "old");
      }
      assertThat(project.resolve(".gasoline/known-errors.txt"))
          .content()
          .endsWith("\n" + getClass().getName() + "#old: error No map\n");

      try (ErrorCheck errors = check(Map.of())) {
        browser.navigate("/old");
        browser.navigate("/new");
        errors.verify(gasoline, getClass(), "allows", "422 on POST /api/*");

        browser.refresh();
        var unused = gasoline.snapshot();
        assertThatThrownBy(() -> errors.verify(gasoline, getClass(), "fails"))
            .isInstanceOf(AssertionError.class)
            .hasMessageStartingWith("The browser showed 1 new error: POST /api/save answered 422")
            .hasMessageContaining("Name is taken")
            .hasMessageNotContaining("abc123")
            .hasMessageContaining("give \"422 on /api/save\" to verify.");
        errors.verify(gasoline, getClass(), "comesNext");

        browser.mock(Mock.of("/api/save").withStatus(500));
        assertThat(browser.refresh().failedRequests()).hasSize(1);
        errors.verify(gasoline, getClass(), "mocks");
      }
    }
  }

  @Test
  void silenceWithoutABrowserIsNoPass() {
    try (ErrorCheck errors = check(Map.of());
        Gasoline gasoline = Gasoline.builder().project(project).build()) {
      assertThatThrownBy(() -> errors.verify(gasoline, getClass(), "idle"))
          .hasMessageStartingWith("Capture never attached");
    }
  }
}
