package dev.gasoline.preview.internal.discovery;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.TimeSpans;
import dev.gasoline.report.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The waiting of one check: it backs off, and all waits share one limit. Thread-safe. */
public final class WaitPolicy {
  /** For a deployment that is on its way. */
  public static final Duration LONG = Duration.ofMinutes(5);

  /** For a typed URL that nothing listens on, which is more often a slip than a slow start. */
  public static final Duration BRIEF = Duration.ofSeconds(20);

  private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);

  interface Sleeper {
    void sleep(Duration time) throws InterruptedException;
  }

  private final @Nullable Duration chosen;
  private final Consumer<String> progress;
  private final InstantSource clock;
  private final Sleeper sleeper;
  private final AtomicReference<@Nullable Instant> firstFailure = new AtomicReference<>();
  private volatile @Nullable Instant lastPauseEnd;

  /** Waits for the chosen time or, without one, for what each failure is worth. */
  public WaitPolicy(@Nullable Duration chosen, Consumer<String> progress) {
    this(chosen, progress, InstantSource.system(), time -> Thread.sleep(time.toMillis()));
  }

  WaitPolicy(
      @Nullable Duration chosen, Consumer<String> progress, InstantSource clock, Sleeper sleeper) {
    this.chosen = chosen;
    this.progress = progress;
    this.clock = clock;
    this.sleeper = sleeper;
  }

  /**
   * Repeats an attempt until it works.
   *
   * @throws Unavailable the last failure, once waiting is of no more use
   */
  public <T> T await(Supplier<T> attempt) {
    Instant began = null;
    for (Duration pause = FIRST_PAUSE; ; pause = least(pause.multipliedBy(2), LONGEST_PAUSE)) {
      try {
        return attempt.get();
      } catch (Unavailable failure) {
        if (failure.worthWaiting().isZero()) {
          throw failure;
        }
        Instant now = clock.instant();
        began = requireNonNullElse(began, now);
        firstFailure.compareAndSet(null, now);
        Duration waited = Duration.between(requireNonNullElse(firstFailure.get(), now), now);
        Duration left =
            chosen != null
                ? chosen.minus(waited)
                : least(
                    LONG.minus(waited), failure.worthWaiting().minus(Duration.between(began, now)));
        if (left.toMillis() <= 0) {
          throw waited.toSeconds() == 0 ? failure : givenUp(failure, waited);
        }
        progress.accept(
            failure.getMessage()
                + " Waiting up to "
                + TimeSpans.roughly(left.plusMillis(999))
                + " more (--wait).");
        pause(least(pause, left));
      }
    }
  }

  /** When the last pause ended, if there was one. */
  public Optional<Instant> endedAt() {
    return Optional.ofNullable(lastPauseEnd);
  }

  private void pause(Duration time) {
    try {
      sleeper.sleep(time);
      lastPauseEnd = clock.instant();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable(Verdict.PARTIAL, "The check was interrupted.");
    }
  }

  private static Unavailable givenUp(Unavailable last, Duration waited) {
    return new Unavailable(
        last.verdict(),
        last.getMessage() + " Waited " + TimeSpans.roughly(waited) + "; --wait sets how long.");
  }

  private static Duration least(Duration one, Duration other) {
    return Collections.min(List.of(one, other));
  }
}
