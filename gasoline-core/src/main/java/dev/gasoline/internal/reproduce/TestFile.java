package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.report.GeneratedTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Puts a test's calls into a file.
 *
 * @param url any address of the app
 * @param title what the test is shown as
 * @param calls of {@link Helpers}, or comments
 */
public record TestFile(String url, String title, List<String> calls) {
  private static final String JUNIT_IMPORTS =
      """
      import org.junit.jupiter.api.DisplayName;
      import org.junit.jupiter.api.Test;
      """;

  private static final String JUNIT_METHOD =
      """
        @Test
        @DisplayName(%s)
        void theProblemDoesNotOccur() {
          runOn(%s, () -> {
            %s
          });
        }
      """;

  private static final String JUNIT_ALONE =
      """
      %s
      /**
       * Run with -DBASE_URL=... to test another address of the app. With -DGASOLINE_BROWSER=/path/to/chromium
       * it uses that browser; otherwise Playwright downloads its own.
       */
      class %s {
      %s
      %s
      }
      """;

  private static final String NODE_TEST =
      """
      test.use(browserOptions());

      test(%s, ({ page }) =>
        runOn(page, %s, async () => {
          %s
        }));
      """;

  /** The class that {@link #extendingSteps} needs. */
  static String steps() {
    return marked(Helpers.javaClass());
  }

  /** A JUnit test that extends {@code GasolineSteps}. */
  String extendingSteps(String name) {
    return marked(
        "%s\nclass %s extends GasolineSteps {\n%s}\n".formatted(JUNIT_IMPORTS, name, junit(calls)));
  }

  /** A test that holds its own helpers. */
  public String alone(Standalone options) {
    return marked(options.inJava() ? javaAlone(options) : nodeAlone(options));
  }

  private String javaAlone(Standalone options) {
    int dot = options.name().lastIndexOf('.');
    String name = options.name().substring(dot + 1);
    String folder = "screenshots/" + name;
    String test = junit(callsWith(options, Literals.string(folder), folder + "/expected.png"));
    Helpers helpers = Helpers.java().usedBy(test);
    return (dot < 0 ? "" : "package " + options.name().substring(0, dot) + ";\n\n")
        + JUNIT_ALONE.formatted(
            helpers.importLines() + JUNIT_IMPORTS, name, test, helpers.memberLines());
  }

  private String nodeAlone(Standalone options) {
    String test = fill(NODE_TEST, callsWith(options, "", "expected.png"), "await ", "\n    ");
    Helpers helpers = Helpers.node().usedBy(test);
    return helpers.importLines() + "\n" + test + "\n" + helpers.memberLines() + "\n";
  }

  private List<String> callsWith(Standalone options, String folder, String image) {
    List<String> all = new ArrayList<>();
    if (options.screenshots()) {
      all.add("screenshotEachStep(" + folder + ")");
    }
    if (options.visualAssertions()) {
      all.add("compareLastScreenWith(" + Literals.string(image) + ")");
    }
    all.addAll(calls);
    return all;
  }

  private String junit(List<String> all) {
    return fill(JUNIT_METHOD, all, "", "\n      ");
  }

  private String fill(String skeleton, List<String> all, String prefix, String lineBreak) {
    return skeleton.formatted(
        Literals.string(title),
        Literals.string(Urls.origin(url)),
        all.stream()
            .map(call -> call.startsWith("//") ? call : prefix + call + ";")
            .collect(Collectors.joining(lineBreak)));
  }

  private static String marked(String source) {
    return GeneratedTest.MARKER + "\n" + source;
  }

  /** How a test that stands alone is written. */
  public record Standalone(
      boolean inJava,
      String name,
      boolean screenshots,
      boolean visualAssertions,
      List<Fixture> fixtures) {}
}
