package dev.gasoline.harness.internal.launch;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The small program between the JVM and Chromium. Chromium wants its pipe as descriptors 3 and 4,
 * which Java cannot hand over. The program also deletes the temporary folder once the browser has
 * exited, which it does when the pipe closes, even if the JVM was killed.
 */
enum ParentProcess {
  /** For Linux and macOS. */
  SHELL,
  /** For Windows, which has no such shell. It runs on the Node of Playwright's driver. */
  NODE;

  /**
   * The shell outlives the signals that end the browser or the JVM.
   *
   * <p>The browser's children can outlive it and make its profile again. So the browser gets a
   * process group of its own, from setsid or on macOS from Bash's job control, and the shell kills
   * that group first. A write that was under way can still fail the first deletion. With a named
   * profile the children are left to finish saving it.
   */
  private static final String SHELL_SCRIPT =
      """
      folder=$1 profile=$2 setsid=$3; shift 3
      trap : INT TERM HUP
      exec 3<&0 4>&1
      if [ -n "$setsid" ]; then set -- "$setsid" "$@"; elif [ -n "$BASH_VERSION" ]; then set -m; fi
      "$@" </dev/null >&2 &
      browser=$!
      set +m
      trap '' INT TERM HUP PIPE
      wait $browser; code=$?
      [ "$profile" = named ] || kill -s KILL -- -$browser 2>/dev/null
      rm -rf "$folder" 2>/dev/null || rm -rf "$folder"
      exit $code
      """;

  static ParentProcess on(Machine machine) {
    return machine.os() == Machine.Os.WINDOWS ? NODE : SHELL;
  }

  /** The command, to which the browser's program and flags are to be added. */
  List<String> command(Path temporary, boolean namedProfile, Machine machine) throws IOException {
    List<String> command = new ArrayList<>();
    if (this == NODE) {
      Path script = temporary.resolve("parent.cjs");
      Files.writeString(
          script, Resources.function(ParentProcess.class, "parent.js") + "(require, process);");
      command.addAll(List.of(node(machine), script.toString(), temporary.toString()));
    } else {
      // In a session of its own, Ctrl-C reaches the JVM first, which can still report.
      Optional<String> setsid = machine.onPath("setsid").map(Path::toString);
      setsid.ifPresent(command::add);
      command.addAll(List.of("/bin/sh", "-c", SHELL_SCRIPT, "gasoline-browser"));
      command.addAll(
          List.of(temporary.toString(), namedProfile ? "named" : "temporary", setsid.orElse("")));
    }
    return command;
  }

  private static String node(Machine machine) {
    try {
      return new DriverCache(machine).nodeProgram().toString();
    } catch (RuntimeException | LinkageError e) {
      throw new BrowserException(
          "On Windows a browser is started through the Node of Playwright's driver, which is not there ("
              + e
              + "). Do not exclude com.microsoft.playwright from gasoline-harness.",
          e);
    }
  }
}
