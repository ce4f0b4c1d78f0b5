package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Makes the user's flows and journeys, each in fresh contexts. They do not count as actions. */
final class FlowChecks {
  static final String NO_TIME =
      "The time for exploring ran out before every flow was made. Raise --max-time.";

  private final Search search;
  private final CheckSetup setup;
  private final SearchLog log;

  FlowChecks(Search search) {
    this.search = search;
    setup = search.setup;
    log = search.log;
  }

  /** A flow that may write waits for those before it, and those after it wait for it. */
  void makeAll() {
    List<Consumer<Workers.Worker>> reading = new ArrayList<>();
    for (Flow flow : setup.leads().flows()) {
      Consumer<Workers.Worker> job = browser -> check(flow, browser);
      if (flow.readOnly()) {
        reading.add(job);
      } else {
        search.workers.spread(reading);
        reading.clear();
        search.workers.spread(List.of(job));
      }
    }
    search.workers.spread(reading);
  }

  private void check(Flow flow, Workers.Worker browser) {
    if (!search.inTime()) {
      log.incomplete(NO_TIME);
      return;
    }
    setup.enter("Making the " + flow.label());
    FlowRun run = make(flow, browser, setup.starts().sides());
    Optional<FlowFailure> failure =
        run.regression().map(first -> judged(first, run, flow, browser));
    run.finish();
    failure.ifPresent(log.flowResults::add);
  }

  /**
   * A failure is tried once more, unless the first run's writes could make the second one pass. The
   * baseline sits that out, or it would save what the preview cannot.
   */
  private FlowFailure judged(FlowFailure failure, FlowRun run, Flow flow, Workers.Worker browser) {
    if (run.wrote() && setup.reset() == null) {
      return failure.judged(
          Status.NEW,
          "The step worked on the baseline. It was not repeated, since it had saved something.");
    }
    return !make(flow, browser, Set.of(Side.PREVIEW)).hasFailedOn(Side.PREVIEW)
        ? failure.judged(Status.INTERMITTENT, "It failed in 1 of 2 runs on the preview.")
        : failure.judged(
            Status.NEW,
            "The step worked on the baseline, and failed in 2 of 2 runs on the preview.");
  }

  private FlowRun make(Flow flow, Workers.Worker browser, Set<Side> sides) {
    Walk.Kind kind = sides.equals(setup.starts().sides()) ? Walk.Kind.LED : Walk.Kind.LOOKING;
    try (Walk walk = new Walk(browser, search, kind)) {
      return new FlowWalker(setup, log, walk, flow, sides).make();
    }
  }
}
