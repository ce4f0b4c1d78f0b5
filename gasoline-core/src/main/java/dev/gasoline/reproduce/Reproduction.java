package dev.gasoline.reproduce;

import static java.util.Objects.requireNonNull;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.reproduce.Expectations;
import dev.gasoline.internal.reproduce.Fixture;
import dev.gasoline.internal.reproduce.Script;
import dev.gasoline.internal.reproduce.Statements;
import dev.gasoline.internal.reproduce.TestFile;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Playwright test that repeats some moves, and fails while given findings occur.
 *
 * <pre>{@code
 * String source = Reproduction.of(finding, report.preview()).write(Options.JUNIT).source();
 * }</pre>
 *
 * @param url any address of the app; the test takes another origin from {@code BASE_URL}
 * @param moves what it does
 * @param findings what must not occur; with none, any uncaught error fails it
 */
public record Reproduction(String url, List<Move> moves, List<Finding> findings) {
  /** What a test can be written for. */
  public enum Language {
    /** JUnit 5 and Playwright for Java. */
    JAVA,
    /** Playwright Test. */
    NODE
  }

  /**
   * How a test is written.
   *
   * @param language what for
   * @param name its class with its package; also the folder of its images
   * @param screenshots whether it saves one after each step
   * @param visualAssertions whether it compares the last screen with a stored one
   * @param fixtures the replies that it serves by itself
   */
  public record Options(
      Language language,
      String name,
      boolean screenshots,
      boolean visualAssertions,
      List<Fixture> fixtures) {
    /** A JUnit test without extras. */
    public static final Options JUNIT =
        new Options(Language.JAVA, "ReproductionTest", false, false, List.of());

    /** Refuses a name that Java would. */
    public Options {
      fixtures = List.copyOf(fixtures);
      if (language == Language.JAVA
          && !name.matches(
              "([a-z_][a-z0-9_]*\\.)*[A-Z]\\w*(Test|Tests|IT)|([a-z_][a-z0-9_]*\\.)*(Test|Repro)\\w+")) {
        throw new IllegalArgumentException(
            "\""
                + Text.clip(name, 100)
                + "\" cannot name a test class. Use a name like CheckoutTest.");
      }
    }

    /** The same for a test class of this name, which may have a package. */
    public Options named(String className) {
      return new Options(language, className, screenshots, visualAssertions, fixtures);
    }
  }

  /**
   * A written test.
   *
   * @param source its file's text
   * @param secrets the environment variables that it needs
   */
  public record Written(String source, List<String> secrets) {}

  /** Refuses findings that a test cannot watch for. */
  public Reproduction {
    moves = List.copyOf(moves);
    findings = List.copyOf(findings);
    for (Finding finding : findings) {
      if (finding.watchFor() == null) {
        throw new IllegalArgumentException(
            "The finding "
                + named(finding)
                + " has nothing that a test could assert. Choose one whose watch_for is set.");
      }
    }
  }

  /**
   * The test of a finding. That of a preview check signs in as the check did.
   *
   * @throws IllegalArgumentException if {@link Finding#watchFor} is null, as it is for a note on a
   *     changed picture or scroll position
   */
  public static Reproduction of(Finding finding, String url) {
    List<Move> moves = finding.moves();
    return new Reproduction(
        url,
        moves.isEmpty() ? List.of(Move.of(Move.Kind.OPEN, finding.page())) : moves,
        List.of(finding));
  }

  /**
   * Writes the test as one file.
   *
   * @throws IllegalArgumentException for Node, if a finding is not an error or a failure
   */
  public Written write(Options options) {
    GeneratedTest.Body body = body(options.language());
    List<String> calls =
        Stream.concat(
                options.fixtures().stream().map(one -> Statements.of(one, Urls.origin(url))),
                body.calls().stream())
            .toList();
    return new Written(
        new TestFile(url, title(), calls)
            .alone(
                new TestFile.Standalone(
                    options.language() == Language.JAVA,
                    options.name(),
                    options.screenshots(),
                    options.visualAssertions(),
                    options.fixtures())),
        body.secrets());
  }

  private GeneratedTest.Body body(Language language) {
    if (language == Language.JAVA && findings.size() == 1) {
      Finding only = findings.get(0);
      GeneratedTest.Body ofTheCheck = only.evidence().testBody();
      if (ofTheCheck != null && moves.equals(only.moves())) {
        return ofTheCheck;
      }
    }
    Script script = new Script(Set.of());
    moves.forEach(script::make);
    for (Finding finding : findings) {
      Claim claim = requireNonNull(finding.watchFor());
      if (language == Language.NODE && !(claim instanceof Claim.Avoids)) {
        throw new IllegalArgumentException(
            "A Node test can watch for errors, failed requests and failed sockets. Use the language java for the finding "
                + named(finding)
                + ".");
      }
      script.expect(claim);
    }
    if (findings.isEmpty()) {
      script.failOn(Expectations.ANY_CRASH);
    }
    return script.body();
  }

  private static String named(Finding finding) {
    return finding.id() + " (" + Text.label(finding.rule()) + ")";
  }

  private String title() {
    return findings.isEmpty()
        ? "No uncaught error"
        : "Mended: "
            + findings.get(0).title()
            + (findings.size() > 1 ? ", and " + (findings.size() - 1) + " more" : "");
  }
}
