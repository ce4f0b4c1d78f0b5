package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs bin/gasoline in a small clone whose Maven and Java are scripts. */
@Timeout(120)
class LauncherScriptTest {
  private record Run(int exitCode, String out, String err) {}

  @TempDir Path folder;
  private Path clone;

  @BeforeEach
  void makeClone() throws IOException {
    clone = folder.resolve("my clone");
    for (String script : List.of("bin/gasoline", "bin/jdk.sh")) {
      write(script, Files.readString(Path.of("..", script)));
    }
    for (String source :
        List.of(
            "pom.xml",
            "package.json",
            "package-lock.json",
            "LICENSE",
            "NOTICE",
            "extension/manifest.json",
            ".mvn/jvm.config",
            "gasoline-cli/pom.xml",
            "gasoline-cli/src/main/A.java",
            "examples/skills/a/SKILL.md",
            "examples/shop/pom.xml",
            "examples/shop/src/main/a.js")) {
      write(source, source);
    }
    write(
        "mvnw",
        """
        #!/bin/sh
        echo $PPID > builder
        echo build | tee -a builds
        while [ -e hold ]; do sleep 0.05; done
        mkdir -p gasoline-cli/target/launcher/app
        printf %s "$PWD/LICENSE" > gasoline-cli/target/launcher/app/libraries
        """);
    installJava("17");
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my clone/bin/gasoline"));
  }

  @Test
  void runsThroughALinkInTheCallersFolderWithNothingElseOnStdout() throws Exception {
    assertThat(finish(start()))
        .isEqualTo(new Run(0, folder.toRealPath() + ": two words\n", "Building Gasoline\n"));
  }

  @Test
  void startsFromRecordedClassesAndKeepsTheJvmsWarningsOffStdout() throws Exception {
    assertThat(finish(start()).exitCode()).isZero();
    assertThat(clone.resolve("jdk/arguments"))
        .content()
        .contains("-XX:SharedArchiveFile=", "-Xlog:disable -Xlog:all=warning:stderr");
  }

  @Test
  void buildsAgainOnlyWhenASourceIsAddedEditedOrDeleted() throws Exception {
    assertThat(buildsAfterARun()).isEqualTo(1);
    write("gasoline-cli/src/test/ATest.java", "");
    assertThat(buildsAfterARun()).isEqualTo(1);
    write("gasoline-cli/src/main/B.java", "");
    assertThat(buildsAfterARun()).isEqualTo(2);
    write("examples/shop/src/main/a.js", "edited");
    assertThat(buildsAfterARun()).isEqualTo(3);
    Files.delete(clone.resolve("gasoline-cli/src/main/A.java"));
    assertThat(buildsAfterARun()).isEqualTo(4);
  }

  @Test
  void twoAtOnceShareOneBuildThoughADeadProcessLeftTheLock() throws Exception {
    Process dead = new ProcessBuilder("true").start();
    dead.waitFor();
    Files.createDirectories(clone.resolve("target/builds"));
    Files.createSymbolicLink(
        clone.resolve("target/builds/lock"), Path.of(Long.toString(dead.pid())));

    for (Process process : List.of(start(), start())) {
      assertThat(finish(process).exitCode()).isZero();
    }

    assertThat(clone.resolve("builds")).hasContent("build");
  }

  @Test
  void aFailedBuildShowsItsOutputOnStderr() throws Exception {
    write("mvnw", "#!/bin/sh\necho 'A.java: ; expected'; exit 1");
    assertThat(finish(start()))
        .isEqualTo(
            new Run(
                3, "", "Building Gasoline\nA.java: ; expected\nGasoline could not be built.\n"));
  }

  @Test
  void aFailedBuildIsShownToAnMcpClientAndNotRepeated() throws Exception {
    write("mvnw", "#!/bin/sh\necho build >> builds; echo 'A.java: ; expected'; exit 1");

    Run run = finish(client(System.getenv("PATH")));

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).endsWith("A.java: ; expected\nGasoline could not be built.\n");
    assertThat(clone.resolve("builds")).hasContent("build");
  }

  @ParameterizedTest
  @CsvSource({
    "TERM, process, true",
    "TERM, group, true",
    "KILL, group, true",
    "KILL, descendants, true",
    "KILL, group, false"
  })
  void theBuildOutlivesAnMcpClientThatGivesUp(String signal, String target, boolean hasSetsid)
      throws Exception {
    String path = hasSetsid ? System.getenv("PATH") : pathWithout("setsid");
    write("hold", "");
    Process first = client(path);
    until(() -> Files.exists(clone.resolve("builds")));
    Optional<ProcessHandle> builder =
        ProcessHandle.of(Long.parseLong(Files.readString(clone.resolve("builder")).strip()));

    String ids =
        switch (target) {
          case "group" -> "-" + first.pid();
          case "descendants" ->
              first.pid() + first.descendants().map(one -> " " + one.pid()).collect(joining());
          default -> Long.toString(first.pid());
        };
    new ProcessBuilder("sh", "-c", "kill -s " + signal + " -- " + ids).start().waitFor();
    assertThat(finish(first).exitCode()).isGreaterThan(128);
    Process duringTheBuild = client(path);
    assertThat(duringTheBuild.getErrorStream().read()).isPositive();
    Files.delete(clone.resolve("hold"));

    String served = folder.toRealPath() + ": mcp\n";
    assertThat(finish(duringTheBuild).out()).isEqualTo(served);
    until(() -> builder.flatMap(one -> one.info().command()).isEmpty());
    assertThat(finish(client(path))).isEqualTo(new Run(0, served, ""));
    assertThat(clone.resolve("builds")).hasContent("build");
  }

  @Test
  void refusesAnOldJava() throws Exception {
    installJava("1.8");
    Run run = finish(start());
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.err()).contains("is Java 8. Install a JDK, version 17 or newer");
  }

  private void installJava(String version) throws IOException {
    write("jdk/bin/javac", "");
    write(
        "jdk/bin/java",
        """
        #!/bin/sh
        for last; do
          case $last in -XX:SharedArchiveFile=*.new) touch "${last#*=}" ;; esac
        done
        echo "$*" > "$JAVA_HOME/arguments"
        case $last in
          -version) echo "java.specification.version = %s"; echo "java.home = $JAVA_HOME" ;;
          *) echo "$(pwd -P): $last" ;;
        esac
        """
            .formatted(version));
  }

  private void write(String name, String text) throws IOException {
    Path file = clone.resolve(name);
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  private int buildsAfterARun() throws Exception {
    assertThat(finish(start()).exitCode()).isZero();
    return Files.readAllLines(clone.resolve("builds")).size();
  }

  private Process start() throws IOException {
    return start(System.getenv("PATH"), folder.resolve("link").toString(), "two words");
  }

  /** Starts the server as an MCP client does: on pipes, and in a process group of its own. */
  private Process client(String path) throws IOException {
    return start(
        path, "perl", "-e", "setpgrp; exec @ARGV", folder.resolve("link").toString(), "mcp");
  }

  private Process start(String path, String... command) throws IOException {
    ProcessBuilder launcher = new ProcessBuilder(command).directory(folder.toFile());
    launcher.environment().put("JAVA_HOME", clone.resolve("jdk").toString());
    launcher.environment().put("PATH", path);
    return launcher.start();
  }

  /** A folder with links to all the system's programs but one. */
  private String pathWithout(String missing) throws IOException {
    Path links = Files.createDirectory(folder.resolve("programs"));
    for (String place : List.of("/usr/bin", "/bin")) {
      try (DirectoryStream<Path> programs = Files.newDirectoryStream(Path.of(place))) {
        for (Path program : programs) {
          Path link = links.resolve(program.getFileName());
          if (!program.endsWith(missing) && !Files.isSymbolicLink(link)) {
            Files.createSymbolicLink(link, program);
          }
        }
      }
    }
    return links.toString();
  }

  private static void until(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      if (Thread.interrupted()) {
        throw new InterruptedException("What was waited for did not happen.");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
  }

  private static Run finish(Process process) throws Exception {
    return new Run(
        process.waitFor(),
        new String(process.getInputStream().readAllBytes(), UTF_8),
        new String(process.getErrorStream().readAllBytes(), UTF_8));
  }
}
