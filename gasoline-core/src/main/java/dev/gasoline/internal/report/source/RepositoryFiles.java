package dev.gasoline.internal.report.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of a repository that source maps name. A name is only ever compared with what a
 * walk of the repository found, so no name can lead outside it.
 */
public final class RepositoryFiles {
  private static final int MAX_ENTRIES = 100_000;
  private static final String DEPENDENCIES = "node_modules";
  private static final Set<String> SKIPPED = Set.of(DEPENDENCIES, "target", ".git");
  private static final List<String> ANCHORS =
      List.of("gasoline.json", "package.json", "pom.xml", "README.md");

  private final Path root;
  private final int maxEntries;
  private @Nullable Map<String, List<List<String>>> pathsByFileName;

  /** The files below this folder, which need not exist. */
  public RepositoryFiles(Path root) {
    this(root, MAX_ENTRIES);
  }

  RepositoryFiles(Path root, int maxEntries) {
    this.root = root;
    this.maxEntries = maxEntries;
  }

  /** The file that stands in for a source that cannot be found. */
  public String anchor() {
    return ANCHORS.stream()
        .filter(name -> Files.isRegularFile(root.resolve(name), LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElse(ANCHORS.get(0));
  }

  /**
   * The relative path of the file that shares the longest suffix with a source's name. A wrong file
   * is worse than none, so a tie finds nothing, and neither does the same name in another folder.
   */
  public Optional<String> find(String source) {
    List<String> wanted = SourcePath.segments(source);
    if (wanted.isEmpty() || wanted.contains(DEPENDENCIES)) {
      return Optional.empty();
    }
    List<List<String>> namesakes = index().getOrDefault(wanted.get(wanted.size() - 1), List.of());
    int longest = namesakes.stream().mapToInt(path -> sharedSuffix(path, wanted)).max().orElse(0);
    if (longest < Math.min(2, wanted.size())) {
      return Optional.empty();
    }
    List<List<String>> best =
        namesakes.stream().filter(path -> sharedSuffix(path, wanted) == longest).toList();
    return best.stream()
        .filter(path -> best.size() == 1 || path.size() == longest)
        .findFirst()
        .map(path -> String.join("/", path));
  }

  private static int sharedSuffix(List<String> a, List<String> b) {
    int shared = 0;
    while (shared < Math.min(a.size(), b.size())
        && a.get(a.size() - 1 - shared).equals(b.get(b.size() - 1 - shared))) {
      shared++;
    }
    return shared;
  }

  private Map<String, List<List<String>>> index() {
    if (pathsByFileName == null) {
      pathsByFileName = walk();
    }
    return pathsByFileName;
  }

  /** Breadth first, so that the bound costs the deepest files. Links are not followed. */
  private Map<String, List<List<String>>> walk() {
    Map<String, List<List<String>>> found = new HashMap<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(root.toAbsolutePath()));
    int remaining = maxEntries;
    while (!folders.isEmpty() && remaining > 0) {
      for (Path entry : list(folders.remove(), remaining)) {
        remaining--;
        String name = entry.getFileName().toString();
        if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
          found.computeIfAbsent(name, key -> new ArrayList<>()).add(relative(entry));
        } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && !SKIPPED.contains(name)) {
          folders.add(entry);
        }
      }
    }
    return found;
  }

  private List<String> relative(Path file) {
    return IntStream.range(root.toAbsolutePath().getNameCount(), file.getNameCount())
        .mapToObj(i -> file.getName(i).toString())
        .toList();
  }

  private static List<Path> list(Path folder, int limit) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.limit(limit).toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }
}
