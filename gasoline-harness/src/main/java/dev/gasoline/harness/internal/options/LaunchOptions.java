package dev.gasoline.harness.internal.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a launch needs to know. {@code BrowserOptions} is the way to give it. */
public interface LaunchOptions {

  /** The browser that was asked for, if any. */
  Optional<Path> executable();

  /** The remote browser that was asked for, if any. */
  Optional<Endpoint> endpoint();

  /** Whether the browser runs without windows. */
  boolean headless();

  /** Whether Chromium's headless shell, which is lighter than a whole browser, comes first. */
  default boolean prefersHeadlessShell() {
    return false;
  }

  /** The extra Chromium flags. */
  List<String> arguments();

  /** Where progress lines go. */
  Consumer<String> progress();

  /** The name of the profile to keep; without one the profile is temporary. */
  Optional<String> profile();
}
