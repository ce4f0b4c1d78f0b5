package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Side;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one score by which the explorer chooses its next task. Higher is sooner. */
final class Priority {
  /** For going on with what the last action brought up, such as a dialog. */
  private static final int FOLLOWS_ON = 14;

  /** For needing no way back. It counts for more while there are actions to spare. */
  private static final int AT_HAND = 5;

  private static final int AT_HAND_AT_MOST = 60;

  /** Pages are scarcer than the moves that lead back to a link. */
  private static final int NEW_PAGE_AT_HAND = 2;

  /** For an entry that counts its records, as "Issues 7" does. */
  private static final int HAS_RECORDS = 8;

  /** What several pages link to is likely to matter. */
  private static final int PER_LINKING_PAGE = 2;

  private static final int MAX_LINKING_PAGES = 4;
  private static final int PER_LEVEL_OF_DEPTH = 2;

  /** The bound on pages goes to those that are nearest to the first. */
  private static final int PER_LEVEL_OF_A_NEW_PAGE = 12;

  /** For each earlier use of its like: the same words, the same list or the same handler. */
  private static final int PER_REPEAT = 4;

  /** For being like what has been tried often, or has done nothing. */
  private static final int FAMILIAR = 30;

  /** For taking away what other controls need. */
  private static final int DISRUPTS = 14;

  private static final int AWAY_FROM_START = 25;

  /** For a section that has taken all of a bound, and in proportion for less. */
  private static final int CROWDED = 8;

  /** For a section that has taken more than half. */
  private static final int DOMINANT = 30;

  /** What only the baseline has cannot be a new fault. */
  private static final int BASELINE_ONLY = 500;

  private final KnownPages pages;
  private final Novelty novelty;
  private final Candidates here;
  private final @Nullable Screen broughtUp;
  private final double atHand;
  private final Map<String, Double> crowding = new HashMap<>();

  /**
   * For one choice.
   *
   * @param broughtUp the screen that the last action has brought up on its own page, if any
   * @param actionsPerTask how many actions are left for each open task
   */
  Priority(
      KnownPages pages,
      Novelty novelty,
      Candidates here,
      @Nullable Screen broughtUp,
      double actionsPerTask) {
    this.pages = pages;
    this.novelty = novelty;
    this.here = here;
    this.broughtUp = broughtUp;
    atHand = Math.min(AT_HAND_AT_MOST, AT_HAND * (1 + 2 * actionsPerTask));
  }

  double of(Task task) {
    boolean isHere = here.of(task).isPresent();
    boolean toNewPage = pages.leadsToNewPage(task);
    String page = task.isLink() ? task.control().href() : task.page();
    Purpose purpose = Purpose.of(task, !toNewPage);
    double score = (purpose == Purpose.CONSENT && !isHere ? Purpose.MINOR : purpose).worth;
    // A link leaves the page, and with it whatever else is at hand.
    score += !isHere ? 0 : toNewPage ? NEW_PAGE_AT_HAND : task.isLink() ? AT_HAND : atHand;
    score += isHere && !toNewPage && task.homes.get(0).screen().equals(broughtUp) ? FOLLOWS_ON : 0;
    score += toNewPage && !task.found.lead().framing() ? PER_LINKING_PAGE * linkingPages(task) : 0;
    score +=
        toNewPage && task.control().selectors().name().matches("\\p{L}[\\p{L} ]* \\(?[1-9]\\d*\\)?")
            ? HAS_RECORDS
            : 0;
    score -= task.isLink() ? 0 : novelty.actionsBeside(task);
    score -= (toNewPage ? PER_LEVEL_OF_A_NEW_PAGE : PER_LEVEL_OF_DEPTH) * pages.depthOf(task);
    score -= PER_REPEAT * (purpose == Purpose.NAVIGATION ? 0 : novelty.repeats(task));
    score -= toNewPage ? PER_REPEAT * pages.duplicatesOf(page) : 0;
    score -= (toNewPage ? isStoodFor(task, page) : novelty.isFamiliar(task)) ? FAMILIAR : 0;
    score -= task.disrupts() ? DISRUPTS : 0;
    score -= pages.isAwayFromStart(page) ? AWAY_FROM_START : 0;
    score -= crowding.computeIfAbsent(toNewPage + page, key -> crowdingOf(page, toNewPage));
    score -= task.found.has(Side.PREVIEW) ? 0 : BASELINE_ONLY;
    return score - novelty.staleness(task);
  }

  /** The top entries of a navigation may look alike and still be different parts of the app. */
  private boolean isStoodFor(Task task, String page) {
    return task.leadsToOwnRecord
        || (pages.isStoodFor(page) && !(task.found.lead().framing() && page.lastIndexOf('/') == 0));
  }

  /** How many pages offer it, besides the first. */
  private static long linkingPages(Task task) {
    return task.homes.stream()
        .map(home -> home.screen().page)
        .distinct()
        .skip(1)
        .limit(MAX_LINKING_PAGES)
        .count();
  }

  private double crowdingOf(String page, boolean isNew) {
    return (isNew ? pages.sharesOfPages(page) : pages.sharesOfActions(page))
        .map(share -> CROWDED * share + (share > 0.5 ? DOMINANT : 0))
        .max()
        .orElse(0);
  }
}
