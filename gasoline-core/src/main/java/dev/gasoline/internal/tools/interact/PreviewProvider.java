package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.drive.BrowserOpener;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.report.Report;
import org.jspecify.annotations.Nullable;

/** Runs the checks of {@code interact preview}. The harness provides it, as a service. */
public interface PreviewProvider {
  /**
   * Runs one on this thread, which is interrupted to end it.
   *
   * @param browser the project's managed browser, which the check's own is to resemble
   */
  Report run(PreviewRequest request, Workspace project, @Nullable BrowserOpener browser);
}
