package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An app under test, as its {@code app.json} declares it.
 *
 * @param credit who made it, its version and its licence
 * @param server what answers besides the files
 * @param releases the packages of a full application
 * @param login the steps that sign in, as {@link Login} takes them
 * @param start the path that the check is given
 * @param mounts path prefixes, each with a package and a folder in it
 * @param inline paths with the text or JSON that they answer
 * @param edits made on both sides of every case
 * @param own a pattern for the paths that hold the app's own scripts
 * @param noise a pattern for what comes and goes by itself, and so is never due to a case
 * @param mutants how many mechanical faults to plant
 */
record App(
    String credit,
    Server server,
    @Nullable Releases releases,
    List<Map<String, String>> login,
    String start,
    Map<String, String> mounts,
    Map<String, JsonNode> inline,
    List<Edit> edits,
    String own,
    String noise,
    int mutants,
    Map<String, List<Move>> journeys,
    List<Case> cases) {

  enum Server {
    FILES,
    H2,
    HELPDESK,
    GITEA,
    JUPYTER,
    DJANGO
  }

  /** Two consecutive releases. Only the preview of a {@code release} case runs the later one. */
  record Releases(String usual, String next) {}

  App {
    server = requireNonNullElse(server, Server.FILES);
    start = requireNonNullElse(start, "/");
    login = requireNonNullElse(login, List.of());
    mounts = requireNonNullElse(mounts, Map.of());
    inline = requireNonNullElse(inline, Map.of());
    edits = requireNonNullElse(edits, List.of());
    noise = requireNonNullElse(noise, "(?!)");
  }

  List<Move> journey(String name) {
    List<Move> moves = journeys.get(name);
    if (moves == null) {
      throw new IllegalArgumentException(
          "There is no journey \"" + name + "\". There are " + journeys.keySet() + ".");
    }
    return moves;
  }
}
