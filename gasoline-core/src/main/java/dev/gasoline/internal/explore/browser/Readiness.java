package dev.gasoline.internal.explore.browser;

import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CutShort;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** How a check waits for a side that is not up yet, and which addresses it may go to. */
public interface Readiness {
  /**
   * Repeats an attempt on a side for as long as that is worth it.
   *
   * @throws CutShort the last failure
   */
  <T> T await(Side side, Supplier<T> attempt);

  /** Fails the present attempt if a side may not start at this URL. */
  void requireAllowed(Side side, String url);

  /** When the waiting ended, if there was any. */
  Optional<Instant> waitedUntil();
}
