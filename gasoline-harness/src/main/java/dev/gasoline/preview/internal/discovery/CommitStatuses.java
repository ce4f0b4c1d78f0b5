package dev.gasoline.preview.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the builds that are reported as commit statuses. Netlify reports only there, and so does
 * Vercel for a build that it ignores. Both call a build that they skipped a success.
 */
final class CommitStatuses {
  private static final Pattern SKIPPED = Pattern.compile("(?i)\\b(cancell?ed|skipped|ignored)\\b");
  private static final String VERCEL = "Vercel";
  private static final String NETLIFY_DASHBOARD = "app.netlify.com";

  private final Gh gh;

  CommitStatuses(Gh gh) {
    this.gh = gh;
  }

  List<Build> of(String sha) {
    List<JsonNode> statuses = gh.list("commits/" + sha + "/status?", "/statuses");
    List<JsonNode> named = statuses.stream().filter(CommitStatuses::hasNetlifyName).toList();
    // Other tools link to the preview too, so the content counts only where the name is customised.
    Stream<JsonNode> netlify =
        named.isEmpty()
            ? statuses.stream().filter(CommitStatuses::hasNetlifyContent)
            : named.stream();
    return Stream.concat(
            netlify.map(CommitStatuses::netlify),
            statuses.stream()
                .filter(status -> context(status).matches(VERCEL + "( – .+)?"))
                .map(CommitStatuses::vercel))
        .toList();
  }

  private static boolean hasNetlifyName(JsonNode status) {
    return context(status).matches("netlify/.+/deploy-preview|deploy/netlify");
  }

  private static boolean hasNetlifyContent(JsonNode status) {
    return Urls.host(url(status)).matches(".+\\.netlify\\.(app|com)")
        || description(status).matches("(?i)deploy preview .*");
  }

  private static Build netlify(JsonNode status) {
    String url = url(status);
    boolean namesNoSite = url.isEmpty() || Urls.host(url).equals(NETLIFY_DASHBOARD);
    return new Build(
        context(status),
        outcome(
            status, namesNoSite ? new Build.Skipped(description(status)) : new Build.Ready(url)));
  }

  /** The status "Vercel – shop" belongs to the deployment "Preview – shop", which gets the URL. */
  private static Build vercel(JsonNode status) {
    return new Build(
        "Preview" + context(status).substring(VERCEL.length()),
        outcome(status, new Build.Pending("built, but GitHub has no URL for it")));
  }

  private static Build.Outcome outcome(JsonNode status, Build.Outcome onSuccess) {
    return switch (status.path("state").asText()) {
      case "success" ->
          SKIPPED.matcher(description(status)).find()
              ? new Build.Skipped(description(status))
              : onSuccess;
      case "failure", "error" -> new Build.Failed();
      default -> new Build.Pending("pending");
    };
  }

  private static String context(JsonNode status) {
    return status.path("context").asText("");
  }

  private static String description(JsonNode status) {
    return status.path("description").asText("");
  }

  private static String url(JsonNode status) {
    return status.path("target_url").asText("");
  }
}
