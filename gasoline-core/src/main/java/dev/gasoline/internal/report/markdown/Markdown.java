package dev.gasoline.internal.report.markdown;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Quotes text from a page in GitHub's Markdown. Backslashes do not stop a mention or an issue
 * reference there, so all such text goes into code.
 */
final class Markdown {
  /** A renderer may ignore a very long delimiter, so the runs that it must outdo are kept short. */
  private static final Pattern LONG_RUN = Pattern.compile("(`{8})`+");

  private Markdown() {}

  /** A code span on one line, of about {@code limit} characters at most. */
  static String code(String text, int limit) {
    String line = safe(Text.clip(text, limit)).strip();
    if (line.isEmpty()) {
      return "(empty)";
    }
    String delimiter = delimiter(line, 1);
    String pad = line.contains("`") ? " " : "";
    return delimiter + pad + line + pad + delimiter;
  }

  /** A code span for a path in a table, where a bar would end the cell even inside code. */
  static String pathCell(String path, int limit) {
    return code(path.replace("|", "%7C"), limit);
  }

  /** A fenced block, followed by a blank line. */
  static String block(List<String> lines) {
    String text = lines.stream().map(Markdown::safe).collect(Collectors.joining("\n"));
    String fence = delimiter(text, 3);
    return fence + "text\n" + text + "\n" + fence + "\n\n";
  }

  /** A bulleted list of ready Markdown, followed by a blank line. */
  static String list(List<String> items) {
    return items.stream().map(item -> "- " + item + "\n").collect(Collectors.joining("", "", "\n"));
  }

  /** A folded part. The summary must hold no text from a page. */
  static String folded(String summary, String body) {
    return "<details><summary>" + summary + "</summary>\n\n" + body + "</details>\n\n";
  }

  private static String safe(String text) {
    return LONG_RUN.matcher(Terminal.safe(text)).replaceAll("$1…");
  }

  private static String delimiter(String text, int shortest) {
    String delimiter = "`".repeat(shortest);
    while (text.contains(delimiter)) {
      delimiter += "`";
    }
    return delimiter;
  }
}
