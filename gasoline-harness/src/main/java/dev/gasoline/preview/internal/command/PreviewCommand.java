package dev.gasoline.preview.internal.command;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Viewport;
import dev.gasoline.harness.internal.flags.BrowserFlags;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.FailOn;
import dev.gasoline.store.Bounds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code gasoline preview}. */
@Command(
    name = "preview",
    sortOptions = false,
    sortSynopsis = false,
    abbreviateSynopsis = true,
    description =
        "Explores a preview and its baseline in a real browser, and reports what the change broke.")
@SuppressWarnings("NullAway.Init")
public final class PreviewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--preview",
      paramLabel = "URL",
      description = "The first page of the deployment to check.")
  private @Nullable String preview;

  @Option(
      names = "--baseline",
      paramLabel = "URL|NAME",
      description = "A running or stored baseline. Without one, findings are absolute.")
  private @Nullable String baseline;

  @Option(
      names = "--save-baseline",
      paramLabel = "NAME",
      description = "Store the preview as a baseline in .gasoline/baselines.")
  private @Nullable String saveAs;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the reports go. Default: gasoline-report.")
  private Path out = Path.of("gasoline-report");

  @Option(
      names = "--fail-on",
      paramLabel = "LEVEL",
      description = "error (default), warning or never.")
  private FailOn failOn = FailOn.ERROR;

  @Option(
      names = "--max-pages",
      paramLabel = "N",
      description = "Pages to explore. URLs that differ only in their ids are one. Default: 20.")
  private @Nullable Integer maxPages;

  @Option(
      names = "--max-actions-per-page",
      paramLabel = "N",
      description = "Actions on one screen. Default: 10.")
  private @Nullable Integer maxActionsPerPage;

  @Option(names = "--max-actions", paramLabel = "N", description = "Actions in all. Default: 100.")
  private @Nullable Integer maxActions;

  @Option(
      names = "--max-depth",
      paramLabel = "N",
      description = "Navigations from the first page. Default: 3.")
  private @Nullable Integer maxDepth;

  @Option(
      names = "--max-time",
      paramLabel = "TIME",
      description = "For the whole check, like 90s. Default: 15m.")
  private @Nullable String maxTime;

  @Option(
      names = "--include",
      paramLabel = "PATH",
      split = ",",
      description =
          "Explore only these pages and those below them, like /admin or /shops/*/orders.")
  private List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "PATH",
      split = ",",
      description = "Do not explore these pages or those below them.")
  private List<String> exclude = new ArrayList<>();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Spread the work over this many browsers. Default: 1.")
  private int jobs = 1;

  @Option(
      names = "--grid",
      paramLabel = "URL",
      description = "Open each job's browser on this Selenium Grid, as http://host:4444.")
  private @Nullable String grid;

  @Option(
      names = "--viewport",
      paramLabel = "SIZE",
      split = ",",
      description =
          "Like 1440x900, desktop or phone. The app is explored in the first, and its layout is checked in all. Default: desktop,phone.")
  private List<String> viewports = new ArrayList<>();

  @Option(
      names = "--allow-writes",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Send writes to this origin too. Loopback always gets them.")
  private List<String> allowWrites = new ArrayList<>();

  @Option(
      names = "--read-only",
      paramLabel = "PATTERN",
      description = "Send POSTs and GETs whose URL matches, because they change nothing.")
  private List<String> readOnly = new ArrayList<>();

  @Option(
      names = "--allow-control",
      paramLabel = "PATTERN",
      description = "Use risky controls and doubtful links whose name matches.")
  private List<String> allowControls = new ArrayList<>();

  @Option(
      names = "--reset",
      paramLabel = "PATH",
      description = "POST to this path before each fresh visit, where writes are allowed.")
  private @Nullable String reset;

  @Option(
      names = "--reset-command",
      paramLabel = "COMMAND",
      description =
          "Run this shell command before each fresh visit, for each side that may be written to. It gets GASOLINE_SIDE and GASOLINE_URL.")
  private @Nullable String resetCommand;

  @Mixin private DeploymentFlags deployment;
  @Mixin private BrowserFlags browser;

  @Override
  public Integer call() {
    try (Gasoline gasoline = Gasoline.builder().build()) {
      return ReportingRun.run(
              configured(gasoline), out, spec.commandLine().getOut(), spec.commandLine().getErr())
          .exitCode();
    }
  }

  private Preview configured(Gasoline gasoline) {
    try {
      Settings settings = gasoline.workspace().settings();
      Preview check =
          subject()
              .using(gasoline)
              .within(bounds(settings.bounds()))
              .jobs(jobs)
              .failOn(failOn)
              .browser(browser.options());
      include.forEach(check::include);
      exclude.forEach(check::exclude);
      allowWrites.forEach(check::allowWrites);
      readOnly.forEach(check::readOnly);
      allowControls.forEach(check::allowControl);
      Optional.ofNullable(baseline).ifPresent(check::against);
      Optional.ofNullable(saveAs).ifPresent(check::saveAs);
      Optional.ofNullable(reset).ifPresent(check::resetAt);
      Optional.ofNullable(resetCommand).ifPresent(check::resetBy);
      if (grid != null) {
        if (browser.options().endpoint().isPresent()
            || browser.options().executable().isPresent()) {
          throw new IllegalArgumentException(
              "The Grid starts its own browsers. Leave out --browser-path, --cdp-endpoint and --playwright-server.");
        }
        check.grid(grid);
      }
      if (!viewports.isEmpty()) {
        check.viewports(viewports.stream().map(Viewport::parse).toList());
      }
      deployment.applyTo(check);
      return check;
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  private Preview subject() {
    if (preview != null) {
      return Preview.of(preview);
    } else if (deployment.pullRequest != null) {
      return Preview.ofPullRequest(deployment.pullRequest);
    }
    throw new IllegalArgumentException(
        "Say what to check: --preview URL, or --pr N for a pull request's preview.");
  }

  private Bounds bounds(Bounds usual) {
    return new Bounds(
        requireNonNullElse(maxPages, usual.pages()),
        requireNonNullElse(maxActionsPerPage, usual.actionsPerPage()),
        requireNonNullElse(maxActions, usual.actions()),
        requireNonNullElse(maxDepth, usual.depth()),
        maxTime == null ? usual.time() : TimeSpans.parse(maxTime));
  }
}
