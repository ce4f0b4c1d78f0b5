package dev.gasoline.patrol.internal.app;

import dev.gasoline.internal.sourcemap.SourceMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the places in a build's scripts that a failure's text names into places in the Dart
 * sources. A test hands its stack over as text, so capture never sees it. Thread-safe.
 */
final class StackMapper {
  private final Pattern place;
  private final Function<String, Optional<Path>> files;
  private final Map<Path, Optional<SourceMap>> maps = new ConcurrentHashMap<>();

  /** For a build that is served at this URL, and whose files are found by their relative names. */
  StackMapper(String url, Function<String, Optional<Path>> files) {
    this.files = files;
    // A browser writes "URL/main.dart.js:12:3", and Dart's stack_trace "main.dart.js 12:3".
    place =
        Pattern.compile(
            "(?<![^\\s(@])(?:%s)?([\\w./-]{1,200}\\.js)[: ](\\d{1,9}):(\\d{1,9})"
                .formatted(Pattern.quote(url)));
  }

  /** A place that no source map covers stays as it is. */
  String map(String text) {
    return place
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(source(found).orElse(found.group())));
  }

  private Optional<String> source(MatchResult found) {
    return files
        .apply(found.group(1) + ".map")
        .flatMap(file -> maps.computeIfAbsent(file, StackMapper::read))
        .flatMap(
            map -> map.lookup(Integer.parseInt(found.group(2)), Integer.parseInt(found.group(3))))
        // The compiler names each source relative to a build folder of its own.
        .map(
            at ->
                at.source().replaceFirst("^(\\.\\./)++", "") + ":" + at.line() + ":" + at.column());
  }

  private static Optional<SourceMap> read(Path file) {
    try {
      return Optional.of(SourceMap.parse(Files.readString(file)));
    } catch (IOException | IllegalArgumentException unusable) {
      return Optional.empty();
    }
  }
}
