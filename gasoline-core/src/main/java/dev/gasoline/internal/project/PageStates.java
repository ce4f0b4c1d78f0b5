package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.PageState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * Saved page states, one file each in {@code .gasoline/states}. They may hold a login, so the
 * folder is private to the user and ignored by git.
 */
public final class PageStates {
  private static final int FORMAT = 1;
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_STATES = 100;

  private final NamedFiles files;

  /** The states of the project in this folder. Nothing is created until one is saved. */
  public PageStates(Path project) {
    files = new NamedFiles(project.resolve(".gasoline").resolve("states"), "state");
  }

  /**
   * Checks that a state could be saved under this name.
   *
   * @throws ProjectFileException if there are too many, or the file there is damaged or too new
   */
  public void requireRoomFor(String name) {
    if (Files.exists(files.of(name))) {
      load(name);
    } else if (names().size() >= MAX_STATES) {
      throw new ProjectFileException(
          "There are " + MAX_STATES + " saved states. Delete one first.");
    }
  }

  /** Writes a state over any of the same name. */
  public void save(String name, PageState state) {
    requireRoomFor(name);
    ObjectNode content = Json.object().put("format", FORMAT);
    content.setAll((ObjectNode) Json.tree(sorted(state)));
    String text = Json.pretty(content);
    if (text.getBytes(UTF_8).length > MAX_MEGABYTES << 20) {
      throw new ProjectFileException("The page's state is larger than " + MAX_MEGABYTES + " MB.");
    }
    Path file = files.of(name);
    try {
      makePrivate(Files.createDirectories(files.folder()));
      AtomicFile.write(file, text);
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be written: " + e, e);
    }
  }

  /** Whether a state has this name. */
  public boolean has(String name) {
    return Files.exists(files.of(name));
  }

  /**
   * Reads a state.
   *
   * @throws ProjectFileException if its file is missing, damaged or too new
   */
  public PageState load(String name) {
    return read(files.of(name));
  }

  PageState read(Path file) {
    return files.bind(file, files.content(file, FORMAT, MAX_MEGABYTES), PageState.class);
  }

  /** Deletes a state, if there is one. */
  public void delete(String name) {
    try {
      Files.deleteIfExists(files.of(name));
    } catch (IOException e) {
      throw new ProjectFileException(files.of(name) + " could not be deleted: " + e, e);
    }
  }

  /** The names of the saved states, sorted. */
  public List<String> names() {
    return files.names();
  }

  private static void makePrivate(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    AtomicFile.write(folder.resolve(".gitignore"), "*\n");
  }

  private static PageState sorted(PageState state) {
    return new PageState(
        state.url(),
        state.cookies().stream().sorted(Comparator.comparing(PageState.Cookie::name)).toList(),
        new TreeMap<>(state.localStorage()),
        new TreeMap<>(state.sessionStorage()),
        state.fields(),
        state.scrollX(),
        state.scrollY());
  }
}
