package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.Optional;

/** The pages of the site's sitemap that no link has led to. */
final class SitemapPages {
  private final CheckSetup setup;
  private final SearchLog log;
  private final KnownPages pages;
  private Pair<List<String>> listed = Pair.none();
  private int read;

  SitemapPages(CheckSetup setup, SearchLog log, KnownPages pages) {
    this.setup = setup;
    this.log = log;
    this.pages = pages;
  }

  /** Opens the next one, and says whether there was one. */
  boolean openOne(Explorer explorer) {
    if (setup.stored() != null || setup.bounds().depth() == 0) {
      return false;
    }
    String start = setup.starts().get(Side.PREVIEW);
    if (!listed.has(Side.PREVIEW)) {
      if (!explorer.walk().pages().sides().equals(setup.starts().sides())) {
        explorer.openStart();
      }
      listed = explorer.walk().sitemaps();
      listed.get(Side.PREVIEW).forEach(path -> log.found.linked(Urls.origin(start) + path));
    }
    while (read < listed.get(Side.PREVIEW).size()) {
      String url = Urls.origin(start) + listed.get(Side.PREVIEW).get(read++);
      if (isWanted(start, url)) {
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

  /** Two like pages stand for all in their folder, such as a blog's posts. */
  private boolean isWanted(String start, String url) {
    String page = setup.sites().page(url);
    if (!setup.isInScope(url)) {
      log.found.unchecked(url, FoundPages.OUT_OF_SCOPE);
      return false;
    }
    return setup.sites().staysOnSide(start, url)
        && !pages.has(page)
        && pages.boundAt(0).isEmpty()
        && !ControlWords.isRisky(page)
        && setup.mayOpen(Urls.path(url))
        && (page.lastIndexOf('/') == 0 || !pages.isStoodFor(page));
  }
}
