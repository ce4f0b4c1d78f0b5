package dev.gasoline.internal.explore;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Medians;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.confirm.Confirmation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.Search;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.Sides;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.project.Acceptance;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.PageReport;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a preview check, from the first page to the report. */
public final class Check {
  private static final System.Logger LOG = System.getLogger(Check.class.getName());

  private final FailOn failOn;
  private final Baselines baselines;
  private final @Nullable String saveAs;
  private final Instant started;
  private final List<String> notices = new ArrayList<>();
  private CheckSetup setup;
  private SearchLog log;
  private @Nullable Confirmation confirmation;

  /** {@code saveAs} is the name under which the preview is stored as a baseline, if it is to be. */
  public Check(
      CheckSetup setup,
      Instant started,
      FailOn failOn,
      Baselines baselines,
      @Nullable String saveAs) {
    this.setup = setup;
    this.started = started;
    this.failOn = failOn;
    this.baselines = baselines;
    this.saveAs = saveAs;
    log = new SearchLog(setup);
  }

  /**
   * An interrupt cuts the check short; the thread is interrupted again once it has reported.
   *
   * @param connect gives a further browser each time, up to {@code jobs} of them
   */
  public Report run(Supplier<Sides> connect, int jobs) {
    Optional.ofNullable(setup.stored())
        .flatMap(stored -> stored.staleness(started, setup.settings().baselineMaxAge()))
        .ifPresent(notices::add);
    notices.forEach(setup::tell);
    CutShort cut = null;
    boolean interrupted = false;
    Workers workers = new Workers(this::notice);
    try {
      examine(workers, prepare(workers, connect, jobs));
    } catch (RuntimeException e) {
      cut = explain(e);
    } finally {
      interrupted = Thread.interrupted();
      workers.close();
    }
    Report report = report(cut);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return report;
  }

  private void notice(String text) {
    notices.add(setup.redactor().text(text));
    setup.tell(text);
  }

  private Sides.Ready prepare(Workers workers, Supplier<Sides> connect, int jobs) {
    Sides first = connect.get();
    workers.add(first);
    Sides.Ready ready = first.prepare();
    if (jobs > 1 && (setup.reset() != null || setup.stored() != null || saveAs != null)) {
      notice(
          "The check ran as one job, since a reset or a stored baseline needs its steps in order.");
    } else {
      workers.addMore(jobs - 1, connect, ready);
    }
    return ready;
  }

  private void examine(Workers workers, Sides.Ready ready) {
    setup = setup.startingAt(ready.starts());
    log = new SearchLog(setup);
    Instant began = ready.waitedUntil().orElse(started);
    new Search(workers, setup, log, began, saveAs != null).run();
    requireStillSignedIn(workers);
    Confirmation judging = new Confirmation(setup, log);
    confirmation = judging;
    int replays = log.replays();
    judging.run(workers, began.plus(setup.bounds().time()));
    if (log.replays() > replays) {
      requireStillSignedIn(workers);
    }
    if (saveAs != null && gap(judging).isEmpty()) {
      String url = setup.redact(setup.starts().get(Side.PREVIEW));
      setup.tell(
          "Saved "
              + baselines.save(
                  new Baseline(
                      saveAs,
                      started.toEpochMilli(),
                      url,
                      log.plan(),
                      judging.totals().get(Side.PREVIEW))));
    }
  }

  /** A side that has signed us out has shown its sign-in page in place of the app. */
  private void requireStillSignedIn(Workers workers) {
    Pair<Step> firstPages =
        setup
            .starts()
            .map(
                (side, start) ->
                    setup.credentials().get(side).isEmpty()
                        ? null
                        : new Step.Open(Urls.path(start)));
    workers.call(
        browser -> {
          browser.requireUp(firstPages);
          return true;
        });
  }

  /** Why a check that ran to its end is incomplete all the same, if it is. */
  private Optional<String> gap(Confirmation judged) {
    List<Acceptance> accepted = setup.settings().accepted();
    boolean foundAnError =
        Acceptance.apply(accepted, judged.findings()).stream().anyMatch(FailOn.ERROR::isReachedBy);
    return log.gap()
        .or(judged::gap)
        .or(
            () ->
                judged.unjudged().stream()
                    .filter(
                        error ->
                            accepted.stream()
                                .noneMatch(entry -> entry.id().equals(Text.hash(error.key()))))
                    .findFirst()
                    .map(
                        error ->
                            "An error that only the preview showed may be old or new, because a side could not repeat its steps: "
                                + error.title()
                                + "\nIf the steps use up data, restore it with --reset."))
        // A check that has found an error has no silence to explain.
        .or(() -> foundAnError ? Optional.empty() : log.whyShallow());
  }

  /** Whatever went wrong, what has been found so far is still reported. */
  private CutShort explain(RuntimeException failure) {
    if (failure instanceof CutShort known) {
      // Once there are results, a side that cannot be checked is one that was lost.
      return log.moves().isEmpty()
          ? new CutShort(known.verdict, setup.redact(String.valueOf(known.getMessage())))
          : new CutShort(Verdict.PARTIAL, String.valueOf(known.getMessage()));
    } else if (Thread.currentThread().isInterrupted()) {
      return new CutShort(Verdict.PARTIAL, "The check was interrupted.");
    } else if (failure instanceof BrowserException || failure instanceof ProjectFileException) {
      return new CutShort(Verdict.PARTIAL, setup.redact(String.valueOf(failure.getMessage())));
    }
    String message = setup.redact("The check failed unexpectedly: " + failure);
    LOG.log(
        System.Logger.Level.WARNING,
        Terminal.safe(message) + " at " + Arrays.stream(failure.getStackTrace()).limit(8).toList());
    return new CutShort(Verdict.PARTIAL, message);
  }

  private Report report(@Nullable CutShort cut) {
    Confirmation judged = confirmation == null ? new Confirmation(setup, log) : confirmation;
    notices.addAll(log.moves().isEmpty() ? List.of() : log.notices());
    notices.addAll(judged.notices());
    if (setup.stored() != null) {
      notices.add(
          "A stored baseline keeps no page text, so values, rows, layout, wording and the time of steps were not compared.");
    }
    String fault = cut == null ? gap(judged).orElse(null) : cut.getMessage();
    if (saveAs != null && fault != null) {
      notices.add("The baseline \"" + saveAs + "\" was not saved.");
    }
    List<Acceptance> accepted = setup.settings().accepted();
    Comparison result =
        Comparison.of(
            log.moves().isEmpty() ? List.of() : Acceptance.apply(accepted, judged.findings()),
            setup.hasBaseline(),
            fault,
            judged.hidden());
    if (fault == null && setup.hasBaseline()) {
      notices.addAll(Acceptance.stale(accepted, result.findings()));
    }
    String baseline =
        setup.stored() == null
            ? setup.starts().on(Side.BASELINE).map(setup::redact).orElse(null)
            : setup.stored().name();
    return new Report(
        cut == null || cut.verdict == Verdict.PARTIAL ? result.verdict() : cut.verdict,
        baseline,
        setup.redact(setup.starts().get(Side.PREVIEW)),
        failOn,
        started.toEpochMilli(),
        Duration.between(started, setup.clock().instant()).toMillis(),
        fault,
        notices,
        result.findings(),
        log.coverage(result.hiddenByNoiseRules()),
        pages(judged.totals()));
  }

  private List<PageReport> pages(Pair<Snapshot> totals) {
    Sites sites = setup.sites();
    List<PageReport> pages = new ArrayList<>();
    log.pages()
        .forEach(
            (page, views) -> {
              List<PageReport.Vital> vitals =
                  Medians.of(
                      page,
                      requireNonNullElse(totals.baseline(), Snapshot.EMPTY),
                      requireNonNullElse(totals.preview(), Snapshot.EMPTY),
                      sites);
              pages.add(
                  new PageReport(log.pathOf(page), vitals, views.baseline(), views.preview()));
            });
    return pages;
  }
}
