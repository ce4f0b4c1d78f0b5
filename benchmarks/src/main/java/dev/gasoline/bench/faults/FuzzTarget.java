package dev.gasoline.bench.faults;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.project.Settings;

/** What Jazzer calls. It knows only static methods. */
public final class FuzzTarget {
  private static final Parser PARSER = Parser.valueOf(System.getProperty("parser"));

  /** Jazzer runs in a folder of its own, which is the project. */
  private static final Gasoline GASOLINE =
      Gasoline.builder().settings(Settings.DEFAULT).captureBodies(true).build();

  private FuzzTarget() {}

  /** Reads one input. */
  public static void fuzzerTestOneInput(byte[] input) {
    PARSER.read(input, GASOLINE);
  }
}
