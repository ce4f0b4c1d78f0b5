package dev.gasoline.internal.project;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a pull request's preview is found, and how long a deployment is waited for.
 *
 * @param urlTemplate the preview's URL, with {@code {pr}} for the number
 * @param environment the GitHub environment to take, where a commit is deployed to several
 * @param allowedHosts the hosts that a discovered URL may have, such as {@code *.vercel.app}
 * @param patience the longest wait for a side that is not ready
 */
public record Deployments(
    @Nullable String urlTemplate,
    @Nullable String environment,
    List<String> allowedHosts,
    @Nullable Duration patience) {

  private static final Duration MAX_PATIENCE = Duration.ofHours(1);

  /** Asks GitHub, and waits for the usual time. */
  public static final Deployments DEFAULT = new Deployments(null, null, List.of(), null);

  /** Checks each value. A template without a scheme gets HTTPS. */
  public Deployments {
    urlTemplate = urlTemplate == null ? null : template(urlTemplate);
    environment = environment == null || environment.isBlank() ? null : environment.strip();
    allowedHosts = allowedHosts.stream().map(Deployments::host).toList();
    if (patience != null && (patience.isNegative() || patience.compareTo(MAX_PATIENCE) > 0)) {
      throw new IllegalArgumentException(
          "The wait is " + TimeSpans.roughly(patience) + "; give a time from 0s to 1h.");
    }
  }

  /** These, with the others' values in place of their own and the hosts of both. */
  public Deployments and(Deployments others) {
    return new Deployments(
        others.urlTemplate == null && others.environment == null ? urlTemplate : others.urlTemplate,
        others.environment == null ? environment : others.environment,
        Stream.concat(allowedHosts.stream(), others.allowedHosts.stream()).toList(),
        others.patience == null ? patience : others.patience);
  }

  private static String template(String given) {
    String text = given.strip().replaceAll("(?i)\\{pr(_number)?}", "{pr}");
    String url = text.contains("://") ? text : "https://" + text;
    if (!url.contains("{pr}")
        || !url.replace("{pr}", "1").matches("(?i)https://[^\\s{}]{1,1900}")) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(given.replaceFirst("(?s)\\?.*", "?…"), 100)
              + "\" is not a URL template. Write an https URL with {pr} for the number, like https://pr-{pr}.example.com.");
    }
    return url;
  }

  private static String host(String given) {
    String host = given.strip().toLowerCase(Locale.ROOT);
    if (host.length() > 253
        || host.chars().filter(letter -> letter == '*').count() > 3
        || !host.matches("([a-z0-9*_-]+\\.)*[a-z0-9_-]+\\.[a-z0-9-]+")) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(given, 100)
              + "\" is not a host. Write it without a scheme, like *.preview.example.com or shop-*-acme.vercel.app.");
    }
    return host;
  }
}
