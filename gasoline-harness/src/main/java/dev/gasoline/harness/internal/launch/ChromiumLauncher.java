package dev.gasoline.harness.internal.launch;

import static java.util.Objects.requireNonNull;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Has the first browser started that works, with its sandbox if any can, or explains why none did.
 */
final class ChromiumLauncher {
  static final Duration DEADLINE = Duration.ofSeconds(60);

  private static final Pattern SANDBOX_FAULT = Pattern.compile("(?i)sandbox|new namespace");

  /** Starts one browser. */
  interface Start<T> {
    T with(Path executable, boolean sandbox) throws Failed;
  }

  /** The browser did not start. The message is why, in a few words. */
  static final class Failed extends Exception {
    private static final long serialVersionUID = 1L;

    private final String output;

    Failed(String reason, String output) {
      super(reason);
      this.output = output;
    }

    private boolean isForLackOfSandbox() {
      return SANDBOX_FAULT.matcher(output).find();
    }
  }

  private final BrowserFinder finder;
  private final Path preferred;
  private final LaunchOptions options;
  private final Machine machine;

  /** Installs a browser if there is none. */
  ChromiumLauncher(LaunchOptions options, Machine machine) {
    if (!options.headless() && !machine.hasDisplay()) {
      throw new BrowserException(
          "The browser cannot show a window: there is no display. Use"
              + " --headless, or withHeadless(true) in Java.");
    }
    this.finder = new BrowserFinder(machine);
    this.preferred = finder.find(options).executable();
    this.options = options;
    this.machine = machine;
  }

  /**
   * Tries every browser with its sandbox before it tries any without. Root gets no sandbox, because
   * Chromium refuses that.
   */
  <T> T launch(Start<T> start) {
    boolean sandbox = !machine.superuser();
    Map<Path, Failed> failures = new LinkedHashMap<>();
    try {
      return start.with(preferred, sandbox);
    } catch (Failed e) {
      failures.put(preferred, e);
    }
    for (Path other : finder.alternatives(preferred, options)) {
      try {
        T browser = start.with(other, sandbox);
        tellOfReplacement(other, failures);
        return browser;
      } catch (Failed e) {
        failures.put(other, e);
      }
    }
    if (sandbox) {
      return withoutSandbox(start, failures);
    }
    throw explain(failures);
  }

  private <T> T withoutSandbox(Start<T> start, Map<Path, Failed> failures) {
    List<Path> hindered = new ArrayList<>(failures.keySet());
    hindered.removeIf(executable -> !requireNonNull(failures.get(executable)).isForLackOfSandbox());
    for (Path executable : hindered) {
      try {
        T browser = start.with(executable, false);
        tellOfReplacement(executable, failures);
        options
            .progress()
            .accept("Chromium's sandbox does not work on this system. Starting without it.");
        return browser;
      } catch (Failed e) {
        failures.put(executable, e);
      }
    }
    throw explain(failures);
  }

  private void tellOfReplacement(Path started, Map<Path, Failed> failures) {
    if (!started.equals(preferred)) {
      Failed failure = requireNonNull(failures.get(preferred));
      options
          .progress()
          .accept(
              "Using \"%s\", because \"%s\" %s."
                  .formatted(
                      started,
                      preferred,
                      failure.isForLackOfSandbox()
                          ? "cannot use its sandbox on this system"
                          : "did not start (" + failure.getMessage() + ")"));
    }
  }

  private BrowserException explain(Map<Path, Failed> failures) {
    return new BrowserException(
        failures.entrySet().stream()
            .map(failure -> describe(failure.getKey(), failure.getValue()))
            .collect(Collectors.joining("\n")),
        requireNonNull(failures.get(preferred)));
  }

  private static String describe(Path executable, Failed failure) {
    String output = Processes.lastLines(failure.output);
    return "The browser \"%s\" did not start (%s). %s"
        .formatted(
            executable,
            failure.getMessage(),
            output.isEmpty()
                ? "It printed nothing. Check that it is Chromium, Chrome or Edge."
                : "It printed:\n" + output);
  }
}
