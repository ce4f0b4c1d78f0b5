package dev.gasoline.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes a file so that a reader finds either the old content or the new, never a part. */
public final class AtomicFile {
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private AtomicFile() {}

  /** Writes UTF-8 text, creating the folders on the way. */
  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  /** Writes bytes, creating the folders on the way. */
  public static void write(Path file, byte[] content) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    Files.createDirectories(folder);
    String prefix = "." + file.getFileName() + ".";
    Path draft = folder.resolve(prefix + UUID.randomUUID() + ".tmp");
    deleteAbandoned(folder, Pattern.compile(Pattern.quote(prefix) + "[0-9a-f-]{36}\\.tmp"));
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** What a writer that was killed has left. A newer draft may be another process's. */
  private static void deleteAbandoned(Path folder, Pattern drafts) {
    long cutOff = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    File[] found = folder.toFile().listFiles((in, name) -> drafts.matcher(name).matches());
    for (File draft : found == null ? new File[0] : found) {
      if (draft.lastModified() < cutOff) {
        var unused = draft.delete();
      }
    }
  }
}
