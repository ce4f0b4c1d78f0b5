package dev.gasoline.internal.tools;

import dev.gasoline.capture.Capacity;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.diff.Captures;
import dev.gasoline.internal.diff.NoiseRule;
import dev.gasoline.internal.diff.Windows;
import dev.gasoline.internal.pilot.AuditLog;
import dev.gasoline.internal.pilot.Sessions;
import dev.gasoline.internal.project.AddedRules;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.redact.Redactor;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/**
 * All that the tools work on.
 *
 * @param project the folder of {@code gasoline.json} and {@code .gasoline}
 * @param settings the project's
 * @param secrets the values that are masked wherever they appear
 * @param store the newest events
 * @param recorder the way into the store and the windows
 * @param redactor masks secrets in what is read straight from a page
 * @param bodies whose bodies are kept
 * @param errorScreenshots the pictures taken after errors
 * @param windows the digest of each tab
 * @param captures named windows, and the last comparison
 * @param baselines those that are stored in the project
 * @param addedRules the noise rules that were added since start-up
 * @param sessions the browsers
 * @param audit pilot changes, calls and refusals
 * @param clock the time
 * @param startedAt when this began
 */
public record Workspace(
    Path project,
    Settings settings,
    List<String> secrets,
    CaptureStore store,
    Recorder recorder,
    Redactor redactor,
    BodyPolicy bodies,
    ErrorScreenshots errorScreenshots,
    Windows windows,
    Captures captures,
    Baselines baselines,
    AddedRules addedRules,
    Sessions sessions,
    AuditLog audit,
    Clock clock,
    Instant startedAt) {

  /** An empty workspace that masks these secrets. */
  public static Workspace open(
      Path project,
      Settings settings,
      Capacity capacity,
      List<String> secrets,
      BodyPolicy bodies,
      Clock clock) {
    CaptureStore store = new CaptureStore(capacity);
    Windows windows = new Windows();
    AddedRules added = new AddedRules();
    Redactor redactor = new Redactor(secrets, () -> added.redactingAfter(settings.redact()));
    AuditLog audit = new AuditLog(clock);
    Sessions sessions = new Sessions(clock, audit);
    ErrorScreenshots screenshots =
        new ErrorScreenshots(
            sessions, event -> new Noise(added.hidingAfter(settings.noise())).hides(event));
    Recorder recorder =
        new Recorder(
            redactor,
            bodies::keeps,
            event -> {
              screenshots.saw(event);
              store.add(event);
              windows.add(event);
            });
    return new Workspace(
        project,
        settings,
        secrets,
        store,
        recorder,
        redactor,
        bodies,
        screenshots,
        windows,
        new Captures(),
        new Baselines(project),
        added,
        sessions,
        audit,
        clock,
        clock.instant());
  }

  /** The noise rules in force, apart from the built-in ones. */
  public List<NoiseRule> noise() {
    return addedRules.hidingAfter(settings.noise());
  }
}
