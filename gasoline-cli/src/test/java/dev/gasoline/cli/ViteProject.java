package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.AtomicFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A copy of the React app in {@code vite-app}, which a Vite dev server serves on loopback. */
final class ViteProject implements AutoCloseable {
  private static final Path APP = Path.of("src/test/resources/dev/gasoline/cli/vite-app");
  private static final Path REPOSITORY = Path.of("..").toAbsolutePath().normalize();
  private static final Path INSTALLED = REPOSITORY.resolve("node_modules");
  private static final String PLUGINS = "@vitejs";
  private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/");

  private final Path folder;
  private final Process server;

  ViteProject(Path folder) throws IOException {
    this.folder = folder;
    assertThat(INSTALLED.resolve("vite")).as("what bin/test installs").exists();
    copy(APP, folder);
    Path packages = Files.createDirectory(folder.resolve("node_modules"));
    // The page's packages are copied, so that their source maps name them as in a real project.
    for (String name : List.of("react", "react-dom", "scheduler")) {
      copy(INSTALLED.resolve(name), Files.createDirectory(packages.resolve(name)));
    }
    Files.createSymbolicLink(packages.resolve(PLUGINS), INSTALLED.resolve(PLUGINS));
    String node = REPOSITORY.resolve("target/npm/node/node").toString();
    ProcessBuilder vite =
        new ProcessBuilder(node, INSTALLED + "/vite/bin/vite.js", "--port", "0")
            .directory(folder.toFile())
            .redirectErrorStream(true);
    vite.environment().put("NO_COLOR", "1");
    server = vite.start();
  }

  /** Waits until the server listens, and gives its URL. */
  String awaitUrl() throws IOException {
    BufferedReader output =
        new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8));
    StringBuilder said = new StringBuilder();
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      Matcher address = ADDRESS.matcher(line);
      if (address.find()) {
        return address.group();
      }
      said.append('\n').append(line);
    }
    throw new AssertionError("Vite ended before it listened:" + said);
  }

  /** Changes a file in one step, as an editor does, so that the server never reads half of it. */
  void edit(String file, String old, String replacement) throws IOException {
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(old);
    AtomicFile.write(folder.resolve(file), text.replace(old, replacement));
  }

  @Override
  public void close() throws IOException, InterruptedException {
    server.destroyForcibly().waitFor();
    Files.delete(folder.resolve("node_modules").resolve(PLUGINS));
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
  }
}
