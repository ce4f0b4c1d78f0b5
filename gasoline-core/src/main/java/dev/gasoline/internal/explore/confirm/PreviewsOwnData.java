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
 * Knows the moves in which the preview shows data that the baseline lacks. The baseline would draw
 * that data alike if it had it.
 */
final class PreviewsOwnData {
  private final boolean hasOtherData;
  private final SearchLog log;

  /** The pages that the baseline has, and the new ones that their navigation links to. */
  private final Set<String> pagesOfTheApp;

  PreviewsOwnData(SearchLog log) {
    this.log = log;
    hasOtherData = !log.comparator.data().isSame();
    pagesOfTheApp =
        log.moves().stream()
            .map(LoggedMove::seen)
            .filter(seen -> seen.on(Side.BASELINE).filter(Observation::reachedAPage).isPresent())
            .flatMap(seen -> seen.values().map(Observation::after))
            .flatMap(PreviewsOwnData::withItsNavigation)
            .collect(toSet());
  }

  private static Stream<String> withItsNavigation(PageReading page) {
    return Stream.concat(
        Stream.of(page.name()),
        page.controls().stream()
            .filter(PageControl::belongsToDesign)
            .map(link -> link.control().href()));
  }

  /** Whether a move led to a page of that data, or back to one that we may have added to it. */
  boolean isShownBy(LoggedMove move) {
    return hasOtherData
        && move.seen()
            .on(Side.PREVIEW)
            .filter(seen -> seen.after().isPage())
            .filter(
                seen ->
                    !pagesOfTheApp.contains(seen.after().name())
                        || returnsAfterOneSidedWrite(seen, move.number()))
            .isPresent();
  }

  private boolean returnsAfterOneSidedWrite(Observation seen, int number) {
    return (seen.loaded() || seen.moved())
        && log.moves().stream()
            .limit(number)
            .filter(
                earlier -> log.oneSidedWrites.lieBetween(earlier.number(), number, Side.PREVIEW))
            .flatMap(earlier -> earlier.seen().on(Side.PREVIEW).stream())
            .anyMatch(earlier -> earlier.url().equals(seen.url()));
  }
}
