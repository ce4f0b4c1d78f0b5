package dev.gasoline.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @ParameterizedTest
  @ValueSource(strings = {"", " ", "{", "hello"})
  void whatIsNotJsonReadsAsMissing(String text) {
    assertThat(Json.parseOrMissing(text).isMissingNode()).isTrue();
  }

  @Test
  void keepsNoFieldNameFromOneTextToTheNext() {
    String first = Json.parseOrMissing("{\"name\":1}").fieldNames().next();

    assertThat(Json.parseOrMissing("{\"name\":2}").fieldNames().next())
        .isEqualTo(first)
        .isNotSameAs(first);
  }
}
