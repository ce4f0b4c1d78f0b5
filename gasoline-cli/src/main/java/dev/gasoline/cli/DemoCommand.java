package dev.gasoline.cli;

import dev.gasoline.Gasoline;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.flags.BrowserFlags;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.preview.Preview;
import dev.gasoline.preview.internal.command.ReportingRun;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gasoline demo}: the real preview check, on two releases of the example shop. */
@Command(
    name = "demo",
    description = "Serves two releases of a small shop and reports what the second one broke.")
@SuppressWarnings("NullAway.Init")
final class DemoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the reports go. Default: gasoline-report.")
  private Path out = Path.of("gasoline-report");

  @Mixin private BrowserFlags browser;

  @Override
  public Integer call() {
    BrowserOptions options = browser.options();
    PrintWriter err = spec.commandLine().getErr();
    try (Shop first = Shop.start(Release.V1, 0);
        Shop second = Shop.start(Release.V2, 0);
        Gasoline gasoline = Gasoline.builder().settings(Settings.DEFAULT).build()) {
      err.println(
          "Running: gasoline preview --baseline " + first.url() + " --preview " + second.url());
      Preview check =
          Preview.of(second.url().toString())
              .against(first.url().toString())
              .using(gasoline)
              .browser(options);
      return ReportingRun.run(check, out, spec.commandLine().getOut(), err).fault() == null
          ? ExitCode.PASSED
          : ExitCode.COULD_NOT_CHECK;
    }
  }
}
