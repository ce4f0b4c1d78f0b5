package dev.gasoline.internal.cdp;

import dev.gasoline.internal.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a console call, joined as the console joins them. The engine has already
 * converted each argument to the type that its placeholder asks for.
 *
 * @param text what the console shows, without styles
 * @param template the first argument, if a placeholder in it was filled
 */
record ConsoleFormat(String text, @Nullable String template) {
  private static final int MAX_ARGUMENT = 16_384;

  static ConsoleFormat of(List<String> arguments, boolean firstIsString) {
    Deque<String> rest = new ArrayDeque<>();
    arguments.forEach(argument -> rest.add(Text.clip(argument, MAX_ARGUMENT)));
    if (!firstIsString || rest.size() < 2) {
      return new ConsoleFormat(String.join(" ", rest), null);
    }
    String format = rest.removeFirst();
    StringBuilder text = new StringBuilder();
    int at = 0;
    while (at < format.length()) {
      char specifier =
          format.charAt(at) == '%' && at + 1 < format.length() ? format.charAt(at + 1) : ' ';
      if (specifier == '%') {
        text.append('%');
        at += 2;
      } else if ("sdifoOc".indexOf(specifier) >= 0 && !rest.isEmpty()) {
        String argument = rest.removeFirst();
        text.append(specifier == 'c' ? "" : argument);
        at += 2;
      } else {
        text.append(format.charAt(at++));
      }
    }
    boolean filled = rest.size() < arguments.size() - 1;
    rest.forEach(spare -> text.append(' ').append(spare));
    return new ConsoleFormat(text.toString(), filled ? format : null);
  }
}
