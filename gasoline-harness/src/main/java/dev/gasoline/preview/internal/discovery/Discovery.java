package dev.gasoline.preview.internal.discovery;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.project.Deployments;
import dev.gasoline.internal.project.Notes;
import dev.gasoline.report.Verdict;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Finds a pull request's preview, by a template or through GitHub.
 *
 * @param gh the program that speaks to GitHub
 * @param resolver looks hosts up for the guard
 */
public record Discovery(String gh, Resolver resolver) {
  /** With the {@code gh} on the path and the system's resolver. */
  public static final Discovery SYSTEM = new Discovery("gh", InetAddress::getAllByName);

  private static final String NOTE = "preview_url_template";
  private static final List<String> USUAL_HOSTS =
      List.of("*.vercel.app", "*.netlify.app", "*.pages.dev", "*.workers.dev");

  /**
   * A preview that has passed the guard.
   *
   * @param url its first page
   * @param guard what each later try and each redirect must pass
   */
  public record Found(String url, UrlGuard guard) {}

  /**
   * Waits until the pull request has a preview that may be opened.
   *
   * @throws Unavailable if it does not get one
   */
  public Found find(int pullRequest, Deployments settings, Path project, WaitPolicy patience) {
    Optional<String> templated =
        Optional.ofNullable(settings.urlTemplate())
            .or(() -> settings.environment() == null ? noted(project) : Optional.empty())
            .map(template -> template.replace("{pr}", String.valueOf(pullRequest)));
    UrlGuard guard =
        new UrlGuard(
            settings.allowedHosts().isEmpty()
                ? templated.map(url -> List.of(Urls.host(url))).orElse(USUAL_HOSTS)
                : settings.allowedHosts(),
            resolver);
    GitHub github = new GitHub(new Gh(gh, project), settings.environment());
    return patience.await(
        () -> {
          String url = templated.orElseGet(() -> github.previewOf(pullRequest));
          guard.check(url);
          return new Found(Urls.origin(url) + Urls.path(url), guard);
        });
  }

  private static Optional<String> noted(Path project) {
    try {
      return new Notes(project)
          .load("default", NOTE)
          .map(note -> note.isTextual() ? note.asText() : note.path("template").asText())
          .map(template -> new Deployments(template, null, List.of(), null).urlTemplate());
    } catch (IllegalArgumentException e) {
      throw new Unavailable(Verdict.NOT_READY, "The stored " + NOTE + ": " + e.getMessage());
    }
  }
}
