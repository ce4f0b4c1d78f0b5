package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class CommandReferenceTest {
  private static final Path PAGE = Path.of("../docs/commands.md");

  @Test
  void theManualIsUpToDate() throws IOException {
    StringBuilder page =
        new StringBuilder(
            """
            # Command reference

            This page is generated from the commands' declarations, and says what `gasoline COMMAND --help` says.
            Results go to stdout, and progress to stderr. The exit code is 0 for a pass, 1 for regressions or failed tests,
            2 for wrong usage, and 3 if Gasoline could not check.
            """);
    Main.commandLine().getSubcommands().forEach((name, command) -> describe(name, command, page));
    if (Boolean.getBoolean("gasoline.rewrite")) {
      Files.writeString(PAGE, page);
    }

    assertThat(PAGE)
        .as("Run this test with -Dgasoline.rewrite=true to bring the page up to date")
        .content(UTF_8)
        .isEqualToNormalizingNewlines(page);
  }

  private static void describe(String name, CommandLine command, StringBuilder page) {
    page.append(
        "\n## gasoline %s\n\n%s\n\n| Option | Meaning |\n|---|---|\n"
            .formatted(name, cell(command.getCommandSpec().usageMessage().description())));
    for (OptionSpec option : command.getCommandSpec().options()) {
      if (!option.usageHelp() && !option.versionHelp() && !option.hidden()) {
        String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
        page.append(
            "| `%s` | %s |\n"
                .formatted(
                    cell(String.join("`, `", option.names()) + value), cell(option.description())));
      }
    }
  }

  private static String cell(String... lines) {
    return String.join(" ", lines).replace("|", "\\|");
  }
}
