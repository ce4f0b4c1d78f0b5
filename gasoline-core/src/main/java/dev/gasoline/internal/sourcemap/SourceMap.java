package dev.gasoline.internal.sourcemap;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A version 3 source map. Immutable. Lines and columns count from 1, as they do in stacks. */
public final class SourceMap {
  /** A place in an original source, with the original name of the identifier there if known. */
  public record Position(String source, int line, int column, @Nullable String name) {}

  private static final String MARKER = "sourceMappingURL=";
  private static final Pattern COMMENT =
      Pattern.compile("/[/*][#@] ?" + MARKER + "([^\\s'\"`\\\\*]++)[ \\t]*+(?:\\*/|\\r|\\n|\\z)");

  private final List<MapSection> sections;

  private SourceMap(List<MapSection> sections) {
    this.sections = sections;
  }

  /**
   * Reads a map, or an index map, of up to 32 MB.
   *
   * @throws IllegalArgumentException with the reason, if the text is no usable source map
   */
  public static SourceMap parse(String json) {
    return new SourceMap(SourceMapReader.read(json));
  }

  /** The URL in a script's last {@code sourceMappingURL} comment. */
  public static Optional<String> urlIn(String script) {
    Matcher comment = COMMENT.matcher(script).useAnchoringBounds(false);
    int limit = script.length();
    for (int i = script.lastIndexOf(MARKER); i >= 0; i = script.lastIndexOf(MARKER, i - 1)) {
      if (comment.region(Math.max(0, i - 4), limit).find()) {
        return Optional.of(comment.group(1));
      }
      limit = i;
    }
    return Optional.empty();
  }

  /** Where a position in the generated script came from. */
  public Optional<Position> lookup(int line, int column) {
    return line < 1 || column < 1 ? Optional.empty() : find(line - 1, column - 1, false);
  }

  /**
   * The original name of the function that a stack calls {@code minifiedName} at a position. Empty
   * when no declaration of that name encloses the position, or the map gives it no name.
   */
  public Optional<String> functionName(
      String generatedScript, String minifiedName, int line, int column) {
    int nameStart = minifiedName.length();
    while (nameStart > 0 && FunctionNames.isIdentifierPart(minifiedName.charAt(nameStart - 1))) {
      nameStart--;
    }
    int position = offset(generatedScript, line, column);
    if (nameStart == minifiedName.length() || position < 0) {
      return Optional.empty();
    }
    int declaration =
        FunctionNames.enclosing(generatedScript, minifiedName.substring(nameStart), position);
    return declaration < 0 ? Optional.empty() : nameAt(generatedScript, declaration);
  }

  private Optional<String> nameAt(String script, int offset) {
    int line = 0;
    int lineStart = 0;
    for (int i = 0; i < offset; i++) {
      if (endsLine(script, i)) {
        line++;
        lineStart = i + 1;
      }
    }
    return find(line, offset - lineStart, true).map(Position::name);
  }

  private Optional<Position> find(int line, int column, boolean exact) {
    for (int i = sections.size() - 1; i >= 0; i--) {
      MapSection section = sections.get(i);
      if (section.line() < line || (section.line() == line && section.column() <= column)) {
        return section.lookup(line, column, exact);
      }
    }
    return Optional.empty();
  }

  /** The offset of a position in a script, or -1 if it lies outside. */
  private static int offset(String script, int line, int column) {
    int i = 0;
    for (int current = 1; current < line && i < script.length(); i++) {
      current += endsLine(script, i) ? 1 : 0;
    }
    return line < 1 || column < 1 || column > script.length() - i ? -1 : i + column - 1;
  }

  private static boolean endsLine(String script, int index) {
    char c = script.charAt(index);
    return c == '\n'
        || c == 0x2028
        || c == 0x2029
        || (c == '\r' && !script.startsWith("\n", index + 1));
  }
}
