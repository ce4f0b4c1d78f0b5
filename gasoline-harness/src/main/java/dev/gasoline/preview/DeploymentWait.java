package dev.gasoline.preview;

import dev.gasoline.internal.explore.browser.Readiness;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.preview.internal.discovery.Unavailable;
import dev.gasoline.preview.internal.discovery.UrlGuard;
import dev.gasoline.preview.internal.discovery.WaitPolicy;
import dev.gasoline.report.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Waits for deployments that are on their way, and keeps a discovered one to the allowed hosts. */
final class DeploymentWait implements Readiness {
  private final WaitPolicy patience;
  private final @Nullable UrlGuard guard;

  /** The guard is there if the preview's URL was discovered. */
  DeploymentWait(WaitPolicy patience, @Nullable UrlGuard guard) {
    this.patience = patience;
    this.guard = guard;
  }

  @Override
  public <T> T await(Side side, Supplier<T> attempt) {
    try {
      return patience.await(
          () -> {
            try {
              return attempt.get();
            } catch (CutShort cut) {
              throw new Unavailable(
                  cut.verdict, String.valueOf(cut.getMessage()), worthWaiting(side, cut));
            }
          });
    } catch (Unavailable last) {
      throw new CutShort(last.verdict(), String.valueOf(last.getMessage()));
    }
  }

  /** Hosts answer 404 for a preview that they have not built yet. */
  private Duration worthWaiting(Side side, CutShort cut) {
    boolean discovered = guard != null && side == Side.PREVIEW;
    if (cut.verdict == Verdict.NOT_READY) {
      return discovered || cut.status > 0 ? WaitPolicy.LONG : WaitPolicy.BRIEF;
    }
    return discovered && cut.status == 404 ? WaitPolicy.LONG : Duration.ZERO;
  }

  @Override
  public void requireAllowed(Side side, String url) {
    if (guard != null && side == Side.PREVIEW) {
      guard.check(url);
    }
  }

  @Override
  public Optional<Instant> waitedUntil() {
    return patience.endedAt();
  }
}
