package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.SocketEvent.Kind;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocketDetectorTest {
  @ParameterizedTest
  @CsvSource({
    "FAILED, 0, SOCKET_FAILED",
    "CLOSED, 1011, SOCKET_DROPPED",
    "CLOSED, 1000, SOCKET_DROPPED"
  })
  void aSocketThatNoLongerStaysOpenIsOneErrorHoweverOftenItRetries(Kind kind, int code, Rule rule) {
    Visit after = preview().socket("/ws/1", kind, code).socket("/ws/2?try=2", kind, code);

    assertThat(regressions(baseline().socket("/ws/1", Kind.OPENED, 0), after))
        .extracting(Finding::rule, Finding::severity)
        .containsExactly(tuple(rule, Severity.ERROR));
  }

  @Test
  void leavingThePageAndClosingAsAlwaysAreHarmless() {
    Visit before =
        baseline()
            .socket("/ws", Kind.OPENED, 0)
            .socket("/once", Kind.OPENED, 0)
            .socket("/once", Kind.CLOSED, 1000);
    Visit after =
        preview()
            .socket("/ws", Kind.LEFT, 1006)
            .socket("/once", Kind.CLOSED, 1000)
            .socket("/new", Kind.CLOSED, 1000);

    assertThat(regressions(before, after)).isEmpty();
  }

  @Test
  void anOldDropIsNotNewOnAnotherOrigin() {
    assertThat(
            regressions(
                baseline().socket("/ws", Kind.CLOSED, 1011),
                preview().socket("/ws", Kind.CLOSED, 1011)))
        .isEmpty();
  }
}
