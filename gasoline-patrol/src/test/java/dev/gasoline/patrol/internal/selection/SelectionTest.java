package dev.gasoline.patrol.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
  @Test
  void aTestInheritsItsGroupsNameTagsAndSkip() {
    String list =
        """
        {"group": {"name": "", "type": "group", "tags": ["all"], "entries": [
          {"name": "a_test", "type": "group", "skip": true, "tags": ["x"], "entries": [
            {"name": "inner", "type": "group", "tags": [], "entries": [
              {"name": "one", "type": "test", "skip": false, "tags": ["y", "x"], "entries": []}]}]},
          {"name": "two", "type": "test", "skip": false, "tags": [], "entries": []}]}}
        """;

    assertThat(ListedTest.read(list))
        .containsExactly(
            new ListedTest("a_test inner one", "a_test", List.of("all", "x", "y"), true),
            new ListedTest("two", "", List.of("all"), false));
    assertThatThrownBy(() -> ListedTest.read(list.replace("\"test\"", "\"tset\"")))
        .hasMessageContaining("tset");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a; true",
        "c; false",
        "a && !b; false",
        "c || a && b; true",
        "a || b && c; true",
        "(a || b) && c; false",
        "c, b; true",
        "!(c || no-web); true"
      })
  void tagsAreAConditionAsInDart(String condition, boolean metByAAndB) {
    assertThat(TagSelector.parse(condition).test(List.of("a", "b"))).isEqualTo(metByAAndB);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "a &&", "(a", "a & b", "@a", " "})
  void aConditionThatCannotBeReadIsRefused(String condition) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TagSelector.parse(condition))
        .withMessageContainingAll("\"" + condition + "\"", "Write them like");
  }

  @Test
  void shardsAreDisjointCompleteAndUnmovedByOtherTests() {
    List<ListedTest> all =
        IntStream.range(0, 90)
            .mapToObj(i -> new ListedTest("test " + i, "", List.of(), false))
            .toList();
    List<ListedTest> fewer = new ArrayList<>(all.subList(7, 60));
    Collections.reverse(fewer);
    List<ListedTest> together = new ArrayList<>();

    for (int index = 1; index <= 3; index++) {
      Selection shard = new Selection(List.of(), index, 3);
      together.addAll(shard.of(all));

      assertThat(shard.of(all)).hasSizeBetween(15, 45).containsAll(shard.of(fewer));
    }
    assertThat(together).containsExactlyInAnyOrderElementsOf(all);
  }
}
