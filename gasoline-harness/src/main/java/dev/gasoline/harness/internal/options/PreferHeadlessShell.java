package dev.gasoline.harness.internal.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The options of a browser that only Gasoline's own input reaches, for which the headless shell
 * will do.
 */
public record PreferHeadlessShell(LaunchOptions given) implements LaunchOptions {
  @Override
  public boolean prefersHeadlessShell() {
    return headless() && profile().isEmpty();
  }

  @Override
  public Optional<Path> executable() {
    return given.executable();
  }

  @Override
  public Optional<Endpoint> endpoint() {
    return given.endpoint();
  }

  @Override
  public boolean headless() {
    return given.headless();
  }

  @Override
  public List<String> arguments() {
    return given.arguments();
  }

  @Override
  public Consumer<String> progress() {
    return given.progress();
  }

  @Override
  public Optional<String> profile() {
    return given.profile();
  }
}
