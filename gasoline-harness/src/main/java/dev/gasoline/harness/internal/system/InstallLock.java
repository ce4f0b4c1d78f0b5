package dev.gasoline.harness.internal.system;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/** Keeps parallel test runs from installing a browser twice, or using one that is half there. */
public final class InstallLock {
  private InstallLock() {}

  /** Where the folder cannot be written to, the work is done without the lock. */
  public static <T> T holding(Path folder, Supplier<T> work) {
    Path file = folder.resolve("install.lock").toAbsolutePath();
    // A file lock belongs to the whole JVM, so its threads take turns on the file's name.
    synchronized (file.toString().intern()) {
      try {
        Files.createDirectories(folder);
        try (FileChannel channel =
            FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          channel.lock();
          return work.get();
        }
      } catch (IOException noLock) {
        return work.get();
      }
    }
  }
}
