package dev.gasoline.internal.explore.side;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CheckProgressTest {
  @Test
  @Timeout(30)
  void aSilenceIsBrokenAgainAndAgainWithThePhaseAndTheCounts() throws InterruptedException {
    BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    try (CheckProgress progress = new CheckProgress(lines::add, Duration.ofMillis(5))) {
      progress.enter("Exploring");
      progress.count(2, 7, 0);
      lines.clear();

      assertThat(List.of(lines.take(), lines.take()))
          .containsOnly("Exploring (2 pages, 7 actions)");
    }
  }
}
