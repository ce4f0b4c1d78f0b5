package dev.gasoline.internal.tools.configure;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.SessionComparator;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Findings;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Noise;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.internal.tools.Workspace;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Compares a tab with a stored baseline. */
final class CompareBaselineMode extends Mode {
  CompareBaselineMode() {
    super(
        "compare_baseline",
        "Compare the tab with a stored baseline.",
        DiffSessionsMode.NAME,
        Call.TAB_ID,
        Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    Workspace workspace = call.workspace();
    Baseline stored = load(call);
    ReadScope scope = call.scope();
    Window window = workspace.windows().latest(scope.session(), scope.tab());
    Instant now = workspace.clock().instant();
    SessionReport review =
        SessionComparator.compare(
            stored.name(),
            Window.stored(stored.snapshot(), stored.plan(), stored.url()),
            window,
            workspace.noise(),
            now);
    Snapshot open = workspace.windows().peek(scope.session(), scope.tab()).snapshot();
    Noise noise = new Noise(workspace);
    if (!open.equals(window.snapshot())
        && open.events(Event.class)
            .filter(
                event ->
                    event instanceof ErrorEvent
                        || (event instanceof RequestEvent hop && hop.failed()))
            .anyMatch(event -> !noise.hides(event))) {
      review =
          review.noting(
              "This compares the tab's last capture. Errors have come since: see observe errors.");
    }
    return Findings.reply(
        call,
        stored
            .staleness(now, workspace.settings().baselineMaxAge())
            .map(review::noting)
            .orElse(review));
  }

  /** Without a name, the one that was saved last. */
  private static Baseline load(Call call) {
    Baselines baselines = call.workspace().baselines();
    List<String> names = baselines.names();
    Optional<String> given =
        call.find(DiffSessionsMode.NAME).filter(name -> !name.isEmpty()).map(Baselines::checkName);
    if (given.isEmpty() && !names.isEmpty()) {
      return names.stream()
          .map(baselines::load)
          .max(Comparator.comparingLong(Baseline::savedAt))
          .orElseThrow();
    }
    return given
        .filter(names::contains)
        .map(baselines::load)
        .orElseThrow(
            () ->
                new ToolException(
                    "not_found",
                    "There is no stored baseline"
                        + given.map(name -> " named \"" + name + "\".").orElse("."),
                    names.isEmpty()
                        ? "Store one with save_baseline. Without one, generate pr_summary gives absolute findings."
                        : "There are: " + Text.clip(String.join(", ", names), 500) + "."));
  }
}
