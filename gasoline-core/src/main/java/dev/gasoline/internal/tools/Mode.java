package dev.gasoline.internal.tools;

import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a tool does. Its schema, validation, usage text and reference entry all come from
 * this declaration. Every mode also takes {@code session_id} and {@code max_chars}.
 */
public abstract class Mode {
  private final String name;
  private final String description;
  private final List<Param<?>> params;

  /** Declares a mode. The description is one short sentence, since every client is sent it. */
  protected Mode(String name, String description, Param<?>... params) {
    this(name, description, List.of(), params);
  }

  /** Declares a mode that takes some shared arguments after its own. */
  protected Mode(String name, String description, List<Param<?>> shared, Param<?>... own) {
    this.name = name;
    this.description = description;
    this.params = Stream.concat(Stream.of(own), shared.stream()).toList();
  }

  /** The value that selects it. */
  public final String name() {
    return name;
  }

  /** Other values that select it, which are not listed. */
  protected List<String> aliases() {
    return List.of();
  }

  /**
   * Does the work. Calls may run at the same time, and a cancelled one is interrupted.
   *
   * @throws ToolException to fail with a code and a hint
   */
  protected abstract Reply run(Call call);

  final String description() {
    return description;
  }

  final List<Param<?>> params() {
    return params;
  }
}
