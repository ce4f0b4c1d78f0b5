package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that a page had the browser download.
 *
 * @param name the name that the page or the server proposed
 * @param url where it came from
 * @param path the absolute path of the saved file; absent if it was not saved
 * @param size its bytes
 * @param pending whether it is still loading
 * @param error why it was not saved
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Download(
    String name,
    String url,
    @Nullable String path,
    long size,
    @JsonInclude(NON_DEFAULT) boolean pending,
    @Nullable String error) {

  /**
   * The saved file.
   *
   * @throws IllegalStateException if it was not saved
   */
  public Path file() {
    if (path == null) {
      throw new IllegalStateException("The download \"" + name + "\" was not saved. " + error);
    }
    return Path.of(path);
  }
}
