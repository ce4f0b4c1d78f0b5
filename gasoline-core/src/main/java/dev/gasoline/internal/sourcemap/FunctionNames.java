package dev.gasoline.internal.sourcemap;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds, without parsing a whole script, where the function around a position is named. */
final class FunctionNames {
  private static final int MAX_CANDIDATES = 32;
  private static final int LOOK_AROUND = 200;
  private static final Pattern KEYWORD_BEFORE =
      Pattern.compile("(?<![\\w$.])(?:function[\\s*]+|class\\s+)\\z");
  private static final Pattern ASSIGNED_FUNCTION =
      Pattern.compile(
          "\\s*+[=:]\\s*+(?:async\\b\\s*+)?(?:(function\\b[\\s*]*+|class\\b)|[\\w$]++\\s*+(?==>)|(?=\\())");
  private static final Pattern BEFORE_REGEX =
      Pattern.compile("(?:[(,=:\\[!&|?{};+*%<>~^-]|\\breturn)\\s*\\z");

  private final String script;
  private final int position;

  private FunctionNames(String script, int position) {
    this.script = script;
    this.position = position;
  }

  /** The offset of the name in the nearest declaration that encloses a position, or -1. */
  static int enclosing(String script, String name, int position) {
    FunctionNames declarations = new FunctionNames(script, position);
    int candidates = 0;
    int i = script.lastIndexOf(name, position - 1);
    for (; i >= 0 && candidates < MAX_CANDIDATES; i = script.lastIndexOf(name, i - 1)) {
      int end = i + name.length();
      if (isIdentifierPart(declarations.at(i - 1)) || isIdentifierPart(declarations.at(end))) {
        continue;
      }
      int body = declarations.body(i, end);
      if (body >= 0) {
        if (declarations.reachesPosition(body)) {
          return i;
        }
        candidates++;
      }
    }
    return -1;
  }

  static boolean isIdentifierPart(int c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '$';
  }

  /** Where the body starts if this use of the name declares a function or class, or else -1. */
  private int body(int start, int end) {
    if (KEYWORD_BEFORE
        .matcher(script)
        .region(Math.max(0, start - 16), start)
        .useTransparentBounds(true)
        .find()) {
      return blockAfter(end);
    }
    int next = skipBlanks(end);
    if (at(next) == '(') {
      int brace = skipBlanks(afterParameters(next));
      return at(start - 1) != '.' && at(brace) == '{' ? brace : -1;
    }
    Matcher assigned = ASSIGNED_FUNCTION.matcher(script).region(end, script.length());
    if (!assigned.lookingAt()) {
      return -1;
    } else if (assigned.group(1) != null) {
      return blockAfter(assigned.end());
    }
    int arrow =
        at(assigned.end()) == '(' ? skipBlanks(afterParameters(assigned.end())) : assigned.end();
    return script.startsWith("=>", arrow) ? skipBlanks(arrow + 2) : -1;
  }

  /** The brace that follows a name, parameters or an {@code extends} clause. */
  private int blockAfter(int from) {
    int i = from;
    while (i < Math.min(script.length(), from + 2 * LOOK_AROUND) && at(i) != '{') {
      i = at(i) == '(' ? afterParameters(i) : i + 1;
    }
    return at(i) == '{' ? i : -1;
  }

  private int afterParameters(int open) {
    int depth = 0;
    for (int i = open; i < Math.min(script.length(), open + 5 * LOOK_AROUND); i++) {
      depth += at(i) == '(' ? 1 : at(i) == ')' ? -1 : 0;
      if (depth == 0) {
        return i + 1;
      }
    }
    return script.length();
  }

  /** Whether the block or expression at {@code body} is still open at the position. */
  private boolean reachesPosition(int body) {
    boolean block = at(body) == '{';
    StringBuilder open = new StringBuilder();
    for (int i = body; i < position; i++) {
      char c = at(i);
      int top = open.length() - 1;
      if (top >= 0 && open.charAt(top) == '`') {
        if (c == '`') {
          open.setLength(top);
        } else if (c == '\\') {
          i++;
        } else if (script.startsWith("${", i)) {
          open.append(at(++i));
        }
      } else if ("([{`".indexOf(c) >= 0) {
        open.append(c);
      } else if (")]}".indexOf(c) >= 0) {
        if (top < 0 || (block && top == 0)) {
          return false;
        }
        open.setLength(top);
      } else if (top < 0 && (c == ',' || c == ';')) {
        return false;
      } else if (c == '"' || c == '\'' || c == '/') {
        i = endOfLiteral(i);
      }
    }
    return true;
  }

  /** The last offset of the string, comment or regular expression at {@code start}. */
  private int endOfLiteral(int start) {
    char delimiter = at(start);
    if (script.startsWith("//", start) || script.startsWith("/*", start)) {
      String close = at(start + 1) == '/' ? "\n" : "*/";
      int end = script.indexOf(close, start + 2);
      return end < 0 ? script.length() : end + close.length() - 1;
    } else if (delimiter == '/'
        && !BEFORE_REGEX.matcher(script).region(Math.max(0, start - 12), start).find()) {
      return start;
    }
    boolean inClass = false;
    int i = start + 1;
    while (i < position && at(i) != '\n' && (inClass || at(i) != delimiter)) {
      inClass = delimiter == '/' && (at(i) == '[' || (inClass && at(i) != ']'));
      i += at(i) == '\\' ? 2 : 1;
    }
    return i;
  }

  private int skipBlanks(int from) {
    int i = from;
    while (Character.isWhitespace(at(i))) {
      i++;
    }
    return i;
  }

  private char at(int index) {
    return index >= 0 && index < script.length() ? script.charAt(index) : '\0';
  }
}
