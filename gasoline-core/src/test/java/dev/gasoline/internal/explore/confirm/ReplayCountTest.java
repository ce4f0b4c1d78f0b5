package dev.gasoline.internal.explore.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The chance of a confirmation is summed over every sequence of rounds. */
class ReplayCountTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.1, 0.2, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.8})
  void whatBothSidesShowAtOneRateIsConfirmedLessThanOnceInAHundred(double rate) {
    double alone = rate * (1 - rate);

    assertThat(chance(false, List.of(), alone, (1 - rate) * (1 - rate), 0))
        .as("an error")
        .isLessThan(0.01);
    assertThat(chance(false, List.of(), alone, (1 - rate) * (1 - rate), rate))
        .as("a difference")
        .isLessThan(0.01);
    assertThat(chance(true, List.of(), Math.min(rate, 0.5), 1 - 2 * Math.min(rate, 0.5), 0))
        .as("a time")
        .isLessThan(0.01);
  }

  @Test
  void whatOneSideShowsNearlyAlwaysIsNearlyAlwaysConfirmed() {
    assertThat(chance(false, List.of(), 0.9, 0.1, 0)).isGreaterThan(0.99);
    assertThat(chance(false, List.of(), 0.9, 0.05, 0.05)).isGreaterThan(0.95);
    assertThat(chance(true, List.of(), 0.9, 0.1, 0)).isGreaterThan(0.98);
  }

  /** The three chances are those of a round. Whatever they leave of 1 ends the count. */
  private static double chance(
      boolean isTimed, List<Consumer<ReplayCount>> rounds, double hit, double miss, double noise) {
    ReplayCount tally = new ReplayCount(isTimed, true);
    rounds.forEach(round -> round.accept(tally));
    if (tally.isDecided()) {
      return tally.isConfirmed() ? 1 : 0;
    }
    ToDoubleBiFunction<Double, Consumer<ReplayCount>> after =
        (chance, next) ->
            chance == 0
                ? 0
                : chance
                    * chance(
                        isTimed,
                        Stream.concat(rounds.stream(), Stream.of(next)).toList(),
                        hit,
                        miss,
                        noise);
    return after.applyAsDouble(hit, ReplayCount::hit)
        + after.applyAsDouble(miss, ReplayCount::miss)
        + after.applyAsDouble(noise, ReplayCount::noise);
  }
}
