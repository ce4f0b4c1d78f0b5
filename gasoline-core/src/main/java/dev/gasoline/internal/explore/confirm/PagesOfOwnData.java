package dev.gasoline.internal.explore.confirm;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.SearchLog;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The pages that the preview alone has because it has other data, such as that of one of its
 * records. The baseline would draw them alike if it had the record. A page that the navigation
 * links to is not among them, since it is a new part of the app.
 */
final class PagesOfOwnData {
  private final boolean hasOtherData;
  private final Set<String> pagesOfTheApp;

  PagesOfOwnData(SearchLog log) {
    hasOtherData = !log.comparator.data().isSame();
    pagesOfTheApp =
        log.moves().stream()
            .map(LoggedMove::seen)
            .filter(seen -> seen.on(Side.BASELINE).filter(Observation::reachedAPage).isPresent())
            .flatMap(seen -> seen.values().map(Observation::after))
            .flatMap(PagesOfOwnData::withItsNavigation)
            .collect(toSet());
  }

  private static Stream<String> withItsNavigation(PageReading page) {
    return Stream.concat(
        Stream.of(page.name()),
        page.controls().stream()
            .filter(PageControl::belongsToDesign)
            .map(link -> link.control().href()));
  }

  /** Whether a move left the preview on one of them. */
  boolean isReachedBy(LoggedMove move) {
    return hasOtherData
        && move.seen()
            .on(Side.PREVIEW)
            .filter(seen -> seen.after().isPage() && !pagesOfTheApp.contains(seen.after().name()))
            .isPresent();
  }
}
