package dev.gasoline.bench.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Jupyter Notebook with its Python kernel. Its records are the files that it serves. */
final class Jupyter implements Program {
  @Override
  public void start(Instance instance, Upstream server, Setup setup)
      throws IOException, InterruptedException {
    String records = Resources.text(Jupyter.class, "jupyter/" + setup.records() + ".json");
    for (JsonNode file : Json.parseOrMissing(records)) {
      JsonNode content = file.path("content");
      Path written =
          instance.write(
              "files/" + file.path("path").asText(),
              content.isTextual() ? content.asText() : Json.pretty(content));
      Duration age = Duration.ofDays(file.path("days_old").asInt());
      Files.setLastModifiedTime(written, FileTime.from(Instant.now().minus(age)));
    }
    instance.write(
        ".jupyter/jupyter_server_config.py", Resources.text(Jupyter.class, "jupyter/config.py"));
    instance.start(
        Map.of(PASSWORD, setup.password()),
        "jupyter-notebook",
        "--ServerApp.port=" + server.address().getPort(),
        "--ServerApp.allow_origin=" + setup.origin());
    instance.await("Jupyter answered", () -> server.serves("/login"));
  }
}
