package dev.gasoline.preview.internal.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads the builds that are reported as GitHub deployments, as Vercel and most workflows do. */
final class DeploymentStatuses {
  private static final int MAX_SUCCESSORS = 10;

  private final Gh gh;

  DeploymentStatuses(Gh gh) {
    this.gh = gh;
  }

  /** The newest deployment to each environment. One that succeeded without a URL is no preview. */
  List<Build> of(String sha, boolean withProduction) {
    Map<String, JsonNode> newest = new TreeMap<>();
    gh.list("deployments?sha=" + sha + "&", "").stream()
        .filter(deployment -> withProduction || !isProduction(deployment))
        .forEach(deployment -> newest.put(deployment.path("environment").asText(), deployment));
    return newest.entrySet().stream()
        .flatMap(
            entry ->
                outcome(entry.getValue(), sha)
                    .map(outcome -> new Build(entry.getKey(), outcome))
                    .stream())
        .toList();
  }

  private Optional<Build.Outcome> outcome(JsonNode deployment, String sha) {
    List<JsonNode> statuses = statuses(deployment);
    if (statuses.isEmpty()) {
      return Optional.of(new Build.Pending("pending"));
    }
    JsonNode last = statuses.get(statuses.size() - 1);
    String state = last.path("state").asText();
    return switch (state) {
      case "success" -> urlOf(statuses).map(Build.Ready::new);
      case "failure", "error" -> Optional.of(new Build.Failed());
      // Without an earlier success the commit was never built, and the URL is an older build's.
      case "inactive" ->
          statuses.stream().noneMatch(DeploymentStatuses::isSuccess)
              ? Optional.of(new Build.Skipped(last.path("description").asText("")))
              : urlOf(statuses).map(url -> superseded(deployment, sha, url));
      default -> Optional.of(new Build.Pending(state.replace('_', ' ')));
    };
  }

  /**
   * GitHub marks a deployment inactive when another one to the same environment succeeds. It is
   * still there, unless the other one took over its URL.
   */
  private Build.Outcome superseded(JsonNode deployment, String sha, String url) {
    String environment = URLEncoder.encode(deployment.path("environment").asText(), UTF_8);
    return gh.get("deployments?environment=" + environment + "&per_page=" + MAX_SUCCESSORS)
        .valueStream()
        .filter(other -> Gh.BY_AGE.compare(other, deployment) > 0)
        .filter(other -> !other.path("sha").asText().equals(sha))
        .filter(other -> urlOf(statuses(other)).filter(url::equals).isPresent())
        .findFirst()
        .<Build.Outcome>map(other -> new Build.Replaced(other.path("sha").asText()))
        .orElse(new Build.Ready(url));
  }

  private List<JsonNode> statuses(JsonNode deployment) {
    return gh.list("deployments/" + deployment.path("id").asLong() + "/statuses?", "");
  }

  private static Optional<String> urlOf(List<JsonNode> statuses) {
    return statuses.stream()
        .filter(DeploymentStatuses::isSuccess)
        .map(status -> status.path("environment_url").asText(""))
        .filter(url -> !url.isEmpty())
        .reduce((earlier, later) -> later);
  }

  private static boolean isSuccess(JsonNode status) {
    return status.path("state").asText().equals("success");
  }

  private static boolean isProduction(JsonNode deployment) {
    return deployment.path("production_environment").asBoolean()
        || deployment
            .path("environment")
            .asText()
            .toLowerCase(Locale.ROOT)
            .startsWith("production");
  }
}
