package dev.gasoline.harness.internal.launch;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.ChromiumFlags;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.cdp.Transport;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Chromium that Gasoline launched, and reaches through a pipe. It exits when the pipe closes,
 * even if the JVM was killed.
 */
public final class ChromiumProcess implements Transport {
  /** Chromium puts a socket in its temporary folder, and a socket's path must be short. */
  private static final int LONGEST_TEMPORARY_PATH = 56;

  private static final Duration PORT_DEADLINE = Duration.ofSeconds(10);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(4);

  private final Process parent;
  private final Path temporary;
  private final @Nullable NamedProfile profile;
  private final Pipe pipe;
  private boolean closed;

  private ChromiumProcess(Process parent, Path temporary, @Nullable NamedProfile profile) {
    this.parent = parent;
    this.temporary = temporary;
    this.profile = profile;
    pipe = new Pipe(parent);
  }

  /**
   * Finds a browser, installing one if need be, and starts it. It opens no port, and only a named
   * profile opens a page.
   *
   * @throws BrowserException if there is none or it does not start
   */
  public static ChromiumProcess launch(LaunchOptions options, Machine machine) {
    return launch(options, machine, ParentProcess.on(machine), List.of());
  }

  /** As {@link #launch}, with a port on loopback through which Playwright can join. */
  public static ChromiumProcess launchWithPort(LaunchOptions options, Machine machine) {
    return launch(
        options, machine, ParentProcess.on(machine), List.of("--remote-debugging-port=0"));
  }

  static ChromiumProcess launch(
      LaunchOptions options, Machine machine, ParentProcess parent, List<String> extraFlags) {
    ChromiumLauncher launcher = new ChromiumLauncher(options, machine);
    NamedProfile profile =
        options.profile().map(name -> NamedProfile.claim(name, machine)).orElse(null);
    try {
      return launcher.launch(
          (executable, sandbox) -> {
            List<String> flags = new ArrayList<>(extraFlags);
            flags.addAll(ChromiumFlags.forPipe(options, sandbox));
            return start(parent, executable, flags, profile, machine).onceItAnswers();
          });
    } catch (RuntimeException e) {
      if (profile != null) {
        profile.close();
      }
      throw e;
    }
  }

  private static ChromiumProcess start(
      ParentProcess parent,
      Path executable,
      List<String> flags,
      @Nullable NamedProfile profile,
      Machine machine)
      throws ChromiumLauncher.Failed {
    Path temporary = null;
    try {
      temporary = Files.createTempDirectory("gasoline-");
      List<String> command = parent.command(temporary, profile != null, machine);
      command.add(executable.toString());
      command.add(
          "--user-data-dir=" + (profile == null ? temporary.resolve("profile") : profile.folder()));
      command.addAll(flags);
      ProcessBuilder program = new ProcessBuilder(command);
      program.environment().putAll(machine.variables());
      if (temporary.toString().length() <= LONGEST_TEMPORARY_PATH) {
        program.environment().put("TMPDIR", temporary.toString());
      }
      return new ChromiumProcess(program.start(), temporary, profile);
    } catch (BrowserException e) {
      Optional.ofNullable(temporary).ifPresent(Folders::delete);
      throw e;
    } catch (IOException e) {
      Optional.ofNullable(temporary).ifPresent(Folders::delete);
      throw new ChromiumLauncher.Failed(e.toString(), "");
    }
  }

  /** The DevTools socket of a browser that was launched with a port. */
  public URI devToolsUrl() {
    return pipe.announcedSocket(PORT_DEADLINE)
        .orElseThrow(
            () ->
                new BrowserException(
                    "The browser started, but opened no DevTools port. Set GASOLINE_BROWSER to the"
                        + " path of another browser."));
  }

  private ChromiumProcess onceItAnswers() throws ChromiumLauncher.Failed {
    boolean answered = false;
    try {
      answered = pipe.greet(ChromiumLauncher.DEADLINE);
      if (answered) {
        return this;
      }
      throw new ChromiumLauncher.Failed(
          Processes.awaitExit(parent.toHandle(), CLOSE_DEADLINE)
              ? "exit code " + parent.onExit().join().exitValue()
              : "no answer within " + TimeSpans.exactly(ChromiumLauncher.DEADLINE),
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
      Processes.awaitExit(parent.toHandle(), CLOSE_DEADLINE);
    }
    end();
    if (profile != null) {
      profile.close();
    }
  }

  /** The pipe closes last, since a page that closes unwatched could still send a request. */
  private void end() {
    parent.descendants().toList().forEach(ProcessHandle::destroyForcibly);
    if (!Processes.awaitExit(parent.toHandle(), CLOSE_DEADLINE)) {
      Processes.tree(parent.toHandle()).forEach(ProcessHandle::destroyForcibly);
    }
    pipe.close();
    Folders.delete(temporary);
  }

  /** The process from which the browser descends. */
  ProcessHandle parent() {
    return parent.toHandle();
  }

  Path temporaryFolder() {
    return temporary;
  }
}
