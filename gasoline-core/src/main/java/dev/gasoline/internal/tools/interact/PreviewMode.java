package dev.gasoline.internal.tools.interact;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.project.OutputFolder;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Findings;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the preview check in a browser of its own, for as long as the pilot allows it. */
final class PreviewMode extends Mode {
  private static final long PILOT_CHECK_MS = 100;

  /** How long a call waits for a check that has been cancelled to close its browser. */
  private static final long CLOSING_MS = 10_000;

  private static final Param<String> BASELINE =
      Param.text("baseline", "A URL, or a stored baseline's name.", 2000).required();
  private static final Param<String> PREVIEW = Param.text("preview", "A URL.", 2000).required();
  private static final Param<Long> TIME =
      Param.integer("timeout_ms", "For the whole check. Default: the settings'.", 1000, 3_600_000);

  private record Result(List<String> sides, SessionReport review, Path folder) {}

  private final Function<PreviewRequest, Report> checks;
  private final Semaphore oneAtATime = new Semaphore(1);

  /** What a cursor goes on with. */
  private volatile @Nullable Result last;

  PreviewMode(Function<PreviewRequest, Report> checks) {
    super(
        "preview",
        "Explore both and report what the preview broke. Slow.",
        BASELINE,
        PREVIEW,
        TIME,
        Paging.CURSOR);
    this.checks = checks;
  }

  @Override
  protected Reply run(Call call) {
    List<String> sides = List.of(call.get(BASELINE).strip(), call.get(PREVIEW).strip());
    Result result = call.get(Paging.CURSOR) == 0 ? check(call, sides) : last;
    if (result == null || !result.sides().equals(sides)) {
      throw ToolException.invalid("This cursor is not from the last check. Leave it out.");
    }
    return Findings.reply(
        call, result.review(), Json.object().put("report", result.folder().toString()));
  }

  private Result check(Call call, List<String> sides) {
    Session session = call.session();
    Settings settings = call.workspace().settings();
    String baseline = sides.get(0);
    String preview = sides.get(1);
    boolean isLive = Baselines.isUrl(baseline);
    boolean trustsPreview = isTrusted(session, preview, settings.previewAuth());
    boolean trustsBaseline = !isLive || isTrusted(session, baseline, settings.baselineAuth());
    boolean readsSecrets = trustsPreview && trustsBaseline;
    Bounds usual = settings.bounds();
    Duration time = call.find(TIME).map(Duration::ofMillis).orElse(usual.time());
    Bounds bounds =
        new Bounds(usual.pages(), usual.actionsPerPage(), usual.actions(), usual.depth(), time);
    Report report =
        supervise(
            new PreviewRequest(baseline, preview, bounds, readsSecrets, call::progress),
            () -> (isLive ? sides : List.of(preview)).forEach(url -> allowedOrigins(session, url)));
    try {
      Path project = call.workspace().project();
      Path folder = OutputFolder.create(project, "preview");
      Reports.write(report, folder, project.toAbsolutePath());
      Result result = new Result(sides, new SessionReport(report), folder);
      last = result;
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException("The check's reports could not be written: " + e, e);
    }
  }

  /** Passes the gate as a navigation to the URL would. */
  private static List<String> allowedOrigins(Session session, String url) {
    return session.check(new Command.Navigate(url)).allowedOrigins();
  }

  /** A page may talk an agent into naming any site, so the owner decides who gets credentials. */
  private static boolean isTrusted(Session session, String url, Auth credentials) {
    boolean isTrusted = !allowedOrigins(session, url).isEmpty() || Urls.isLoopback(url);
    if (!isTrusted && !credentials.equals(Auth.NONE)) {
      throw new ToolException(
          "origin_not_allowed",
          "The check would send the credentials of gasoline.json to "
              + Urls.origin(url)
              + ", which the browser's owner has not named.",
          "Ask the user to start Gasoline with --pilot-origin for it, or to run gasoline preview.");
    }
    return isTrusted;
  }

  /** Ends the check when this thread is interrupted, or when the gate refuses it. */
  private Report supervise(PreviewRequest request, Runnable gate) {
    FutureTask<Report> check = new FutureTask<>(() -> checks.apply(request));
    try {
      if (!oneAtATime.tryAcquire(CLOSING_MS, MILLISECONDS)) {
        throw new ToolException(
            "busy", "A preview check is running.", "Wait for its reply, or cancel it.");
      }
      Threads.start(
          "gasoline-preview",
          () -> {
            check.run();
            oneAtATime.release();
          });
      while (true) {
        try {
          return check.get(PILOT_CHECK_MS, MILLISECONDS);
        } catch (TimeoutException e) {
          gate.run();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolException("cancelled", "The check was cancelled.", "No report was written.");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    } finally {
      check.cancel(true);
    }
  }
}
