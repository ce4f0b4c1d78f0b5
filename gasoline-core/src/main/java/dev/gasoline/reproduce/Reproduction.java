package dev.gasoline.reproduce;

import dev.gasoline.internal.Text;
import dev.gasoline.plan.Move;
import dev.gasoline.report.Finding;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Playwright test that repeats some moves, and fails while given errors or failed requests occur.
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
      if (!canShow(finding)) {
        throw new IllegalArgumentException(
            "A test can watch for errors, failed requests and failed sockets. The finding "
                + finding.id()
                + " is of the kind "
                + Text.label(finding.rule())
                + ".");
      }
    }
  }

  /** The test of a finding. */
  public static Reproduction of(Finding finding, String url) {
    List<Move> moves = finding.moves();
    return new Reproduction(
        url,
        moves.isEmpty() ? List.of(Move.of(Move.Kind.OPEN, finding.page())) : moves,
        List.of(finding));
  }

  /** Whether a test can watch for this finding. */
  public static boolean canShow(Finding finding) {
    return finding.watchFor() != null;
  }

  /** Writes the test. */
  public Written write(Options options) {
    Script script = new Script(url, title(), Set.of());
    options.fixtures().forEach(script::serve);
    moves.forEach(script::make);
    findings.stream()
        .flatMap(finding -> Stream.ofNullable(finding.watchFor()))
        .forEach(script::watchFor);
    if (findings.isEmpty()) {
      script.watchForAnyCrash();
    }
    return script.write(options);
  }

  private String title() {
    return findings.isEmpty()
        ? "No uncaught error"
        : "No "
            + findings.get(0).title()
            + (findings.size() > 1 ? ", nor " + (findings.size() - 1) + " more" : "");
  }
}
