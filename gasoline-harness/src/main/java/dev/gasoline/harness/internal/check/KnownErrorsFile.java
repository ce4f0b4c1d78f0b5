package dev.gasoline.harness.internal.check;

import dev.gasoline.harness.internal.system.TextFiles;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The committed list of errors that fail no test: sorted lines, each of which stands alone. */
record KnownErrorsFile(Path path) {
  private static final int MAX_MEGABYTES = 16;
  private static final String HEADER =
      "# Browser errors that fail no test. Record them anew with -Dgasoline.record=true.";

  /** None if there is no file. */
  Set<KnownError> read() {
    return entries().keySet();
  }

  /** Each entry with the comments above it. */
  private SortedMap<KnownError, List<String>> entries() {
    SortedMap<KnownError, List<String>> entries = new TreeMap<>();
    List<String> comments = new ArrayList<>();
    int number = 0;
    for (String line : text().lines().toList()) {
      number++;
      if (!KnownError.isRemark(line)) {
        int at = number;
        entries
            .computeIfAbsent(
                KnownError.parse(line).orElseThrow(() -> malformed(at, line)),
                first -> new ArrayList<>())
            .addAll(comments);
        comments.clear();
      } else if (line.contains("#") && !line.contains(HEADER)) {
        comments.add(line.substring(line.indexOf('#')).strip());
      }
    }
    return entries;
  }

  private RuntimeException malformed(int number, String line) {
    return refusal(
        "has \"%s\" in line %d. %s"
            .formatted(
                Terminal.safe(Text.clip(line, 80)),
                number,
                line.matches("([<=>|])\\1{6}.*")
                    ? "That is left from a merge: delete the markers, and keep the lines of both sides."
                    : "Write it like \"com.acme.CartTest#applies: request GET /api/cart 500\", or delete it."));
  }

  private String text() {
    try {
      return TextFiles.read(path, MAX_MEGABYTES, this::refusal);
    } catch (NoSuchFileException none) {
      return "";
    } catch (IOException e) {
      throw refusal("could not be read: " + e);
    }
  }

  /** Changes the file as it is now, so that threads and forks may do so at the same time. */
  void update(Set<KnownError> added, Set<KnownError> removed) {
    // A process may hold a file's lock only once.
    synchronized (KnownErrorsFile.class) {
      try (FileChannel lock =
          FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        var unused = lock.lock();
        SortedMap<KnownError, List<String>> entries = entries();
        boolean changed = entries.keySet().removeAll(removed);
        for (KnownError entry : added) {
          changed |= entries.putIfAbsent(entry, List.of()) == null;
        }
        if (changed) {
          StringBuilder text = new StringBuilder(HEADER).append('\n');
          entries.forEach(
              (entry, comments) -> {
                comments.stream().distinct().forEach(comment -> text.append(comment).append('\n'));
                text.append(entry).append('\n');
              });
          AtomicFile.write(path, text.toString());
        }
      } catch (IOException e) {
        throw refusal("could not be written: " + e);
      }
    }
  }

  /** Away from the project, where it would be committed. */
  private Path lockFile() {
    String name = System.getProperty("user.name") + " " + path.toAbsolutePath().normalize();
    return Path.of(System.getProperty("java.io.tmpdir"), "gasoline-" + Text.hash(name) + ".lock");
  }

  private RuntimeException refusal(String fault) {
    return new IllegalStateException(path + " " + fault);
  }
}
