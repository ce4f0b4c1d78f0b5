package dev.gasoline.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;

/**
 * A JUnit test that passes on the baseline and fails on the preview.
 *
 * @param file where {@link Reports#write} puts it, below the reports' folder
 * @param source its text, which {@code report.json} leaves out
 * @param helpers the text of {@link #HELPERS}, which it extends
 */
public record GeneratedTest(String file, @JsonIgnore String source, @JsonIgnore String helpers) {
  /** The folder of these tests, below that of the reports. */
  public static final String FOLDER = "tests";

  /** The file of the class that these tests share, below the reports' folder. */
  public static final String HELPERS = FOLDER + "/GasolineSteps.java";

  /** The first line of every generated test. */
  public static final String MARKER =
      "// Written by Gasoline. Delete this line, and it will never overwrite this file.";

  /**
   * What a test does, apart from the file that holds it.
   *
   * @param calls Java calls of the helpers in {@link #HELPERS}
   * @param secrets the environment variables that they read
   */
  public record Body(List<String> calls, List<String> secrets) {
    /** Copies the lists. */
    public Body {
      calls = List.copyOf(calls);
      secrets = List.copyOf(secrets);
    }
  }
}
