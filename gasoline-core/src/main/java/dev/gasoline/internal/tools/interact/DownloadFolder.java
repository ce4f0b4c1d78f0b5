package dev.gasoline.internal.tools.interact;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.DownloadState;
import dev.gasoline.internal.project.OutputFolder;
import dev.gasoline.results.Download;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Moves downloads into the project's output folder, under names that replace no file. */
record DownloadFolder(Path project, UnaryOperator<String> redact) {
  /** In characters, so that a name fits the 255 bytes of common file systems. */
  private static final int MAX_STEM = 50;

  private static final int MAX_TEXT = 300;

  Download keep(DownloadState download) {
    String name = Text.clip(redact.apply(download.name()), MAX_TEXT);
    // A data URL is the file itself.
    String url =
        download.url().startsWith("data:")
            ? "data:"
            : Text.clip(redact.apply(download.url()), MAX_TEXT);
    if (download instanceof DownloadState.NotSaved missing) {
      return new Download(name, url, null, 0, false, missing.reason());
    } else if (download instanceof DownloadState.Pending) {
      return new Download(
          name, url, null, 0, true, "It is still loading. Call wait_for with download.");
    }
    try {
      Path file = move(((DownloadState.Saved) download).file(), name);
      return new Download(name, url, file.toString(), Files.size(file), false, null);
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      return new Download(
          name, url, null, 0, false, "It could not be moved into the project: " + e + ".");
    }
  }

  private Path move(Path temporary, String name) throws IOException {
    Path folder = OutputFolder.create(project, "downloads");
    String plain = name.replaceAll("[^\\p{L}\\p{N} ()._+-]", "_").replaceAll("^[. -]+", "");
    String ending = plain.replaceFirst("^.*?((?:\\.tar)?\\.\\w{1,10})?$", "$1");
    String stem = plain.substring(0, Math.min(plain.length() - ending.length(), MAX_STEM));
    for (int copy = 1; ; copy++) {
      String next = (stem.isEmpty() ? "download" : stem) + (copy == 1 ? "" : "-" + copy) + ending;
      try {
        return Files.move(temporary, Files.createFile(folder.resolve(next)), REPLACE_EXISTING);
      } catch (FileAlreadyExistsException taken) {
        // The next number is tried.
      }
    }
  }
}
