package dev.gasoline.internal.explore.side;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The two deployments, as the engine reaches them. One implementation is a browser, and tests have
 * another in memory.
 */
public interface Sides extends AutoCloseable {
  /**
   * Where each side starts once it is up and lets us in.
   *
   * @param starts the first pages, after any redirect
   * @param waitedUntil when the waiting for a side ended, if there was any
   */
  record Ready(Pair<String> starts, Optional<Instant> waitedUntil) {}

  /**
   * Waits for each side, signs in and checks its first page. Call this first.
   *
   * @throws CutShort if a side cannot be checked
   */
  Ready prepare();

  /** In place of {@link #prepare}, for a further browser: takes over what the first one found. */
  void join(Ready ready);

  /** Whether the browser itself has gone away. */
  boolean isLost();

  /** Begins a visit that has nothing from earlier ones but the sign-in. */
  Visit open(Side side);

  /**
   * Checks a side's first page again, after a failure at this step.
   *
   * @throws CutShort if the side has gone away, since its failures then say nothing of the change
   */
  void requireUp(Side side, Step last);

  /** Does some work for each side, if possible at the same time. */
  default <T, R> Pair<R> onEach(Pair<T> inputs, BiFunction<Side, T, @Nullable R> work) {
    return inputs.map(work);
  }

  @Override
  void close();
}
