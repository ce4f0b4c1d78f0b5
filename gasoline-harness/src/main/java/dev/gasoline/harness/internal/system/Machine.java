package dev.gasoline.harness.internal.system;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What finding a browser depends on, as a value.
 *
 * @param root the folder under which the system's own folders, such as {@code opt}, lie
 */
public record Machine(
    Os os, Map<String, String> variables, Path home, Path root, boolean superuser) {

  /** The families of systems that keep browsers and caches in different places. */
  public enum Os {
    LINUX,
    MAC,
    WINDOWS
  }

  /** The machine that this JVM runs on. */
  public static Machine current() {
    String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    Os os = name.startsWith("windows") ? Os.WINDOWS : name.startsWith("mac") ? Os.MAC : Os.LINUX;
    Map<String, String> variables =
        os == Os.WINDOWS ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
    variables.putAll(System.getenv());
    // A container's user often has no account, and then user.home is "?".
    String home = variables.getOrDefault("HOME", "");
    return new Machine(
        os,
        Collections.unmodifiableMap(variables),
        Path.of(os == Os.WINDOWS || home.isBlank() ? System.getProperty("user.home") : home),
        Path.of("/"),
        System.getProperty("user.name").equals("root"));
  }

  /** Whether there is a screen to show a window on. */
  public boolean hasDisplay() {
    return os == Os.LINUX
        ? variable("DISPLAY").or(() -> variable("WAYLAND_DISPLAY")).isPresent()
        : variable("SSH_CONNECTION").isEmpty();
  }

  /** An environment variable, unless it is unset or blank. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
  }

  /** Whether a variable is set to anything but "0" or "false". */
  public boolean flag(String name) {
    return variable(name).filter(v -> !v.equals("0") && !v.equalsIgnoreCase("false")).isPresent();
  }

  /** Gasoline's own cache. */
  public Path cache() {
    return variable("GASOLINE_CACHE").map(Path::of).orElse(userCache().resolve("gasoline"));
  }

  /** The folder where this user's programs keep their caches. */
  public Path userCache() {
    return switch (os) {
      case LINUX -> variable("XDG_CACHE_HOME").map(Path::of).orElse(home.resolve(".cache"));
      case MAC -> home.resolve("Library/Caches");
      case WINDOWS -> variable("LOCALAPPDATA").map(Path::of).orElse(home.resolve("AppData/Local"));
    };
  }

  /** How Flutter is called here, such as {@code fvm flutter}. */
  public String flutterCommand() {
    return variable("PATROL_FLUTTER_COMMAND").orElse(os == Os.WINDOWS ? "flutter.bat" : "flutter");
  }

  /** The folder where this user's programs keep what must last. */
  public Path userData() {
    return switch (os) {
      case LINUX -> variable("XDG_DATA_HOME").map(Path::of).orElse(home.resolve(".local/share"));
      case MAC -> home.resolve("Library/Application Support");
      case WINDOWS -> userCache();
    };
  }

  /** The first program of this name on the PATH. Relative entries are passed over. */
  public Optional<Path> onPath(String name) {
    String file = os == Os.WINDOWS && !name.matches(".*\\.(exe|bat)") ? name + ".exe" : name;
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(variable("PATH").orElse(""))
        .flatMap(folder -> path(folder, file).stream())
        .filter(path -> path.isAbsolute() && isProgram(path))
        .findFirst();
  }

  public static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }

  private static Optional<Path> path(String folder, String file) {
    try {
      return Optional.of(Path.of(folder, file));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
