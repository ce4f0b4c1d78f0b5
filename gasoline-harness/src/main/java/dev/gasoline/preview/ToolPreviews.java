package dev.gasoline.preview;

import dev.gasoline.drive.BrowserOpener;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.BrowserPool;
import dev.gasoline.internal.Internal;
import dev.gasoline.report.Report;
import dev.gasoline.tools.Workspace;
import dev.gasoline.tools.interact.PreviewProvider;
import dev.gasoline.tools.interact.PreviewRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the checks of {@code interact preview}. */
@Internal
public final class ToolPreviews implements PreviewProvider {
  /** For the service loader. */
  public ToolPreviews() {}

  @Override
  public Report run(PreviewRequest request, Workspace project, @Nullable BrowserOpener browser) {
    return Preview.of(request.preview())
        .against(request.baseline())
        .using(project)
        .within(request.bounds())
        .secretsFrom(request.readsSecrets() ? System.getenv() : Map.of())
        .browser(optionsOf(browser).withoutProfile().withHeadless(true))
        .progress(request.progress())
        .run();
  }

  private static BrowserOptions optionsOf(@Nullable BrowserOpener browser) {
    if (browser instanceof BrowserPool pool) {
      return pool.options();
    }
    return browser instanceof BrowserOptions options ? options : BrowserOptions.defaults();
  }
}
