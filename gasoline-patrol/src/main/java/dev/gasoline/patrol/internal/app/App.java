package dev.gasoline.patrol.internal.app;

import dev.gasoline.patrol.internal.CannotRun;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One of the ways to the app. */
public interface App {
  /** The URL, folder or project, for the report. */
  String name();

  /** Values that were given for the app and must not be shown. */
  default List<String> secrets() {
    return List.of();
  }

  /**
   * Builds and serves the app, as far as that is ours to do.
   *
   * @throws CannotRun if that fails
   */
  Served open(Consumer<String> progress);

  /** An app that a browser can load. */
  interface Served extends AutoCloseable {
    String url();

    /** Why the server is gone, if it is ours and it is. */
    default Optional<String> lost() {
      return Optional.empty();
    }

    /** The text with the places in its stacks mapped to sources, if the app's files are ours. */
    default String withSources(String text) {
      return text;
    }

    @Override
    default void close() {}
  }
}
