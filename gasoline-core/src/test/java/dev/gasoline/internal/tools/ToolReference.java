package dev.gasoline.internal.tools;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the reference page from the tools' declarations. */
final class ToolReference {
  private static final String HEAD =
      """
      # Tool reference

      This page is generated from the tools' declarations. See [Agents](agents.md) for the set-up, and [Replies](replies.md)
      and [Driving](driving.md) for what the modes do.

      A result's text is one JSON object. A failure has `isError: true` and `{error, message, hint}`; for a wrong call the hint is
      the mode's usage. **Bold** arguments are required, and `null` counts as absent.
      """;

  private ToolReference() {}

  static String of(Toolbox toolbox) {
    StringBuilder page = new StringBuilder(HEAD);
    page.append("\nEvery mode also takes:\n")
        .append(arguments(Stream.of(Call.SESSION_ID, Call.MAX_CHARS)));
    for (Tool tool : toolbox.tools()) {
      page.append("\n## %s\n\n%s\n\n".formatted(tool.name(), tool.purpose()));
      page.append("| `%s` | Does | Arguments |\n|---|---|---|\n".formatted(tool.selector()));
      for (Mode mode : tool.modes()) {
        page.append(
            row(
                names(mode.name(), mode.aliases()),
                mode.description(),
                mode.params().stream()
                    .map(
                        param -> (param.isRequired() ? "**`%s`**" : "`%s`").formatted(param.name()))
                    .collect(Collectors.joining(" "))));
      }
      page.append(arguments(tool.modes().stream().flatMap(mode -> mode.params().stream())));
    }
    page.append("\n## Unlisted names\n\n| Tool | Stands for |\n|---|---|\n");
    for (Alias alias : toolbox.aliases()) {
      page.append(row("`" + alias.name() + "`", "`" + alias.tool() + " " + alias.mode() + "`"));
    }
    return page.toString();
  }

  private static String arguments(Stream<Param<?>> params) {
    List<Param<?>> all = params.toList();
    Set<String> described =
        all.stream()
            .filter(param -> !param.description().isEmpty())
            .map(Param::name)
            .collect(Collectors.toSet());
    return all.stream()
        .filter(param -> !param.description().isEmpty() || !described.contains(param.name()))
        .sorted(Comparator.comparing(Param::name))
        .map(param -> row(names(param.name(), param.aliases()), param.form(), param.description()))
        .distinct()
        .collect(Collectors.joining("", "\n| Argument | Value | Note |\n|---|---|---|\n", ""));
  }

  private static String names(String name, List<String> aliases) {
    return "`"
        + name
        + "`"
        + (aliases.isEmpty() ? "" : " (or `" + String.join("`, `", aliases) + "`)");
  }

  private static String row(String... cells) {
    return Stream.of(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
