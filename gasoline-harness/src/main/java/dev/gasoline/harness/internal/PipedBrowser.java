package dev.gasoline.harness.internal;

import dev.gasoline.cdp.Transport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Chromium that Gasoline launched without Playwright, and reaches through a pipe. It opens no
 * port, and it exits when the pipe closes, even if the JVM was killed.
 */
final class PipedBrowser implements Transport {
  /**
   * Chromium wants the pipe as descriptors 3 and 4, which Java cannot hand over. The shell stays to
   * delete the temporary folder, and outlives the signals that end the browser or the JVM.
   *
   * <p>The browser's children can outlive it and make its profile again. So the browser gets a
   * process group of its own, from setsid or on macOS from Bash's job control, and the shell kills
   * that group first. A write that was under way can still fail the first deletion. With a named
   * profile the children are left to finish saving it.
   */
  private static final String SHELL =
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

  /** Chromium puts a socket in its temporary folder, and a socket's path must be short. */
  private static final int LONGEST_TEMPORARY_PATH = 56;

  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(4);

  private final Process shell;
  private final Path temporary;
  private final @Nullable NamedProfile profile;
  private final Pipe pipe;
  private boolean closed;

  private PipedBrowser(Process shell, Path temporary, @Nullable NamedProfile profile) {
    this.shell = shell;
    this.temporary = temporary;
    this.profile = profile;
    pipe = new Pipe(shell);
  }

  /** Windows has no such shell. */
  static boolean worksOn(Machine machine) {
    return machine.os() != Machine.Os.WINDOWS;
  }

  /**
   * Finds a browser, installing one if need be, and starts it. Only a named profile opens a page.
   *
   * @throws BrowserException if there is none or it does not start
   */
  static PipedBrowser launch(LaunchOptions options, Machine machine) {
    ChromiumLauncher launcher = new ChromiumLauncher(options, machine);
    NamedProfile profile =
        options.profile().map(name -> NamedProfile.claim(name, machine)).orElse(null);
    try {
      return launcher.launch(
          (executable, sandbox) ->
              start(executable, ChromiumFlags.forPipe(options, sandbox), profile, machine)
                  .onceItAnswers());
    } catch (RuntimeException e) {
      if (profile != null) {
        profile.close();
      }
      throw e;
    }
  }

  private static PipedBrowser start(
      Path executable, List<String> flags, @Nullable NamedProfile profile, Machine machine)
      throws ChromiumLauncher.Failed {
    Path temporary = null;
    try {
      temporary = Files.createTempDirectory("gasoline-");
      List<String> command = new ArrayList<>();
      // In a session of its own, Ctrl-C reaches the JVM first, which can still report.
      Optional<String> setsid = machine.onPath("setsid").map(Path::toString);
      setsid.ifPresent(command::add);
      command.addAll(
          List.of(
              "/bin/sh",
              "-c",
              SHELL,
              "gasoline-browser",
              temporary.toString(),
              profile == null ? "temporary" : "named",
              setsid.orElse(""),
              executable.toString()));
      command.add(
          "--user-data-dir=" + (profile == null ? temporary.resolve("profile") : profile.folder()));
      command.addAll(flags);
      ProcessBuilder program = new ProcessBuilder(command);
      program.environment().putAll(machine.variables());
      if (temporary.toString().length() <= LONGEST_TEMPORARY_PATH) {
        program.environment().put("TMPDIR", temporary.toString());
      }
      return new PipedBrowser(program.start(), temporary, profile);
    } catch (IOException e) {
      Optional.ofNullable(temporary).ifPresent(Folders::delete);
      throw new ChromiumLauncher.Failed(e.toString(), "");
    }
  }

  private PipedBrowser onceItAnswers() throws ChromiumLauncher.Failed {
    boolean answered = false;
    try {
      answered = pipe.greet(ChromiumLauncher.DEADLINE);
      if (answered) {
        return this;
      }
      throw new ChromiumLauncher.Failed(
          Processes.awaitExit(shell.toHandle(), CLOSE_DEADLINE)
              ? "exit code " + shell.onExit().join().exitValue()
              : "no answer within " + Durations.describe(ChromiumLauncher.DEADLINE),
          pipe.errorOutput());
    } finally {
      if (!answered) {
        end();
      }
    }
  }

  @Override
  public void open(Receiver receiver) {
    pipe.deliverTo(receiver);
  }

  @Override
  public void send(String message) {
    pipe.send(message);
  }

  /** Ends the browser, by force if need be, and deletes a temporary profile. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (profile != null) {
      // Only a browser that exits in order saves its cookies.
      pipe.send("{\"id\":0,\"method\":\"Browser.close\"}");
      Processes.awaitExit(shell.toHandle(), CLOSE_DEADLINE);
    }
    end();
    if (profile != null) {
      profile.close();
    }
  }

  /** The pipe closes last, since a page that closes unwatched could still send a request. */
  private void end() {
    shell.descendants().toList().forEach(ProcessHandle::destroyForcibly);
    if (!Processes.awaitExit(shell.toHandle(), CLOSE_DEADLINE)) {
      Processes.family(shell.toHandle()).forEach(ProcessHandle::destroyForcibly);
    }
    pipe.close();
    Folders.delete(temporary);
  }

  /** The shell, from which the browser descends. */
  ProcessHandle shell() {
    return shell.toHandle();
  }

  Path temporaryFolder() {
    return temporary;
  }
}
