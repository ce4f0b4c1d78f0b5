package dev.gasoline.harness.internal.check;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.RequestEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a test's browsers showed, held against what it allows.
 *
 * @param all every error, allowed or not
 * @param unallowed one for each key that the test does not allow
 * @param missing what was expected and did not come
 * @param faults why silence would prove nothing
 */
record TestErrors(
    List<BrowserProblem> all,
    List<BrowserProblem> unallowed,
    List<ErrorPattern> missing,
    List<String> faults) {
  private static final Duration EXPECTED_WITHIN = Duration.ofSeconds(5);

  /** Drains the browsers. A test that did not reach its end is not held to what it expects. */
  static TestErrors of(CheckedTest test, Duration settle, boolean finished) {
    List<String> faults = new ArrayList<>(test.faults());
    List<ErrorPattern> expected = finished ? test.expected() : List.of();
    List<BrowserProblem> all = List.of();
    try {
      test.browsers().forEach(browser -> browser.settle(settle));
      all = troubles(test);
      boolean attached = test.browsers().stream().anyMatch(CheckedBrowser::hasAttached);
      if (!attached && finished && faults.isEmpty()) {
        faults.add(
            "Capture never attached: this test had no browser that Gasoline could see. "
                + test.advice().toAttach());
      }
      long end = System.nanoTime() + EXPECTED_WITHIN.toNanos();
      while (attached && !missing(expected, all).isEmpty() && System.nanoTime() - end < 0) {
        CheckedBrowser.pause();
        all = troubles(test);
      }
    } catch (BrowserException e) {
      faults.add("The browser's events could not be read: " + e.getMessage());
    }
    test.browsers().stream()
        .flatMap(CheckedBrowser::gaps)
        .distinct()
        .forEach(reason -> faults.add("Events are missing: " + reason + "."));
    return new TestErrors(all, unallowed(test, all), missing(expected, all), faults);
  }

  private static List<BrowserProblem> troubles(CheckedTest test) {
    return test.browsers().stream()
        .flatMap(browser -> BrowserProblem.in(browser).stream())
        .toList();
  }

  private static List<BrowserProblem> unallowed(CheckedTest test, List<BrowserProblem> all) {
    List<ErrorPattern> patterns = new ArrayList<>(test.allowed());
    patterns.addAll(test.expected());
    Map<String, BrowserProblem> byKey = new LinkedHashMap<>();
    all.stream()
        .filter(one -> !(one.event() instanceof RequestEvent hop && hop.isMocked()))
        .filter(one -> patterns.stream().noneMatch(pattern -> pattern.matches(one.symptom())))
        .forEach(one -> byKey.putIfAbsent(one.key(), one));
    return List.copyOf(byKey.values());
  }

  private static List<ErrorPattern> missing(List<ErrorPattern> expected, List<BrowserProblem> all) {
    return expected.stream()
        .filter(pattern -> all.stream().noneMatch(one -> pattern.matches(one.symptom())))
        .toList();
  }

  /** Whether it tells which errors the test shows and which it does not. */
  boolean isWhole() {
    return missing.isEmpty() && faults.isEmpty();
  }
}
