package dev.gasoline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.system.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class DoctorCommandTest {
  private final StringWriter out = new StringWriter();

  @TempDir Path folder;

  @Test
  void passesAfterARealLaunch() {
    Machine machine = Machine.current();
    Path browser = new BrowserFinder(machine).find(BrowserOptions.defaults()).executable();

    assertThat(doctor(machine, folder, "--browser-path", browser.toString())).isZero();

    assertThat(out.toString())
        .contains("ok    Browser       " + browser)
        .containsPattern("ok +Launch +version \\d+\\.[\\d.]+, DevTools connected");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void launchesTheBrowserThatOtherCommandsWouldEndUpWith() throws IOException {
    Machine real = Machine.current();
    Path chromium =
        Files.writeString(
            folder.resolve("chromium"), "#!/bin/sh\necho 'No usable sandbox!' >&2; exit 1\n");
    Path chrome =
        Files.writeString(
            folder.resolve("google-chrome"),
            "#!/bin/sh\nPATH='%s' exec '%s' --no-sandbox \"$@\"\n"
                .formatted(
                    real.variable("PATH").orElseThrow(),
                    new BrowserFinder(real).find(BrowserOptions.defaults()).executable()));
    assertThat(chromium.toFile().setExecutable(true) && chrome.toFile().setExecutable(true))
        .isTrue();
    Map<String, String> variables = new HashMap<>(real.variables());
    variables.put("PATH", folder.toString());
    variables.remove("GASOLINE_BROWSER");

    int exit = doctor(new Machine(real.os(), variables, real.home(), folder, false), folder);

    assertThat(out.toString()).contains("Using \"" + chrome + "\"", "DevTools connected");
    assertThat(exit).isZero();
  }

  @Test
  void withNoBrowserItGivesTheCommandAndRunsNothing() throws IOException {
    Path apk = Files.writeString(folder.resolve("apk"), "#!/bin/sh\n: > \"$0.ran\"\n");
    assertThat(apk.toFile().setExecutable(true)).isTrue();
    Map<String, String> variables =
        Map.of(
            "PATH",
            folder.toString(),
            "GASOLINE_CACHE",
            apk.toString(),
            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
            "1");

    assertThat(doctor(new Machine(Machine.Os.LINUX, variables, folder, folder, true), folder))
        .isEqualTo(3);

    assertThat(out.toString())
        .contains(
            "warn  Driver cache",
            "Set GASOLINE_CACHE",
            "fail  Browser",
            "apk add chromium",
            "skip  Launch");
    assertThat(folder.resolve("apk.ran")).doesNotExist();
  }

  @Test
  void reportsEveryFaultInOneRun() {
    Path missing = folder.resolve("missing");

    assertThat(doctor(Machine.current(), missing, "--browser-path", missing.toString()))
        .isEqualTo(3);

    assertThat(out.toString())
        .contains(
            "fail  Browser       The browser \"" + missing + "\"",
            "fail  Folder        Cannot write in " + missing);
  }

  @Test
  void looksForFlutterOnlyInAFlutterProject() throws IOException {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Map<String, String> variables =
        Map.of(
            "PATH",
            bin.toString(),
            "GASOLINE_CACHE",
            Files.createFile(folder.resolve("no-cache")).toString(),
            "PATROL_FLUTTER_COMMAND",
            "fvm flutter");
    Machine machine = new Machine(Machine.Os.LINUX, variables, folder, folder, true);
    doctor(machine, folder);
    assertThat(out.toString()).doesNotContain("Flutter");

    Files.createFile(folder.resolve("pubspec.yaml"));
    doctor(machine, folder);
    assertThat(out.toString()).contains("warn  Flutter       \"fvm\" was not found");

    Path fvm = Files.createFile(bin.resolve("fvm"));
    assertThat(fvm.toFile().setExecutable(true)).isTrue();
    doctor(machine, folder);
    assertThat(out.toString()).contains("ok    Flutter       " + fvm);
  }

  private int doctor(Machine machine, Path workingFolder, String... args) {
    return new CommandLine(new DoctorCommand(machine, workingFolder))
        .setOut(new PrintWriter(out, true))
        .execute(args);
  }
}
