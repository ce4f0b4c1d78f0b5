package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.report.GeneratedTest;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The calls of a test, while it is put together. */
public final class Script {
  final Statements statements;
  private final Set<String> first = new LinkedHashSet<>();
  private final List<String> steps = new ArrayList<>();
  private final List<String> checks = new ArrayList<>();

  /** For {@code templates}, see {@link Statements}. */
  public Script(Set<String> templates) {
    statements = new Statements(templates);
  }

  void call(String call) {
    steps.add(call);
  }

  public void make(Move move) {
    call(statements.of(move).orElse("// A script ran here. Its text was not recorded: put it in."));
  }

  /** The test fails unless this holds. What it needs comes before the steps, or after them. */
  public void expect(Claim claim) {
    if (claim instanceof Claim.Avoids avoids) {
      switch (avoids.failure()) {
        case GRAPHQL -> first.add("watchGraphQl()");
        case SOCKET_FAILED, SOCKET_DROPPED -> first.add("watchSockets()");
        case UNCAUGHT, LOGGED, CRASH, REQUEST -> {}
      }
      failOn(Expectations.of(avoids));
      return;
    }
    if (claim instanceof Claim.Vital
        || claim instanceof Claim.Answers
        || claim instanceof Claim.TakesUnder) {
      first.add("warmUp()");
    }
    Assertions.of(claim).forEach(checks::add);
  }

  /** The test fails if one of the lines that {@link Expectations} describes matches. */
  public void failOn(String pattern) {
    first.add("failOn(" + Literals.string(pattern) + ")");
  }

  public GeneratedTest.Body body() {
    return new GeneratedTest.Body(
        Stream.of(first, steps, checks).flatMap(calls -> calls.stream()).toList(),
        statements.secrets());
  }
}
