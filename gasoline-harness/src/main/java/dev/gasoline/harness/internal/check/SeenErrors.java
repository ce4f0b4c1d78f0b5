package dev.gasoline.harness.internal.check;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The errors that the tests of one top-level class, or of one suite, showed. At their end it
 * reports the known errors that no longer occur, or records the changes. Thread-safe.
 */
public final class SeenErrors {
  final KnownErrors known;
  private final Set<KnownError> seen = new TreeSet<>();
  private final Set<Class<?>> classes = new HashSet<>();
  private final Set<String> whole = new HashSet<>();

  /** Tests of which some invocation stopped early, and so may have missed an error. */
  private final Set<String> cutShort = new HashSet<>();

  private final Set<String> late = new TreeSet<>();

  /** Starts with no test. */
  public SeenErrors(KnownErrors known) {
    this.known = known;
  }

  /** A test ran to its end, with capture whole. */
  synchronized void add(TestName test, Collection<String> keys) {
    // Where tests are not named for methods, the lack of a method does not show that one is gone.
    if (TestName.isMethodOf(test.type(), test.id())) {
      classes.add(test.type());
    }
    whole.add(test.id());
    keys.forEach(key -> seen.add(new KnownError(test.id(), key)));
  }

  /** A test did not run to its end. */
  public synchronized void addCutShort(TestName test) {
    cutShort.add(test.id());
  }

  synchronized void addLate(TestName test) {
    late.add(test.id());
  }

  /** Call it once, after the last test. */
  public synchronized void close() {
    Warnings.log(
        "These tests loaded a page before Gasoline saw their browser, so that page's first requests were not checked. Give a new browser to BrowserWatch.watch before it loads a page:",
        late);
    Set<KnownError> gone =
        known.entries.stream().filter(this::isGone).collect(Collectors.toCollection(TreeSet::new));
    if (!known.options.record()) {
      Warnings.log(
          "These known errors no longer occur. Remove them from %s, or run with -Dgasoline.record=true:"
              .formatted(known.file.path()),
          gone);
      return;
    }
    known.file.update(seen, gone);
    Warnings.log(
        "Recorded in " + known.file.path() + ":",
        seen.stream().filter(entry -> !known.entries.contains(entry)).toList());
    Warnings.log("Removed from " + known.file.path() + ":", gone);
  }

  private boolean isGone(KnownError entry) {
    if (whole.contains(entry.test())) {
      return !cutShort.contains(entry.test()) && !seen.contains(entry);
    }
    return classes.stream()
        .filter(type -> type.getName().equals(entry.testClass()))
        .anyMatch(type -> !TestName.isMethodOf(type, entry.test()));
  }
}
