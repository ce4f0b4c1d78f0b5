package dev.gasoline.preview.internal.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.Threads;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/** Reads from GitHub's API through the {@code gh} command, which knows the repository and token. */
final class Gh {
  static final Comparator<JsonNode> BY_AGE =
      Comparator.<JsonNode, String>comparing(item -> item.path("created_at").asText())
          .thenComparingLong(item -> item.path("id").asLong());

  private static final int PAGE_SIZE = 100;
  private static final int MAX_PAGES = 5;
  private static final int DEADLINE_SECONDS = 30;
  private static final int MAX_BYTES = 16 << 20;
  private static final Pattern PASSING =
      Pattern.compile(
          "(?i)HTTP (5\\d\\d|429)|rate limit|timeout|error connecting|connection reset");

  private final String program;
  private final Path folder;

  Gh(String program, Path folder) {
    this.program = program;
    this.folder = folder;
  }

  /** GETs a path under the repository. */
  JsonNode get(String path) {
    Process process = start(path);
    try {
      process.getOutputStream().close();
      CompletableFuture<String> errors = read(process.getErrorStream());
      String output = read(process.getInputStream()).get(DEADLINE_SECONDS, TimeUnit.SECONDS);
      if (process.onExit().get(DEADLINE_SECONDS, TimeUnit.SECONDS).exitValue() != 0) {
        throw failure(path, errors.get(DEADLINE_SECONDS, TimeUnit.SECONDS));
      }
      JsonNode reply = Json.parseOrMissing(output);
      if (!reply.isContainerNode()) {
        throw failure(path, "the answer is not JSON");
      }
      return reply;
    } catch (TimeoutException e) {
      throw failure(path, "timeout after " + DEADLINE_SECONDS + " seconds");
    } catch (IOException | ExecutionException e) {
      throw failure(path, String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable(Verdict.PARTIAL, "The check was interrupted.");
    } finally {
      process.destroyForcibly();
    }
  }

  /**
   * GETs the pages of a list, and returns its items with the oldest first.
   *
   * @param query a path that ends in "?" or "&"
   * @param pointer where each page holds its items, as a JSON pointer
   */
  List<JsonNode> list(String query, String pointer) {
    List<JsonNode> items = new ArrayList<>();
    for (int page = 1; page <= MAX_PAGES && items.size() == (page - 1) * PAGE_SIZE; page++) {
      get(query + "per_page=" + PAGE_SIZE + "&page=" + page).at(pointer).forEach(items::add);
    }
    items.sort(BY_AGE);
    return items;
  }

  private Process start(String path) {
    try {
      return new ProcessBuilder(List.of(program, "api", "repos/{owner}/{repo}/" + path))
          .directory(folder.toAbsolutePath().toFile())
          .start();
    } catch (IOException e) {
      throw new Unavailable(
          Verdict.NOT_READY,
          "gh could not be started. Install GitHub's command line tool, or give --url-template or --preview.");
    }
  }

  private static CompletableFuture<String> read(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> {
          try (stream) {
            return new String(stream.readNBytes(MAX_BYTES), UTF_8);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        task -> Threads.start("gasoline-gh", task));
  }

  private static Unavailable failure(String path, String reason) {
    String message =
        "gh could not read "
            + path.replaceFirst("\\?.*", "")
            + " ("
            + Text.clip(Text.firstLine(reason.strip()), 300)
            + ").";
    return PASSING.matcher(reason).find()
        ? Unavailable.notYet(message)
        : new Unavailable(
            Verdict.NOT_READY,
            message
                + " Check the number, the repository (GH_REPO), and that GH_TOKEN may read contents, pull requests, deployments, statuses and checks.");
  }
}
