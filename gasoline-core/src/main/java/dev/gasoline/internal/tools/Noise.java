package dev.gasoline.internal.tools;

import dev.gasoline.capture.Event;
import dev.gasoline.internal.diff.NoiseRule;
import java.util.List;
import java.util.stream.Stream;

/** The noise rules in force at one moment, the built-in ones included. */
public final class Noise {
  private static final List<NoiseRule> BUILT_IN = NoiseRule.builtIn();

  private final List<NoiseRule> rules;

  /** The rules of this workspace. */
  public Noise(Workspace workspace) {
    this(workspace.noise());
  }

  Noise(List<NoiseRule> own) {
    rules = Stream.concat(BUILT_IN.stream(), own.stream()).toList();
  }

  /** Whether any rule hides the event. */
  public boolean hides(Event event) {
    for (NoiseRule rule : rules) {
      if (rule.hides(event)) {
        return true;
      }
    }
    return false;
  }
}
