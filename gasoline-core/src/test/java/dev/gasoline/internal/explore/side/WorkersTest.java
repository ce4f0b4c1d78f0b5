package dev.gasoline.internal.explore.side;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class WorkersTest {
  /** A browser that only knows whether it is gone. */
  private record Browser(boolean isLost) implements Sides {
    @Override
    public Ready prepare() {
      throw new UnsupportedOperationException();
    }

    @Override
    public void join(Ready ready) {}

    @Override
    public Visit open(Side side) {
      throw new BrowserException("It failed.");
    }

    @Override
    public void requireUp(Side side, Step last) {
      if (isLost) {
        throw new BrowserException("It is gone.");
      }
    }

    @Override
    public void close() {}
  }

  private static final Pair<Step> OPEN = Pair.of(side -> new Step.Open("/"));

  private final List<String> notices = new ArrayList<>();
  private final List<Integer> done = new ArrayList<>();

  private Workers workers(Boolean... lost) {
    Workers workers = new Workers(notices::add);
    Stream.of(lost).map(Browser::new).forEach(workers::add);
    return workers;
  }

  private Consumer<Workers.Worker> job(int number) {
    return browser -> {
      browser.requireUp(OPEN);
      done.add(number);
    };
  }

  @Test
  void theWorkOfALostBrowserIsDoneOnceInAnother() {
    Workers workers = workers(true, false);

    workers.spread(List.of(job(1)));
    workers.spread(List.of(job(2), job(3)));

    assertThat(done).containsExactly(1, 2, 3);
    assertThat(notices).singleElement().asString().contains("A browser was lost");
  }

  @Test
  void theLossOfEveryBrowserEndsTheWork() {
    assertThatThrownBy(() -> workers(true, true).spread(List.of(job(1), job(2))))
        .hasMessage("It is gone.");
  }

  @Test
  void aFailureInALivingBrowserIsNotRepeatedElsewhere() {
    assertThatThrownBy(
            () -> workers(false, false).call(browser -> browser.open(Pair.of(side -> "/"))))
        .hasMessage("It failed.");
    assertThat(notices).isEmpty();
  }
}
