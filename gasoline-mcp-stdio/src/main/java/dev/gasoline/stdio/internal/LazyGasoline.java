package dev.gasoline.stdio.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.mcp.ToolService;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tools of a {@link Gasoline} that is built when it is first needed. While its settings cannot
 * be read, each call says so and tries again, so that an agent can mend them. Thread-safe.
 */
public final class LazyGasoline implements ToolService, AutoCloseable {
  private final Supplier<Gasoline> builder;
  private @Nullable Gasoline gasoline;
  private boolean closed;

  /** Nothing is built yet. */
  public LazyGasoline(Supplier<Gasoline> builder) {
    this.builder = builder;
  }

  /**
   * The one instance, or none after {@link #close}.
   *
   * @throws ProjectFileException if its settings cannot be read
   */
  public synchronized Optional<Gasoline> get() {
    if (gasoline == null && !closed) {
      gasoline = builder.get();
    }
    return Optional.ofNullable(gasoline);
  }

  @Override
  public ArrayNode list() {
    return ToolDeclarations.list();
  }

  @Override
  public ObjectNode call(String name, ObjectNode arguments, Progress progress) {
    Optional<Gasoline> built;
    try {
      built = get();
    } catch (ProjectFileException e) {
      return ToolService.result(
          Reply.error(
              "invalid_settings",
              String.valueOf(e.getMessage()),
              "Mend the file and call again. No restart is needed."));
    }
    return built
        .map(one -> ToolService.of(one::tools).call(name, arguments, progress))
        .orElseGet(
            () ->
                ToolService.result(
                    Reply.error("closed", "Gasoline is shutting down.", "Start it again.")));
  }

  /** Closes the instance, if one was built, and with it its browser. */
  @Override
  public synchronized void close() {
    closed = true;
    if (gasoline != null) {
      gasoline.close();
      gasoline = null;
    }
  }
}
