package dev.gasoline.internal.explore.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FreshDigitsTest {

  @Test
  void madeUpValuesSortInTheOrderInWhichTheyWereTyped() {
    FreshDigits digits = new FreshDigits(new Random(1));

    List<String> values = Stream.generate(() -> "gasoline" + digits.next()).limit(500).toList();

    assertThat(values).isSorted().doesNotHaveDuplicates().allMatch(FormValues::isMadeUp);
  }

  @Test
  void anotherCheckMakesUpOtherValues() {
    assertThat(new FreshDigits(new Random(1)).next())
        .isNotEqualTo(new FreshDigits(new Random(2)).next());
  }
}
