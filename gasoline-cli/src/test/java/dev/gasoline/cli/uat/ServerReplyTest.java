package dev.gasoline.cli.uat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The self-test is worth only as much as its checks can fail. */
class ServerReplyTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a: 1            | a: 1.0, b: 2      | a: '1'
          a: true         | a: true           | b: true
          a: null         | b: 1              | a: false
          a: {}           | a: {b: 1}         | a: []
          a: {b: null}    | a: {}             | b: 1
          a: []           | a: []             | a: [1]
          a: []           | a: []             | b: []
          a: [1, 3]       | a: [1, 2, 3]      | a: [3, 1]
          a: [1, 1]       | a: [1, 1]         | a: [1]
          a: [{b:1, c:2}] | a: [{b:1, c:2}]   | a: [{b:1}, {c:2}]
          a: 'x.y'        | a: 'x.y'          | a: 'x.y!'
          a: '*(x*'       | a: 'a\\n(x)'      | a: 'x'
          a: '*'          | a: ''             | b: ''
          a: '!*x*'       | a: 'y'            | a: 'yxy'
          a: '!*x*'       | a: ''             | b: 'y'
          a: '>2'         | a: 2.5            | a: 2
          """)
  void aTemplateFitsOneReplyAndNotAnother(String expected, String fitting, String other) {
    assertThat(new ExpectedJson(expected).fits(ExpectedJson.fields(fitting))).isTrue();
    assertThat(new ExpectedJson(expected).fits(ExpectedJson.fields(other))).isFalse();
  }

  @Test
  void aFailureShowsThePartOfTheReplyThatWasExpectedOtherwise() {
    ServerReply answer =
        new ServerReply(
            "observe logs",
            () -> ExpectedJson.fields("count: 1, logs: [{message: 'other', line: 3}]"),
            Duration.ZERO);

    assertThatThrownBy(() -> answer.shows("logs: [{message: 'UAT*', level: 'log'}]"))
        .hasMessage(
            """
            Asked:    observe logs
            Expected: {"logs":[{"message":"UAT*","level":"log"}]}
            Got:      {"logs":[{"message":"other","level":null}]}""");
  }

  @Test
  void anErrorIsShownWhole() {
    ServerReply answer =
        new ServerReply(
            "observe",
            () -> ExpectedJson.fields("error: 'no_browser', hint: 'Track a tab.'"),
            Duration.ZERO);

    assertThatThrownBy(answer::get).hasMessageContaining("Track a tab.");
  }
}
