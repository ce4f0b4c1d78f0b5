package dev.gasoline.harness.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A browser profile that is kept between runs, and that one browser holds at a time. The claim is a
 * file that names its owner, and counts only while that process lives.
 */
final class NamedProfile implements AutoCloseable {
  private static final Duration ORPHAN_PATIENCE = Duration.ofSeconds(5);

  private final Path folder;
  private final Path claim;

  private NamedProfile(Path folder, Path claim) {
    this.folder = folder;
    this.claim = claim;
  }

  /**
   * Makes the profile if need be, and claims it.
   *
   * @throws BrowserException if another process has it
   */
  static NamedProfile claim(String name, Machine machine) {
    Path profiles =
        machine
            .variable("GASOLINE_PROFILES")
            .map(Path::of)
            .orElse(machine.userData().resolve("gasoline/profiles"))
            .toAbsolutePath();
    NamedProfile profile =
        new NamedProfile(profiles.resolve(name), profiles.resolve(name + ".owner"));
    try {
      Files.createDirectories(profile.folder);
      if (machine.os() != Machine.Os.WINDOWS) {
        Files.setPosixFilePermissions(profile.folder, PosixFilePermissions.fromString("rwx------"));
      }
      profile.take(name);
      return profile;
    } catch (IOException e) {
      throw new BrowserException(
          "The profile folder "
              + profile.folder
              + " cannot be used ("
              + e
              + "). Set GASOLINE_PROFILES to a writable folder.",
          e);
    }
  }

  Path folder() {
    return folder;
  }

  private void take(String name) throws IOException {
    // The lock only keeps two claims from crossing.
    synchronized (NamedProfile.class) {
      try (FileChannel gate =
              FileChannel.open(
                  claim.resolveSibling(".lock"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.WRITE);
          FileLock unused = gate.lock()) {
        Optional<ProcessHandle> owner = owner().or(this::browser);
        if (owner.isPresent()) {
          throw inUse(name, owner.get());
        }
        // What a browser that did not exit in order has left. Its port would be taken for ours.
        Stream.of("SingletonLock", "DevToolsActivePort")
            .map(folder::resolve)
            .forEach(Folders::delete);
        Files.writeString(claim, identity(ProcessHandle.current()));
      }
    }
  }

  private Optional<ProcessHandle> owner() throws IOException {
    String written = Files.exists(claim) ? new String(Files.readAllBytes(claim), UTF_8) : "";
    return process(written.split(" ", -1)[0]).filter(process -> identity(process).equals(written));
  }

  /** A browser that runs on the profile without a claim. One whose owner was killed soon exits. */
  private Optional<ProcessHandle> browser() {
    try {
      String lock = Files.readSymbolicLink(folder.resolve("SingletonLock")).toString();
      return process(lock.substring(lock.lastIndexOf('-') + 1))
          .filter(process -> process.info().command().orElse("").matches("(?i).*(chrom|edge).*"))
          .filter(process -> !Processes.awaitExit(process, ORPHAN_PATIENCE));
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  private static Optional<ProcessHandle> process(String id) {
    return id.matches("\\d{1,18}") ? ProcessHandle.of(Long.parseLong(id)) : Optional.empty();
  }

  /** An id alone may since have gone to another process. */
  private static String identity(ProcessHandle process) {
    return process.pid()
        + " "
        + process.info().startInstant().map(start -> start.toString()).orElse("");
  }

  private static BrowserException inUse(String name, ProcessHandle owner) {
    return new BrowserException(
        Reason.BROWSER_ERROR,
        "The profile \"%s\" is in use by process %d (%s)."
            .formatted(
                name,
                owner.pid(),
                owner.equals(ProcessHandle.current())
                    ? "this one"
                    : owner.info().command().orElse("unknown program")),
        "End that process, or use another profile.");
  }

  /** Gives up the claim. The profile stays. */
  @Override
  public void close() {
    Folders.delete(claim);
  }
}
