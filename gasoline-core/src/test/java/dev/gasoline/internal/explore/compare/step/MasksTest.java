package dev.gasoline.internal.explore.compare.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Pair;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MasksTest {
  private final Pair<String> starts =
      new Pair<>("https://shop.example.com/", "https://pr-7.example.net:8443/");
  private final Masks masks = new Masks(Sites.startingAt(starts.values().toList()), starts);

  @Test
  void anyHashOrUuidIsMaskedWhole() {
    Random random = new Random(3);
    for (int i = 0; i < 5000; i++) {
      byte[] bytes = new byte[20];
      random.nextBytes(bytes);
      String hash = HexFormat.of().formatHex(bytes);

      assertThat(
              List.of(
                  hash,
                  hash.substring(0, 12),
                  new UUID(random.nextLong(), random.nextLong()).toString()))
          .allSatisfy(
              id -> assertThat(masks.apply("/commit/" + id)).isEqualTo("/commit/" + Masks.MASK));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12 items",
        "$1,200.50",
        "3 of 10",
        "97%",
        "Room 101",
        "5 messages",
        "2 days left",
        "May contain nuts",
        "4.5 stars"
      })
  void figuresAndWordsAreLeftAlone(String text) {
    assertThat(masks.apply(text)).isEqualTo(text);
  }

  @Test
  void eachSidesHostIsMasked() {
    assertThat(masks.apply("git@shop.example.com:seeds"))
        .isEqualTo(masks.apply("git@pr-7.example.net:seeds"));
  }
}
