package dev.gasoline.harness.internal.check;

import java.util.Set;
import java.util.stream.Collectors;

/** The known errors as a run found them. Immutable. */
public final class KnownErrors {
  final CheckOptions options;
  final KnownErrorsFile file;
  final Set<KnownError> entries;
  private final Set<String> keys;

  /**
   * Reads the file.
   *
   * @throws IllegalStateException if it is not valid
   */
  public KnownErrors(CheckOptions options) {
    this.options = options;
    file = new KnownErrorsFile(options.known());
    entries = file.read();
    keys = entries.stream().map(KnownError::key).collect(Collectors.toSet());
  }

  /** An error that one test is known to show fails no other. */
  boolean has(String key) {
    return keys.contains(key);
  }

  /** Warns of lines whose class is not found. They stay, as it may be in another source set. */
  public void warnOfMissingClasses() {
    Warnings.log(
        "These known errors name a test class that was not found. If it is gone, delete them from "
            + file.path()
            + ":",
        entries.stream().filter(entry -> !exists(entry.testClass())).toList());
  }

  private static boolean exists(String className) {
    try {
      Class.forName(className, false, Thread.currentThread().getContextClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
