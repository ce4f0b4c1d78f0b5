package dev.gasoline.preview;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.project.Permissions;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.report.Verdict;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BiConsumer;

/** Resets a side's server with a shell command that the user gave. */
final class ResetCommand implements BiConsumer<Side, URI> {
  private static final Duration DEADLINE = Duration.ofMinutes(2);
  private static final int MAX_LENGTH = 8000;

  private final String command;
  private final Permissions permissions;
  private final Path folder;
  private final Redactor redactor;

  ResetCommand(String command, Permissions permissions, Path folder, Redactor redactor) {
    this.command = command;
    this.permissions = permissions;
    this.folder = folder;
    this.redactor = redactor;
  }

  static String checked(String command) {
    if (command.isBlank() || command.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "Give --reset-command a shell command of up to " + MAX_LENGTH + " characters.");
    }
    return command;
  }

  /** A side that may not be written to is left as it is; nothing has changed there. */
  @Override
  public void accept(Side side, URI origin) {
    if (!permissions.allowsWritesTo(origin.toString())) {
      return;
    }
    ProcessBuilder shell =
        Machine.current().os() == Machine.Os.WINDOWS
            ? new ProcessBuilder("cmd", "/c", command)
            : new ProcessBuilder("/bin/sh", "-c", command);
    shell.environment().put("GASOLINE_SIDE", side.toString());
    shell.environment().put("GASOLINE_URL", origin.toString());
    Processes.Outcome outcome = Processes.run(shell.directory(folder.toFile()), DEADLINE);
    if (!outcome.succeeded()) {
      throw new CutShort(
          Verdict.PARTIAL,
          "The reset command failed for the "
              + side
              + (outcome.output().isEmpty()
                  ? ", and printed nothing."
                  : ":\n" + redactor.text(outcome.output())));
    }
  }
}
