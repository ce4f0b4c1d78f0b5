package dev.gasoline.explore.search;

import dev.gasoline.explore.page.ControlWords;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Flow;
import dev.gasoline.report.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leads the explorer where others say to go: the settings and the sitemap. */
final class Seeds {
  static final String NO_TIME_FOR_FLOWS =
      "The time for exploring ran out before every flow was made. Raise --max-time.";

  private final Setup setup;
  private final SearchLog log;
  private final Frontier frontier;
  private final Explorer explorer;
  private final Set<String> sampled = new HashSet<>();
  private @Nullable Pair<List<String>> sitemaps;
  private int read;

  Seeds(Setup setup, SearchLog log, Frontier frontier, Explorer explorer) {
    this.setup = setup;
    this.log = log;
    this.frontier = frontier;
    this.explorer = explorer;
  }

  /** Opens the settings' paths and makes their flows. Neither counts against the actions. */
  void followLeads() {
    for (String path : setup.settings().leads().paths()) {
      if (explorer.inTime()) {
        explorer.open(setup.pathOnEach(path));
      }
    }
    for (Flow flow : setup.settings().leads().flows()) {
      if (explorer.inTime()) {
        check(flow);
      } else {
        log.incomplete(NO_TIME_FOR_FLOWS);
      }
    }
  }

  /** A failure is tried once more, unless the first run's writes could make the second one pass. */
  private void check(Flow flow) {
    FlowRun run = make(flow);
    run.finish();
    run.regression()
        .ifPresent(
            failure -> {
              if (run.wrote()) {
                log.flowResults.add(
                    failure.judged(
                        Status.NEW,
                        "It ended well on the baseline. It was not repeated, since it had saved something."));
              } else if (make(flow).going().contains(Side.PREVIEW)) {
                log.flowResults.add(
                    failure.judged(
                        Status.INTERMITTENT, "It failed in 1 of 2 runs on the preview."));
              } else {
                log.flowResults.add(
                    failure.judged(
                        Status.NEW,
                        "It ended well on the baseline, and failed in 2 of 2 runs on the preview."));
              }
            });
    if (!run.going().equals(setup.starts().sides())) {
      explorer.restart();
    }
  }

  private FlowRun make(Flow flow) {
    explorer.restart();
    return new FlowWalker(setup, log, explorer.walk(), flow).make();
  }

  /** Opens a page of the sitemap that no link has led to, and says whether there was one. */
  boolean openFromSitemap() {
    if (setup.stored() != null || setup.bounds().depth() == 0) {
      return false;
    }
    Pair<List<String>> listed = sitemaps;
    if (listed == null) {
      if (!explorer.walk().pages().sides().equals(setup.starts().sides())) {
        explorer.open(setup.starts().map((side, start) -> Urls.path(start)));
      }
      listed = explorer.walk().sitemaps();
      sitemaps = listed;
      String origin = Urls.origin(setup.starts().get(Side.PREVIEW));
      listed.get(Side.PREVIEW).forEach(path -> log.found.linked(origin + path));
    }
    String start = setup.starts().get(Side.PREVIEW);
    while (read < listed.get(Side.PREVIEW).size()) {
      String url = Urls.origin(start) + listed.get(Side.PREVIEW).get(read++);
      String page = setup.sites().page(url);
      if (setup.sites().staysOnSide(start, url)
          && frontier.hasRoomForPage(page)
          && !ControlWords.isRisky(page)
          && setup.mayOpen(Urls.path(url))
          && isSample(page)) {
        log.action();
        explorer.open(
            listed.map(
                (side, paths) ->
                    Optional.of(setup.sites().pathOn(setup.starts().get(side), url))
                        .filter(path -> side == Side.PREVIEW || paths.contains(path))
                        .orElse(null)));
        return true;
      }
    }
    return false;
  }

  /** One page stands for all in its folder, such as a blog's posts. */
  private boolean isSample(String page) {
    String folder = page.replaceFirst("[^/]+/?$", "");
    return folder.equals("/") ? sampled.add(page) : sampled.add(folder);
  }
}
