package dev.gasoline.patrol.internal.flutter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFilesTest {
  private static final Pubspec USUAL = new Pubspec("patrol_test", "_test.dart");

  @TempDir Path project;

  @Test
  void bundlesEveryTestFileInOrderUnderPatrolsNames() throws IOException {
    for (String file :
        List.of(
            "login_test", "checkout/cart_test", "2fa/it's-$on_test", "helpers", "._login_test")) {
      write("patrol_test/" + file + ".dart", "");
    }

    assertThat(bundle(List.of()))
        .content()
        .containsSubsequence(
            "import 'patrol_test/2fa/it%27s-%24on_test.dart' as file0;",
            "import 'patrol_test/checkout/cart_test.dart' as file1;",
            "test('patrol_test_explorer'",
            "group('_2fa.it_s.on_test', file0.main);",
            "group('checkout.cart_test', file1.main);",
            "group('login_test', file2.main);",
            "runAppService")
        .doesNotContain("file3");
  }

  @Test
  void aTargetMayLieOutsideTheTestDirectory() throws IOException {
    write("patrol_test/a_test.dart", "");

    assertThat(bundle(List.of(write("integration_test/b.dart", ""))))
        .content()
        .contains("group('integration_test.b', file0.main);")
        .doesNotContain("a_test");
  }

  @Test
  void replacesOnlyABundleThatWasGenerated() throws IOException {
    write("patrol_test/a_test.dart", "");
    bundle(List.of());
    Path own = bundle(List.of());
    Files.writeString(own, "void main() {}");

    assertThatThrownBy(() -> bundle(List.of())).hasMessageContaining("was not generated");
    assertThat(own).hasContent("void main() {}");
  }

  @Test
  void aProjectWithoutTestFilesIsAnError() {
    assertThatThrownBy(() -> bundle(List.of()))
        .hasMessageContainingAll("No file ending in _test.dart", "patrol_test", "test_directory");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsThePubspecAsWindowsSavesIt(String charset) throws IOException {
    String text =
        "\uFEFFpatrol:\r\n  test_directory: 'e2e' # ours\r\n  test_file_suffix: .e2e.dart\r\n";
    Files.write(project.resolve("pubspec.yaml"), text.getBytes(charset));

    assertThat(Pubspec.read(project)).isEqualTo(new Pubspec("e2e", ".e2e.dart"));
  }

  @ParameterizedTest
  @CsvSource({"'patrol: [', not valid YAML", "'patrol: {test_directory: [a]}', must be text"})
  void aBadPubspecIsNamed(String text, String words) throws IOException {
    write("pubspec.yaml", text);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Pubspec.read(project))
        .withMessageContainingAll("pubspec.yaml", words);
  }

  @Test
  void patrolsDefinesBeatFlagsWhichBeatTheEnvFile() throws IOException {
    write(".patrol.env", "\uFEFF# ours\r\n\r\nA=env\r\nB = \"x # y\" # z\r\nPASSWORD=a=b#c\r\n");
    Path file = write("d.json", "{\"API_KEY\": \"from-a-file\", \"PATROL_APP_SERVER_PORT\": 9}");
    Map<String, String> flags =
        Map.of("A", "flag", "PATROL_HOT_RESTART", "true", "USE_TOKEN", "true");

    DartDefines defines = DartDefines.of(project, USUAL, flags, List.of(file));

    assertThat(defines.arguments())
        .map(argument -> argument.replace("--dart-define=", ""))
        .containsExactly(
            "A=flag",
            "B=x # y",
            "COVERAGE_ENABLED=false",
            "INTEGRATION_TEST_SHOULD_REPORT_RESULTS_TO_NATIVE=false",
            "PASSWORD=a=b",
            "PATROL_HOT_RESTART=false",
            "PATROL_TEST_DIRECTORY=patrol_test",
            "PATROL_TEST_DISCOVERY=false",
            "PATROL_TEST_LABEL_ENABLED=true",
            "PATROL_TEST_SERVER_PORT=8081",
            "USE_TOKEN=true",
            "--dart-define-from-file=" + file);
    assertThat(defines.secrets()).containsExactlyInAnyOrder("from-a-file", "a=b");
    assertThat(defines.overruled()).singleElement().asString().contains("PATROL_HOT_RESTART=false");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          A=x#c                | x
          A=x # c              | x
          A=#c                 | ~~
          A=                   | ~~
          A=x y # c            | x y # c
          A=`x # y` # c        | x # y
          A='x'#c              | x
          A="x" # "c"          | x" # "c
          A="x\\n${B}"         | x\\n${B}
          A="x                 | "x
          ~\tA\u00A0= " x " ~ | ~ x ~
          """)
  void aValueIsWhatPatrolReads(String line, String value) throws IOException {
    write(".patrol.env", line);

    assertThat(DartDefines.of(project, USUAL, Map.of(), List.of()).arguments())
        .contains("--dart-define=A=" + value);
  }

  @Test
  void aSecretInAnEnvFileForFlutterIsMaskedAsFlutterReadsIt() throws IOException {
    Path file = write("test.env", "API_KEY=`hunter-two`\nDB_PASSWORD=hunter-three#old\n");

    assertThat(DartDefines.of(project, USUAL, Map.of(), List.of(file)).secrets())
        .containsExactlyInAnyOrder("hunter-two", "hunter-three");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter-two", "export B=hunter", "B.C=hunter", "B=\"\"\"hunter"})
  void aLineThatPatrolRefusesIsNamedButNotShown(String line) throws IOException {
    write(".patrol.env", "A=1\n" + line + "\n");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> DartDefines.of(project, USUAL, Map.of(), List.of()))
        .withMessageStartingWith("Line 2 of")
        .withMessageNotContaining("hunter");
  }

  private Path bundle(List<Path> targets) {
    return TestBundle.write(project, USUAL, targets, line -> {});
  }

  private Path write(String name, String text) throws IOException {
    Path file = project.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
