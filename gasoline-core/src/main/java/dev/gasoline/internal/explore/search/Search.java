package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.project.Baseline;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everything before confirming: the user's leads, exploring, and the other window sizes. */
public final class Search {
  /** The rest of the time is kept for confirming what exploring found. */
  private static final int PERCENT_OF_TIME = 60;

  final Workers workers;
  final CheckSetup setup;
  final SearchLog log;
  final Frontier frontier;
  final Prefills prefills;
  final SavedValues savedValues;
  final Audits audits;
  final SitemapPages sitemap;

  /** The pages that have been opened again to see what a write has changed on them. */
  final Set<String> revisited = new HashSet<>();

  private final Instant deadline;

  /** {@code isStored} says that the preview is to be stored as a baseline. */
  public Search(
      Workers workers, CheckSetup setup, SearchLog log, Instant started, boolean isStored) {
    this.workers = workers;
    this.setup = setup;
    this.log = log;
    deadline = started.plus(setup.bounds().time().multipliedBy(PERCENT_OF_TIME).dividedBy(100));
    frontier = new Frontier(setup, log);
    prefills = new Prefills(log, frontier);
    savedValues = new SavedValues(setup, log);
    audits = new Audits(isStored || !setup.starts().has(Side.BASELINE));
    sitemap = new SitemapPages(setup, log, frontier.pages);
  }

  public void run() {
    Baseline stored = setup.stored();
    if (stored == null || stored.plan().flows().isEmpty()) {
      explore(this::followLeads);
    } else if (stored.plan().isByHand()) {
      workers.call(
          browser -> {
            try (Explorer explorer = new Explorer(browser, this)) {
              new PlanFollower(this, explorer, stored).follow();
              return true;
            }
          });
      log.reached("The baseline was recorded by hand, so only its steps were repeated.");
      return;
    } else {
      explore(explorer -> new PlanFollower(this, explorer, stored).follow());
    }
    if (frontier.noteBounds() && !hasActionsLeft()) {
      noteActionBound();
    }
    if (setup.starts().has(Side.BASELINE)) {
      setup.enter("Looking at the layout in other window sizes");
      new OtherViewports(this).look();
    }
  }

  /** One explorer makes the beginning, and goes on from there beside the others. */
  private void explore(Consumer<Explorer> begin) {
    setup.progress().enter("Exploring");
    Map<Workers.Worker, Explorer> explorers = new HashMap<>();
    Function<Workers.Worker, Explorer> explorerIn =
        browser -> explorers.computeIfAbsent(browser, first -> new Explorer(browser, this));
    workers.call(
        browser -> {
          begin.accept(explorerIn.apply(browser));
          return true;
        });
    if (setup.stored() == null || setup.stored().plan().flows().isEmpty()) {
      new FlowChecks(this).makeAll();
    }
    setup.progress().enter("Exploring");
    workers.spread(
        Collections.nCopies(
            workers.count(),
            browser -> {
              try (Explorer explorer = explorerIn.apply(browser)) {
                explorer.explore();
              }
            }));
  }

  /** The user's paths do not count against the bounds. */
  private void followLeads(Explorer explorer) {
    explorer.openStart();
    for (String path : setup.leads().paths()) {
      if (inTime()) {
        explorer.walk().lead(setup.pathOnEach(path));
      }
    }
    if (!setup.leads().flows().isEmpty()) {
      // The flows change what its pages show.
      explorer.close();
    }
  }

  boolean hasActionsLeft() {
    return log.actions() < setup.bounds().actions();
  }

  void noteActionBound() {
    log.reached(
        "Reached the bound of "
            + Text.count(setup.bounds().actions(), "action")
            + " (--max-actions).");
  }

  boolean inTime() {
    boolean inTime = setup.clock().instant().isBefore(deadline);
    if (!inTime) {
      log.reached(
          "Reached the time for exploring, which is "
              + PERCENT_OF_TIME
              + "% of "
              + TimeSpans.roughly(setup.bounds().time())
              + " (--max-time).");
    }
    return inTime;
  }
}
