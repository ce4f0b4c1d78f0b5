package dev.gasoline.preview.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the builds that Cloudflare's Git integration reports as check runs. */
final class CheckRuns {
  private static final Set<String> APPS =
      Set.of("cloudflare-workers-and-pages", "cloudflare-pages");

  /** The commit's own URL. The branch's URL moves on with each push. */
  private static final Pattern PREVIEW_URL =
      Pattern.compile("(?s)(?<!Branch )Preview URL:.{0,200}?(https://[^\\s'\"<>)\\]]+)");

  private final Gh gh;

  CheckRuns(Gh gh) {
    this.gh = gh;
  }

  /** The newest run of each name. */
  List<Build> of(String sha) {
    Map<String, Build> newest = new TreeMap<>();
    for (JsonNode run : gh.list("commits/" + sha + "/check-runs?", "/check_runs")) {
      if (APPS.contains(run.at("/app/slug").asText())) {
        String name = run.path("name").asText();
        newest.put(name, new Build(name, outcome(run)));
      }
    }
    return List.copyOf(newest.values());
  }

  private static Build.Outcome outcome(JsonNode run) {
    String status = run.path("status").asText();
    if (!status.equals("completed")) {
      return new Build.Pending(status.replace('_', ' '));
    }
    Matcher url = PREVIEW_URL.matcher(run.at("/output/summary").asText(""));
    return switch (run.path("conclusion").asText()) {
      case "success" ->
          url.find() ? new Build.Ready(url.group(1)) : new Build.Skipped("No preview URL was made");
      case "skipped", "neutral", "cancelled" ->
          new Build.Skipped(run.at("/output/title").asText(""));
      default -> new Build.Failed();
    };
  }
}
