package dev.gasoline.internal.explore.confirm;

/**
 * The one stopping rule for fresh rounds of replays.
 *
 * <p>If both sides show something at the same rate, a round shows it on the one and not the other
 * with a chance of at most a quarter, or a half for a time. The goals are set so that such a
 * suspect is confirmed less than once in a hundred, however early the rule stops. Rounds from
 * before the count help only as long as no round disagrees with them.
 */
final class ReplayCount {
  static final int MAX_ROUNDS = 12;

  private static final int HITS_NEEDED = 4;
  private static final int HITS_FOR_A_TIME = 8;
  private static final int HIT = 2;
  private static final int GIVE_UP_BELOW_BEST = 3;

  /** With no other side to sample, a miss is allowed once, and takes this many more hits. */
  private static final int HITS_FOR_A_MISS = 5;

  private final int needed;
  private final boolean hasOtherSide;
  private int hits;
  private int misses;
  private int onOtherSide;
  private int best;
  private int earlierHits;
  private int credit;

  ReplayCount(boolean isTimed, boolean hasOtherSide) {
    needed = isTimed && hasOtherSide ? HITS_FOR_A_TIME : HITS_NEEDED;
    this.hasOtherSide = hasOtherSide;
  }

  /**
   * Credits the rounds so far, none of which has disagreed.
   *
   * @param replays those that were replays
   * @param searched whether the search's own step on both sides counts as one more
   */
  void startWith(int replays, boolean searched) {
    earlierHits = replays;
    credit = replays + (searched ? 1 : 0);
  }

  /** A round showed the suspect on its own side alone. */
  void hit() {
    hits++;
    best = Math.max(best, score());
  }

  /** A round did not show it. */
  void miss() {
    misses++;
  }

  /**
   * A round's look at the other side differed from the first one in the same way. A busy machine
   * can do that once.
   */
  void noise() {
    onOtherSide++;
  }

  private int score() {
    return hasOtherSide
        ? HIT * (hits - onOtherSide) - misses
        : HIT * (hits - HITS_FOR_A_MISS * (misses + onOtherSide));
  }

  boolean isConfirmed() {
    return score() >= goal();
  }

  boolean isOneHitAway() {
    return score() + HIT >= goal();
  }

  /** Noise on the other side takes a hit back, and asks for one more. */
  private int goal() {
    return HIT
        * (needed + (hasOtherSide ? onOtherSide : 0) - (misses + onOtherSide == 0 ? credit : 0));
  }

  boolean isDecided() {
    boolean hopeless =
        hasOtherSide ? score() <= best - GIVE_UP_BELOW_BEST : misses + onOtherSide > 1;
    return isConfirmed() || hopeless || rounds() - earlierHits >= MAX_ROUNDS + needed - HITS_NEEDED;
  }

  int hits() {
    return earlierHits + hits;
  }

  boolean sawNoise() {
    return onOtherSide > 0;
  }

  int rounds() {
    return hits() + misses + onOtherSide;
  }
}
