package dev.gasoline.internal.project;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.keys.Urls;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a browser holds of a login. It is not redacted.
 *
 * @param cookies each for its own domain
 * @param localStorage by origin, then by key
 * @param sessionStorage by origin, then by key
 */
public record StorageState(
    List<PageState.Cookie> cookies,
    Map<String, Map<String, String>> localStorage,
    Map<String, Map<String, String>> sessionStorage) {

  private static final int MAX_MEGABYTES = 16;

  /** A fresh browser's. */
  public static final StorageState EMPTY = new StorageState(List.of(), Map.of(), Map.of());

  /**
   * Reads a state that {@code interact} saved under this name, or the file at this path: such a
   * state's, or a storage state of Playwright's.
   *
   * @throws ProjectFileException if there is none, or it is damaged
   */
  public static StorageState read(Path project, String nameOrPath) {
    PageStates saved = new PageStates(project);
    if (saved.names().stream().anyMatch(nameOrPath::equalsIgnoreCase)) {
      return of(saved.load(nameOrPath));
    }
    Path file = project.resolve(nameOrPath);
    if (!Files.isRegularFile(file)) {
      throw new ProjectFileException(
          "There is no saved state and no file \""
              + Text.clip(nameOrPath.replaceFirst("(?s)\\{.*", "{…"), 200)
              + "\"."
              + (saved.names().isEmpty()
                  ? ""
                  : " The saved states are: " + String.join(", ", saved.names()) + "."));
    }
    JsonNode content = contentOf(file);
    if (content.has("format")) {
      return of(saved.read(file));
    } else if (!content.path("cookies").isArray() && !content.path("origins").isArray()) {
      throw new ProjectFileException(
          file + " is not a storage state: it has no list of \"cookies\" or \"origins\".");
    }
    requireWholeCookies(file, content.path("cookies"));
    Map<String, Map<String, String>> local = new HashMap<>();
    for (JsonNode origin : content.path("origins")) {
      Map<String, String> items = new HashMap<>();
      origin
          .path("localStorage")
          .forEach(item -> items.put(item.path("name").asText(), item.path("value").asText()));
      local.put(Urls.origin(origin.path("origin").asText()), items);
    }
    return new StorageState(cookiesIn(content.path("cookies")), local, Map.of());
  }

  /** The file that {@link #read} reads, as a path from the project's folder. */
  public static String pathOf(Path project, String nameOrPath) {
    return new PageStates(project)
        .names().stream()
            .filter(nameOrPath::equalsIgnoreCase)
            .findFirst()
            .map(name -> ".gasoline/states/" + name + ".json")
            .orElse(nameOrPath);
  }

  /** Reads cookies as Playwright and the DevTools protocol both write them. */
  public static List<PageState.Cookie> cookiesIn(JsonNode list) {
    return list.valueStream()
        .map(
            cookie ->
                new PageState.Cookie(
                    cookie.path("name").asText().strip(),
                    cookie.path("value").asText(),
                    cookie.path("domain").asText(),
                    cookie.path("path").asText("/"),
                    cookie.path("expires").asLong(-1),
                    cookie.path("httpOnly").asBoolean(),
                    cookie.path("secure").asBoolean(),
                    cookie.path("sameSite").textValue()))
        .toList();
  }

  /** Every stored value, any of which may be a secret. */
  public Stream<String> values() {
    return Stream.concat(
        cookies.stream().map(PageState.Cookie::value),
        Stream.concat(localStorage.values().stream(), sessionStorage.values().stream())
            .flatMap(items -> items.values().stream()));
  }

  @Override
  public String toString() {
    return "StorageState[" + Text.count(cookies.size(), "cookie") + "]";
  }

  private static StorageState of(PageState page) {
    String origin = Urls.origin(page.url());
    return new StorageState(
        page.cookies(), Map.of(origin, page.localStorage()), Map.of(origin, page.sessionStorage()));
  }

  private static void requireWholeCookies(Path file, JsonNode cookies) {
    for (int i = 0; i < cookies.size(); i++) {
      for (String key : List.of("name", "value", "domain")) {
        JsonNode field = cookies.path(i).path(key);
        if (!field.isValueNode() || field.isNull()) {
          throw new ProjectFileException(
              file + ": cookies[" + i + "] has no \"" + key + "\". Save the state again.");
        }
      }
    }
  }

  /** The parser's own message may quote a secret. */
  private static JsonNode contentOf(Path file) {
    try {
      return JsonFile.read(file, MAX_MEGABYTES);
    } catch (ProjectFileException e) {
      throw e.getCause() instanceof JsonProcessingException
          ? new ProjectFileException(file + " is not valid JSON. Save the state again.")
          : e;
    }
  }
}
