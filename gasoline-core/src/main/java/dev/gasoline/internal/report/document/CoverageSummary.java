package dev.gasoline.internal.report.document;

import dev.gasoline.capture.Metric;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run saw, and what it did not.
 *
 * @param extent a sentence or two of ours on how much was seen
 * @param compared whether there was a baseline
 */
public record CoverageSummary(
    String extent, List<Listing> listings, List<Page> pages, boolean compared) {

  /** Drops the empty listings. */
  public CoverageSummary {
    listings = listings.stream().filter(listing -> !listing.items().isEmpty()).toList();
  }

  /**
   * Things of one kind, such as blocked writes.
   *
   * @param advice what they mean for the reader; may be empty
   * @param folded whether a short format folds them
   * @param shortLimit how many of them a short format names
   */
  public record Listing(
      String title, Phrase advice, boolean folded, int shortLimit, List<Item> items) {}

  /** One thing, with remarks that may come from a page. */
  public record Item(Phrase subject, List<String> remarks) {}

  /** A visited page, once loaded. */
  public record Page(String path, List<Vital> vitals, ViewPair views) {}

  /** The median of one metric on each side. */
  public record Vital(Metric metric, @Nullable Double baseline, @Nullable Double preview) {}
}
