package dev.gasoline.internal.sourcemap;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The mappings for the part of a script that starts at a line and column, counted from 0. */
record MapSection(
    int line,
    int column,
    Mappings mappings,
    String root,
    List<String> sources,
    List<String> names) {
  private static final Pattern ABSOLUTE = Pattern.compile("/|[a-zA-Z][a-zA-Z0-9+.-]*:");

  /** This section as part of an index map that places it at an offset. */
  MapSection movedBy(int lines, int columns) {
    return new MapSection(
        line + lines, line == 0 ? column + columns : column, mappings, root, sources, names);
  }

  /**
   * The original of a position in the script; with {@code exact}, only if a mapping starts there.
   */
  Optional<SourceMap.Position> lookup(int scriptLine, int scriptColumn, boolean exact) {
    int ownColumn = scriptLine == line ? scriptColumn - column : scriptColumn;
    return mappings
        .at(scriptLine - line, ownColumn)
        .filter(found -> !exact || found.generatedColumn() == ownColumn)
        .filter(found -> found.line() >= 0 && found.column() >= 0)
        .flatMap(this::position);
  }

  private Optional<SourceMap.Position> position(Mappings.Segment segment) {
    String name = entry(names, segment.name()).orElse(null);
    return entry(sources, segment.source())
        .map(
            source ->
                new SourceMap.Position(
                    rooted(source), segment.line() + 1, segment.column() + 1, name));
  }

  private String rooted(String source) {
    if (root.isEmpty() || ABSOLUTE.matcher(source).lookingAt()) {
      return source;
    }
    return root.endsWith("/") ? root + source : root + "/" + source;
  }

  private static Optional<String> entry(List<String> list, int index) {
    return index < 0 || index >= list.size() || list.get(index).isEmpty()
        ? Optional.empty()
        : Optional.of(list.get(index));
  }
}
