package dev.gasoline.internal.cdp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleFormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      %s has %d;Cart;3        | Cart has 3      | true
      %cRed%c text;color:red; | Red text        | true
      %o;{a: 1};spare         | {a: 1} spare    | true
      %s and %s;one           | one and %s      | true
      %s%s;%s;b               | %sb             | true
      100%% of %i;7           | 100% of 7       | true
      50% off %x %;spare      | 50% off %x % spare | false
      %s alone                | %s alone        | false
      """)
  void fillsPlaceholdersAsTheConsoleDoes(String call, String text, boolean hasTemplate) {
    List<String> arguments = List.of(call.split(";", -1));

    assertThat(ConsoleFormat.of(arguments, true))
        .isEqualTo(new ConsoleFormat(text, hasTemplate ? arguments.get(0) : null));
  }

  @Test
  void takesOnlyAStringForAFormat() {
    assertThat(ConsoleFormat.of(List.of("[\"%s\"]", "b"), false))
        .isEqualTo(new ConsoleFormat("[\"%s\"] b", null));
  }

  @Test
  void cutsAHugeArgumentAndKeepsTheNext() {
    assertThat(ConsoleFormat.of(List.of("x".repeat(5_000_000), "end"), true).text())
        .hasSizeLessThan(20_000)
        .endsWith("… end");
  }
}
