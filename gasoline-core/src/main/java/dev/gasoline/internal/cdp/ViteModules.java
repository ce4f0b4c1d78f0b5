package dev.gasoline.internal.cdp;

import dev.gasoline.internal.keys.Urls;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that one document has asked a Vite dev server for, by their paths in the project. */
final class ViteModules {
  /** The script that Vite adds to each page, under the project's base URL. */
  static final String CLIENT = "@vite/client";

  private static final String OUTSIDE_PROJECT = "@fs/";
  private static final int MAX_FILES = 10_000;

  /** The latest request for a file. */
  record Load(String file, String url, String requestId, long time) {}

  private final String base;
  private final Map<String, Load> loads = new HashMap<>();

  ViteModules(String clientUrl) {
    base = clientUrl.substring(0, clientUrl.length() - CLIENT.length());
  }

  /** The file at a URL, if the dev server serves it. */
  Optional<String> fileAt(String url) {
    return url.startsWith(base)
        ? Optional.of(fileNamed(Urls.decodePath(url.substring(base.length() - 1))))
        : Optional.empty();
  }

  /** The file of a module that Vite calls {@code /src/App.vue?vue}, for example. */
  static String fileNamed(String module) {
    String path = module.split("\\?", 2)[0].replaceFirst("^/", "");
    return path.startsWith(OUTSIDE_PROJECT) ? path.substring(OUTSIDE_PROJECT.length() - 1) : path;
  }

  void add(Load load) {
    if (loads.size() < MAX_FILES || loads.containsKey(load.file())) {
      loads.put(load.file(), load);
    }
  }

  Optional<Load> latest(String file) {
    return Optional.ofNullable(loads.get(file));
  }

  /**
   * The project's folder on the server, with its last slash, judged by the path of a file in it.
   * Vite never names the folder, but the path goes on with a file or a folder that the page knows.
   */
  Optional<String> rootOf(String absolutePath) {
    return loads.keySet().stream()
        .filter(file -> !file.startsWith("/"))
        .flatMap(file -> Stream.of(file, file.substring(0, file.lastIndexOf('/') + 1)))
        .filter(known -> !known.isEmpty() && absolutePath.contains("/" + known))
        .max(Comparator.comparingInt(String::length))
        .map(known -> absolutePath.substring(0, absolutePath.lastIndexOf("/" + known) + 1));
  }
}
