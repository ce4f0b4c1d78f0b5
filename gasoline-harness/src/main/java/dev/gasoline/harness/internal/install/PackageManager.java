package dev.gasoline.harness.internal.install;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The system package managers that can install a browser, each with its commands. */
enum PackageManager {
  APT("apt-get", "update", "install -y --no-install-recommends chromium"),
  DNF("dnf", "install -y chromium"),
  APK("apk", "add chromium"),
  PACMAN("pacman", "-S --noconfirm --needed chromium"),
  ZYPPER("zypper", "--non-interactive install chromium"),
  BREW("brew", "install --cask google-chrome");

  private static final Duration STEP_DEADLINE = Duration.ofMinutes(10);

  private final String program;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> steps;

  PackageManager(String program, String... steps) {
    this.program = program;
    this.steps = List.of(steps);
  }

  /** The one that this machine has. Homebrew has browsers for macOS only. */
  static Optional<PackageManager> of(Machine machine) {
    return Stream.of(values())
        .filter(manager -> (manager == BREW) == (machine.os() == Machine.Os.MAC))
        .filter(manager -> machine.onPath(manager.program).isPresent())
        .findFirst();
  }

  String program() {
    return program;
  }

  /** The line for a person to run. */
  String commandLine(Machine machine) {
    String prefix = (needsSudo(machine) ? "sudo " : "") + program + " ";
    return steps.stream().map(step -> prefix + step).collect(Collectors.joining(" && "));
  }

  /**
   * Runs every step without asking for a password. The last one decides, because one broken source
   * fails a refresh of the package lists that is otherwise good.
   */
  Processes.Outcome install(Machine machine) {
    Processes.Outcome last = new Processes.Outcome(false, "");
    for (String step : steps) {
      List<String> command = new ArrayList<>();
      if (needsSudo(machine)) {
        machine.onPath("sudo").ifPresent(sudo -> command.addAll(List.of(sudo.toString(), "-n")));
      }
      command.add(machine.onPath(program).orElseThrow().toString());
      command.addAll(List.of(step.split(" ")));
      ProcessBuilder builder = new ProcessBuilder(command);
      builder.environment().put("DEBIAN_FRONTEND", "noninteractive");
      last = Processes.run(builder, STEP_DEADLINE);
    }
    return last;
  }

  private boolean needsSudo(Machine machine) {
    return this != BREW && !machine.superuser();
  }
}
