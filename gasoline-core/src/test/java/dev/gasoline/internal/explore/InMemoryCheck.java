package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckProgress;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.project.Permissions;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.project.StartingPoints;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.io.TempDir;

/** Runs the whole engine on an app in memory. */
public abstract class InMemoryCheck {
  /** Both releases of an app in one: it is told which side it is. */
  interface Releases {
    void draw(boolean isPreview, InMemoryVisit tab, PageBuilder page);
  }

  @TempDir Path project;
  Bounds bounds = Bounds.DEFAULT;
  List<String> secrets = List.of();
  StartingPoints leads = StartingPoints.NONE;
  int jobs = 1;
  InstantSource clock = InstantSource.system();

  public static CheckSetup setup(
      Pair<String> starts, Baseline stored, Bounds bounds, List<String> secrets) {
    return setup(starts, stored, bounds, secrets, StartingPoints.NONE, InstantSource.system());
  }

  private static CheckSetup setup(
      Pair<String> starts,
      Baseline stored,
      Bounds bounds,
      List<String> secrets,
      StartingPoints leads,
      InstantSource clock) {
    return new CheckSetup(
        starts,
        starts.map((side, start) -> new SideCredentials(side, Auth.NONE, Map.of(), Path.of("."))),
        stored,
        Path.of("."),
        Settings.DEFAULT,
        leads,
        bounds,
        Settings.DEFAULT.viewports(),
        Permissions.NONE,
        new Redactor(secrets, List.of()),
        null,
        new CheckProgress(line -> {}),
        clock);
  }

  Report check(Releases app) {
    return run(
        new Pair<>("http://localhost:1/", "http://localhost:2/"),
        null,
        null,
        Pair.of(side -> (tab, page) -> app.draw(side == Side.PREVIEW, tab, page)));
  }

  Report checkAgainstStored(Releases app) {
    run(
        new Pair<>(null, "http://localhost:1/"),
        null,
        "main",
        new Pair<>(null, (tab, page) -> app.draw(false, tab, page)));
    return run(
        new Pair<>(null, "http://localhost:2/"),
        new Baselines(project).load("main"),
        null,
        new Pair<>(null, (tab, page) -> app.draw(true, tab, page)));
  }

  private Report run(
      Pair<String> starts, Baseline stored, String saveAs, Pair<InMemoryVisit.App> apps) {
    CheckSetup setup = setup(starts, stored, bounds, secrets, leads, clock);
    return new Check(setup, clock.instant(), FailOn.ERROR, new Baselines(project), saveAs)
        .run(() -> new InMemoryVisit.BothSides(setup, apps, new AtomicLong()), jobs);
  }

  static Finding onlyRegression(Report report) {
    assertThat(report.regressions()).as(Reports.text(report)).hasSize(1);
    assertThat(report.fault()).isNull();
    return report.regressions().get(0);
  }

  static void assertClean(Report report) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.CLEAN);
  }

  /** Each finding as its status, severity and title. */
  static List<String> summary(Report report) {
    return report.findings().stream()
        .map(
            finding ->
                Text.label(finding.status())
                    + " "
                    + Text.label(finding.severity())
                    + ": "
                    + finding.title())
        .toList();
  }
}
