package dev.gasoline.internal.project;

import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that a flow may upload. A pull request can change a flow and the server that gets the
 * file, so only a project's ordinary files will do.
 */
public final class UploadPaths {
  private static final int MAX_FOLDERS = 5000;

  /** Folders that a fresh checkout does not have, or that are hidden. */
  private static final Pattern BUILT = Pattern.compile("target|build|node_modules|\\..*");

  private UploadPaths() {}

  /** The file at this path, unless there is none or a link leads out of the ordinary files. */
  public static Optional<Path> find(Path project, String path) {
    try {
      Path file = project.resolve(path).toRealPath();
      String real = project.toRealPath().relativize(file).toString().replace('\\', '/');
      return Optional.of(file).filter(found -> isOrdinary(real) && Files.isRegularFile(found));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /**
   * Where the project has a file that a page knows by its name alone. Without one, it is where to
   * put it.
   */
  public static String pathOf(Path project, String name) {
    Deque<Path> folders = new ArrayDeque<>(List.of(project));
    for (int seen = 0; seen < MAX_FOLDERS && !folders.isEmpty(); seen++) {
      try (Stream<Path> listed = Files.list(folders.remove())) {
        for (Path entry : listed.sorted().toList()) {
          String path = project.relativize(entry).toString().replace('\\', '/');
          String last = entry.getFileName().toString();
          if (last.equals(name) && find(project, path).isPresent()) {
            return path;
          } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
              && !BUILT.matcher(last).matches()) {
            folders.add(entry);
          }
        }
      } catch (IOException unreadable) {
        // The file may be in another folder.
      }
    }
    return ".gasoline/journeys/files/" + name.replaceAll("^\\.|[:/\\\\]", "_");
  }

  static String checked(String given) {
    String path = given.strip().replace('\\', '/').replaceFirst("^\\./", "");
    if (!isOrdinary(path)) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(given, 100)
              + "\" cannot be uploaded. Give a path inside the project, like src/test/resources/photo.png, with no hidden file or folder in it.");
    }
    return path;
  }

  private static boolean isOrdinary(String path) {
    return path.replaceFirst("^\\.gasoline/journeys/", "")
        .matches("(?!.*/\\.)[^./:\\p{Cntrl}][^:\\p{Cntrl}]{0,499}");
  }
}
