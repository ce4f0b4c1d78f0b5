package dev.gasoline.internal.report.source;

import dev.gasoline.internal.keys.Urls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the names that bundlers give to files in source maps. */
public final class SourcePath {
  /** A scheme with its host or webpack namespace, or a Windows drive. */
  private static final Pattern PREFIX = Pattern.compile("(?i)^[a-z][a-z0-9+.-]*:(//[^/]*)?");

  private SourcePath() {}

  /**
   * The folders and file name that a source's name ends with: {@code webpack://shop/./src/a.js?1f}
   * gives {@code src} and {@code a.js}. None of them is empty, "." or "..".
   */
  public static List<String> segments(String source) {
    String path = PREFIX.matcher(source.replace('\\', '/')).replaceFirst("").split("\\?", 2)[0];
    Deque<String> segments = new ArrayDeque<>();
    for (String segment : Urls.decodePath(path).split("/", -1)) {
      if (segment.equals("..")) {
        segments.pollLast();
      } else if (!segment.isEmpty() && !segment.equals(".")) {
        segments.add(segment);
      }
    }
    return List.copyOf(segments);
  }
}
