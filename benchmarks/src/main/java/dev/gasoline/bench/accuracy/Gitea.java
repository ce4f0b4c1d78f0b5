package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gitea on SQLite. Its records are a list of calls to its API, and the visitor is no admin. */
final class Gitea implements Program {
  private static final Pattern TOKEN = Pattern.compile("\\b[0-9a-f]{40}\\b");

  @Override
  public void start(Instance instance, Upstream server, Setup setup)
      throws IOException, InterruptedException {
    instance.write(
        "custom/conf/app.ini",
        Resources.text(Gitea.class, "gitea/app.ini")
            .replace("{{user}}", instance.user())
            .replace("{{port}}", Integer.toString(server.address().getPort()))
            .replace("{{origin}}", setup.origin()));
    Map<String, String> variables = Map.of("GITEA_WORK_DIR", instance.folder().toString());
    instance.run(variables, "gitea", "migrate");
    String createAdmin =
        "gitea admin user create --admin --username keeper --email keeper@example.test"
            + " --random-password --must-change-password=false --access-token";
    Matcher token = TOKEN.matcher(instance.run(variables, createAdmin.split(" ")));
    if (!token.find()) {
      throw new IOException("Gitea printed no access token.");
    }
    instance.start(variables, "gitea", "web");
    instance.await("Gitea answered", () -> server.serves("/api/healthz"));

    Map<String, String> headers =
        Map.of("authorization", "token " + token.group(), "content-type", "application/json");
    String calls = Resources.text(Gitea.class, "gitea/" + setup.records() + ".json");
    for (JsonNode call : Json.parseOrMissing(calls.replace("{{password}}", setup.password()))) {
      String method = call.path(0).asText();
      String path = "/api/v1" + call.path(1).asText();
      byte[] body = body(call.path(2));
      if (method.equals("GET")) {
        // Gitea does some of its work in the background, so a GET stands for a wait.
        instance.await(
            "Gitea had " + path, () -> server.call(method, path, headers, body).status() == 200);
        continue;
      }
      Reply reply = server.call(method, path, headers, body);
      if (reply.status() >= 300) {
        throw new IOException(
            "Gitea answered %s %s with %d: %s"
                .formatted(method, path, reply.status(), reply.text()));
      }
    }
    for (String table : List.of("action", "issue", "notification", "repository")) {
      instance.run(Map.of(), "sqlite3", "-cmd", ".timeout 10000", "data/gitea.db", spread(table));
    }
  }

  /**
   * Moves a table's records a second or more apart. Gitea sorts by whole seconds, so two copies
   * would otherwise list the same records in different orders.
   */
  private static String spread(String table) {
    String earlier = " - (SELECT max(id) FROM " + table + ") + id";
    return "UPDATE "
        + table
        + " SET created_unix = created_unix"
        + earlier
        + (table.equals("action") ? "" : ", updated_unix = updated_unix" + earlier);
  }

  /** The records hold a file's content as text, and the API takes it in Base64. */
  private static byte[] body(JsonNode body) {
    for (JsonNode file : body.path("files")) {
      byte[] content = file.path("content").asText().getBytes(UTF_8);
      ((ObjectNode) file).put("content", Base64.getEncoder().encodeToString(content));
    }
    return body.toString().getBytes(UTF_8);
  }
}
