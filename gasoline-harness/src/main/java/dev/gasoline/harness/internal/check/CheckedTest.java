package dev.gasoline.harness.internal.check;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One invocation of a test that has ended.
 *
 * @param id tells it from the other invocations of its method
 * @param title heads its report
 * @param startedAt in epoch milliseconds
 * @param allowed the errors that it may show
 * @param expected the errors that it must show
 * @param faults why a browser that was found is not watched
 * @param advice what its framework's user can do about a failure
 */
public record CheckedTest(
    TestName name,
    String id,
    String title,
    long startedAt,
    List<CheckedBrowser> browsers,
    List<ErrorPattern> allowed,
    List<ErrorPattern> expected,
    List<String> faults,
    Advice advice) {

  /**
   * The sentences of a failure that depend on the test framework.
   *
   * @param toAttach how to give Gasoline a browser
   * @param toAllow how to allow the error of a quoted pattern
   */
  public record Advice(String toAttach, UnaryOperator<String> toAllow) {}
}
