package dev.gasoline.preview.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Text;
import dev.gasoline.report.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Asks GitHub where a pull request's head commit is deployed. */
final class GitHub {
  /** Netlify obeys this in a pull request's title, and then reports nothing. */
  private static final Pattern SKIP_IN_TITLE = Pattern.compile("(?i)\\[skip netlify]");

  /** Cloudflare obeys these at the start of a commit's message, and then reports nothing. */
  private static final Pattern SKIP_IN_COMMIT =
      Pattern.compile("(?i)^\\[(ci[ -]skip|skip[ -]ci|cf-pages-skip)]");

  private final Gh gh;
  private final @Nullable String environment;

  GitHub(Gh gh, @Nullable String environment) {
    this.gh = gh;
    this.environment = environment;
  }

  /** The URL as GitHub has it. Throws {@link Unavailable} until there is exactly one. */
  String previewOf(int pullRequest) {
    JsonNode pull = gh.get("pulls/" + pullRequest);
    String sha = pull.at("/head/sha").asText();
    if (!sha.matches("[0-9a-f]{40,64}")) {
      throw new Unavailable(
          Verdict.NOT_READY, "GitHub names no commit for pull request " + pullRequest + ".");
    }
    String subject = "pull request " + pullRequest + " (commit " + abbreviated(sha) + ")";
    List<String> refusals = new ArrayList<>();
    List<Build> all = builds(sha, refusals);
    List<Build> found = all.stream().filter(this::isChosen).toList();
    if (found.isEmpty()) {
      Optional<String> flag = all.isEmpty() ? skipFlag(pull, sha, refusals) : Optional.empty();
      if (flag.isPresent()) {
        throw skipped(subject, flag.get());
      }
      throw Unavailable.notYet(
          "GitHub has no deployment of "
              + subject
              + (environment == null ? "" : " to \"" + environment + "\"")
              + (all.isEmpty() ? "." : ", only to " + names(all) + ".")
              + (refusals.isEmpty() ? "" : " " + refusals.get(0)));
    } else if (found.size() > 1 && !found.stream().allMatch(GitHub::isSkipped)) {
      throw new Unavailable(
          Verdict.NOT_READY,
          "GitHub has deployments of "
              + subject
              + " to "
              + names(found)
              + ". Choose one with --environment.");
    }
    return urlOf(found.get(0).outcome(), subject + " to " + names(found));
  }

  /** Asks in each place where hosts report, until one has a chosen build that was not skipped. */
  private List<Build> builds(String sha, List<String> refusals) {
    List<Supplier<List<Build>>> places =
        List.of(
            () -> new DeploymentStatuses(gh).of(sha, environment != null),
            () -> new CommitStatuses(gh).of(sha),
            () -> ifAllowed(() -> new CheckRuns(gh).of(sha), refusals).orElse(List.of()));
    Map<String, Build> builds = new LinkedHashMap<>();
    for (Supplier<List<Build>> place : places) {
      if (builds.values().stream().filter(this::isChosen).allMatch(GitHub::isSkipped)) {
        place.get().forEach(build -> builds.putIfAbsent(build.environment(), build));
      }
    }
    return List.copyOf(builds.values());
  }

  private Optional<String> skipFlag(JsonNode pull, String sha, List<String> refusals) {
    return firstMatch(SKIP_IN_TITLE, pull.path("title"))
        .or(
            () ->
                ifAllowed(() -> gh.get("git/commits/" + sha), refusals)
                    .flatMap(commit -> firstMatch(SKIP_IN_COMMIT, commit.path("message"))));
  }

  /** A token that may not read what only Cloudflare needs still serves for every other host. */
  private static <T> Optional<T> ifAllowed(Supplier<T> read, List<String> refusals) {
    try {
      return Optional.of(read.get());
    } catch (Unavailable e) {
      if (e.verdict() != Verdict.NOT_READY || !e.worthWaiting().isZero()) {
        throw e;
      }
      refusals.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private static String urlOf(Build.Outcome outcome, String subject) {
    String deployment = "The deployment of " + subject;
    if (outcome instanceof Build.Ready ready) {
      return ready.url();
    } else if (outcome instanceof Build.Pending pending) {
      throw Unavailable.notYet(deployment + " is " + pending.state() + ".");
    } else if (outcome instanceof Build.Skipped skip) {
      throw skipped(subject, skip.reason());
    } else if (outcome instanceof Build.Replaced replaced) {
      throw new Unavailable(
          Verdict.NOT_READY,
          "%s was replaced: its URL now serves commit %s. Deploy the pull request again."
              .formatted(deployment, abbreviated(replaced.commit())));
    }
    throw new Unavailable(Verdict.BROKEN, deployment + " failed.");
  }

  private static Unavailable skipped(String subject, String reason) {
    return new Unavailable(
        Verdict.NOT_READY,
        "The deployment of %s was skipped%s, so there is no preview and nothing was checked."
            .formatted(subject, reason.isBlank() ? "" : " (\"" + Text.clip(reason, 200) + "\")"));
  }

  private boolean isChosen(Build build) {
    return environment == null || environment.equalsIgnoreCase(build.environment());
  }

  private static boolean isSkipped(Build build) {
    return build.outcome() instanceof Build.Skipped;
  }

  private static Optional<String> firstMatch(Pattern pattern, JsonNode text) {
    return pattern.matcher(text.asText("")).results().map(MatchResult::group).findFirst();
  }

  private static String abbreviated(String sha) {
    return sha.substring(0, Math.min(7, sha.length()));
  }

  private static String names(List<Build> builds) {
    return Text.clip(
        builds.stream()
            .map(build -> "\"" + build.environment() + "\"")
            .collect(Collectors.joining(", ")),
        300);
  }
}
