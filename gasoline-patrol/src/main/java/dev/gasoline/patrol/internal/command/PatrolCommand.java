package dev.gasoline.patrol.internal.command;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.flags.BrowserFlags;
import dev.gasoline.harness.internal.system.Interruptible;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.patrol.Patrol;
import dev.gasoline.report.TestReport;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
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

/** {@code gasoline patrol}. */
@Command(
    name = "patrol",
    sortOptions = false,
    sortSynopsis = false,
    abbreviateSynopsis = true,
    description = {
      "Runs the Patrol tests of a Flutter app in a real browser.",
      "Without --app-base-url, --app-dir or --project, it builds the project in this folder.",
      "The browser is headless in CI and without a display."
    })
@SuppressWarnings("NullAway.Init")
public final class PatrolCommand implements Callable<Integer> {
  /** Time enough to end the browsers and Flutter, and to write the report. */
  private static final Duration GRACE = Duration.ofSeconds(40);

  @Spec private CommandSpec spec;
  @Mixin private AppOptions app = new AppOptions();

  @Option(
      names = "--tags",
      paramLabel = "TAGS",
      description = "Only tests with these tags, like 'smoke && !slow'.")
  private List<String> tags = new ArrayList<>();

  @Option(names = "--exclude-tags", paramLabel = "TAGS", description = "No test with these tags.")
  private List<String> excludedTags = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "PATTERN",
      description = "Only tests whose full name matches this regular expression.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--plain-name",
      paramLabel = "TEXT",
      description = "Only tests whose full name contains this.")
  private List<String> plainNames = new ArrayList<>();

  @Option(names = "--shard", paramLabel = "I/N", description = "Only one of N parts, like 2/4.")
  private String shard = "1/1";

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "For each test, like 30s. Default: 10m.")
  private @Nullable String timeout;

  @Option(
      names = "--startup-timeout",
      paramLabel = "TIME",
      description = "For each load of the app. Default: 60s.")
  private @Nullable String startupTimeout;

  @Option(names = "--max-time", paramLabel = "TIME", description = "For all tests. Default: 2h.")
  private @Nullable String maxTime;

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "Further tries. A test that passes on one is flaky. Default: 0.")
  private int retries;

  @Option(names = "--workers", paramLabel = "N", description = "Tests at a time. Default: 1.")
  private int workers = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the reports go. Default: gasoline-report.")
  private Path out = Path.of("gasoline-report");

  @Option(
      names = "--trace",
      description = "Keep a Playwright trace of each failure. It is not redacted.")
  private boolean trace;

  @Mixin private BrowserChoices browser = new BrowserChoices();
  @Mixin private BrowserFlags launch = new BrowserFlags();

  @Override
  public Integer call() {
    Patrol patrol = configured().progress(spec.commandLine().getErr()::println);
    PrintWriter results = spec.commandLine().getOut();
    return Interruptible.run(
        GRACE,
        () -> {
          TestReport report = patrol.run();
          results.print(TestReports.text(report, out));
          results.flush();
          return report.exitCode();
        });
  }

  /** As with Patrol's own command, a person at a desk sees the tests run. */
  BrowserOptions launchOptions(Machine machine) {
    return machine.flag("CI") ? launch.options() : launch.optionsOn(machine);
  }

  private Patrol configured() {
    try {
      Patrol patrol = app.patrol(spec.commandLine().getParseResult());
      tags.forEach(patrol::tags);
      excludedTags.forEach(patrol::excludeTags);
      names.forEach(patrol::name);
      plainNames.forEach(patrol::plainName);
      List<String> part = OptionValues.pair("--shard", shard, "\\d{1,9}", "/", "2/4");
      patrol.shard(Integer.parseInt(part.get(0)), Integer.parseInt(part.get(1)));
      Optional.ofNullable(timeout).map(TimeSpans::parse).ifPresent(patrol::timeout);
      Optional.ofNullable(startupTimeout).map(TimeSpans::parse).ifPresent(patrol::startupTimeout);
      Optional.ofNullable(maxTime).map(TimeSpans::parse).ifPresent(patrol::maxTime);
      browser.applyTo(patrol.browser(launchOptions(Machine.current())));
      return patrol.retries(retries).workers(workers).reportTo(out).trace(trace);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(
          spec.commandLine(), Terminal.safe(String.valueOf(e.getMessage())), e);
    }
  }
}
