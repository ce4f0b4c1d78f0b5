package dev.gasoline.cli.extension;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.sync.ExtensionScripts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes the extension out as a folder that a browser can load. */
public final class ExtensionFiles {
  private static final String MANIFEST = "manifest.json";
  private static final String PACKED = "/dev/gasoline/extension/";

  private ExtensionFiles() {}

  /** Whether unpacking would overwrite nothing but an earlier copy of the extension. */
  public static boolean mayUnpackTo(Path folder) {
    if (!Files.isDirectory(folder)) {
      return !Files.exists(folder);
    }
    try (Stream<Path> files = Files.list(folder)) {
      Path present = folder.resolve(MANIFEST);
      return Files.isRegularFile(present)
          ? Files.readString(present, ISO_8859_1).contains(manifest().path("key").asText())
          : files.allMatch(file -> String.valueOf(file.getFileName()).startsWith("."));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the files, with this build's version and scripts, over any earlier copy. */
  public static void unpack(Path folder) {
    String version = Resources.version();
    // A browser takes only numbers as the version.
    ObjectNode manifest =
        manifest()
            .put("version", version.replaceFirst("[^0-9.].*", ""))
            .put("version_name", version);
    try {
      // It comes first, so that a copy that was cut short is known as ours.
      AtomicFile.write(folder.resolve(MANIFEST), Json.pretty(manifest));
      AtomicFile.write(folder.resolve("scripts.json"), ExtensionScripts.json().toString());
      URL packed = requireNonNull(ExtensionFiles.class.getResource(PACKED + MANIFEST));
      if (packed.openConnection() instanceof JarURLConnection jar) {
        try (FileSystem files = FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))) {
          copy(files.getPath(PACKED), folder);
        }
      } else {
        copy(requireNonNull(Path.of(packed.toURI()).getParent()), folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.list(from)) {
      for (Path file : files.filter(each -> !each.endsWith(MANIFEST)).toList()) {
        Files.write(to.resolve(String.valueOf(file.getFileName())), Files.readAllBytes(file));
      }
    }
  }

  private static ObjectNode manifest() {
    return (ObjectNode)
        Json.parseOrMissing(Resources.text(ExtensionFiles.class, PACKED + MANIFEST));
  }
}
