package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * A CI machine in a folder: a copy of Gasoline's CI scripts, a stand-in gh and an empty project.
 */
final class Runner {
  static final Path EXAMPLES = Path.of("..", "examples");

  record Result(int exitCode, String log) {}

  final Path home;
  final Path project;
  final Map<String, String> environment = new HashMap<>();

  /** Its gasoline command is the real one, until another is asked for. */
  Runner(Path home) throws IOException {
    this.home = home;
    project = Files.createDirectories(home.resolve("my app"));
    Path scripts = Files.createDirectories(home.resolve("gasoline/examples/ci"));
    try (Stream<Path> files = Files.list(EXAMPLES.resolve("ci"))) {
      for (Path file : files.toList()) {
        Files.copy(file, scripts.resolve(file.getFileName()));
      }
    }
    install("gh", Resources.text(Runner.class, "gh.sh"));
    String java =
        Running.command(List.of(), "").stream()
            .filter(word -> !word.isEmpty())
            .collect(Collectors.joining("' '", "'", "'"));
    install("gasoline", "#!/bin/sh\nexec " + java + " \"$@\"\n");
    environment.put("HOME", home.toString());
    environment.put("PATH", home.resolve("gasoline/bin") + ":" + System.getenv("PATH"));
  }

  static JsonNode yaml(Path file) throws IOException {
    return Json.tree(
        new Load(LoadSettings.builder().build()).loadFromString(Files.readString(file)));
  }

  /** From now on the command keeps its arguments, and reports this many errors with this text. */
  void finding(int errors, String text) throws IOException {
    List<Finding> findings =
        IntStream.range(0, errors)
            .mapToObj(
                i ->
                    new Finding(
                        "id" + i,
                        Status.NEW,
                        Severity.ERROR,
                        Rule.CONSOLE_ERROR,
                        text + i,
                        "/",
                        List.of(Move.of(Move.Kind.OPEN, "/")),
                        Evidence.of(text)))
            .toList();
    Report report =
        new Report(
            errors == 0 ? Verdict.CLEAN : Verdict.REGRESSED,
            "main",
            "https://pr.test/",
            FailOn.ERROR,
            0,
            1,
            null,
            List.of(),
            findings,
            Coverage.NONE,
            List.of());
    Reports.write(report, Files.createDirectories(home.resolve("prepared")), project);
    install(
        "gasoline",
        """
        #!/bin/sh
        cp "$HOME"/prepared/* "$3"
        shift 3
        printf '%s\\n' "$@" > "$HOME/arguments"
        exit\s"""
            + report.exitCode());
  }

  List<String> arguments() throws IOException {
    return Files.readAllLines(home.resolve("arguments"));
  }

  Result run(String script, Map<String, String> variables)
      throws IOException, InterruptedException {
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-eo", "pipefail", "-c", script)
            .directory(project.toFile())
            .redirectErrorStream(true);
    shell.environment().clear();
    shell.environment().putAll(environment);
    shell.environment().putAll(variables);
    Process process = shell.start();
    process.getOutputStream().close();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), log);
  }

  private void install(String name, String script) throws IOException {
    Path file = Files.createDirectories(home.resolve("gasoline/bin")).resolve(name);
    assertThat(Files.writeString(file, script).toFile().setExecutable(true)).isTrue();
  }
}
