package dev.gasoline.patrol.internal.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A folder that holds a web build. */
public record BuiltApp(Path folder, int port) implements App {
  public BuiltApp {
    if (!Files.isRegularFile(folder.resolve("index.html"))) {
      throw new IllegalArgumentException(
          "\"%s\" %s. Give the folder of a web build, such as build/web."
              .formatted(
                  folder, Files.isDirectory(folder) ? "has no index.html" : "is not a folder"));
    }
    StaticServer.checkPort(port);
  }

  @Override
  public String name() {
    return folder.toString();
  }

  @Override
  public Served open(Consumer<String> progress) {
    Served server = StaticServer.start(folder, port);
    progress.accept("Serving " + folder + " at " + server.url());
    return server;
  }
}
