package dev.gasoline.preview.internal.command;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.BrowserPool;
import dev.gasoline.internal.drive.BrowserOpener;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.internal.tools.interact.PreviewProvider;
import dev.gasoline.internal.tools.interact.PreviewRequest;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Report;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the checks of {@code interact preview}. */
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
