package dev.gasoline.examples.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the manual's code equal to code that runs. */
class SnippetsTest {
  private static final Pattern JAVA = Pattern.compile("(?s)```java\n(.*?)```");

  @ParameterizedTest
  @ValueSource(strings = {"junit.md", "java.md"})
  void everySnippetIsARunOfLinesInAnExample(String page) throws IOException {
    List<String> examples = new ArrayList<>();
    for (String sources : List.of("src/test", "../spring-boot/src/test", "../gradle/src")) {
      try (Stream<Path> files = Files.walk(Path.of(sources))) {
        for (Path file : files.filter(one -> one.toString().endsWith(".java")).toList()) {
          examples.add(withoutIndents(Files.readString(file)));
        }
      }
    }
    List<String> snippets =
        JAVA.matcher(Files.readString(Path.of("../../docs", page)))
            .results()
            .map(block -> withoutIndents(block.group(1)))
            .toList();

    assertThat(snippets).isNotEmpty();
    assertThat(snippets)
        .filteredOn(snippet -> examples.stream().noneMatch(example -> example.contains(snippet)))
        .as("snippets of %s that no example holds", page)
        .isEmpty();
  }

  private static String withoutIndents(String code) {
    return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
  }
}
