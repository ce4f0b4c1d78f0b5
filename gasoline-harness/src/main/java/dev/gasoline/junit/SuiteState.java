package dev.gasoline.junit;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.BrowserPool;
import dev.gasoline.harness.internal.check.KnownErrors;
import dev.gasoline.harness.internal.check.Warnings;
import dev.gasoline.internal.project.Settings;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** What the tests of one JVM share. Thread-safe. */
final class SuiteState implements Resource {
  final Options options;
  final Settings settings;
  final KnownErrors known;

  /** Starts no browser until a test drives it. */
  final BrowserPool pool;

  private final Map<Object, String> borrowers = new ConcurrentHashMap<>();

  SuiteState(Function<String, Optional<String>> parameters) {
    try {
      options = Options.read(parameters);
      known = new KnownErrors(options.check());
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new ExtensionConfigurationException(e.getMessage(), e);
    }
    settings = Settings.of(options.project());
    pool =
        new BrowserPool(
            BrowserOptions.defaults()
                .withHeadless(!options.headed())
                .withProgress(line -> Warnings.LOG.log(System.Logger.Level.INFO, line)));
  }

  /** Keeps a suite's browser to one test at a time. */
  void claim(Object browser, String test) {
    String other = borrowers.putIfAbsent(browser, test);
    if (other != null) {
      throw new BrowserException(
          other
              + " is using the same browser at the same time, so their errors cannot be told apart. Give each thread a browser of its own.");
    }
  }

  void release(Object browser) {
    borrowers.remove(browser);
  }

  @Override
  public void close() {
    pool.close();
    known.warnOfMissingClasses();
  }
}
