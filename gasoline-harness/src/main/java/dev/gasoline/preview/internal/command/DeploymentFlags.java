package dev.gasoline.preview.internal.command;

import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.preview.Preview;
import dev.gasoline.store.Auth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code gasoline preview} that find a deployment, wait for it and get into it. */
final class DeploymentFlags {
  @Option(
      names = "--pr",
      paramLabel = "N",
      description = "Find this pull request's preview, by a template or through gh.")
  @Nullable Integer pullRequest;

  @Option(
      names = "--url-template",
      paramLabel = "URL",
      description = "For --pr, like https://pr-{pr}.example.com.")
  private @Nullable String template;

  @Option(
      names = "--environment",
      paramLabel = "NAME",
      description = "For --pr, the GitHub environment to take.")
  private @Nullable String environment;

  @Option(
      names = "--allow-host",
      paramLabel = "HOST",
      split = ",",
      description = "For --pr, a host that the preview may have, like *.example.com.")
  private List<String> hosts = new ArrayList<>();

  @Option(
      names = "--wait",
      paramLabel = "TIME",
      description =
          "For a side that is not ready. Default: 5m, or 20s for a typed URL that cannot be reached.")
  private @Nullable String wait;

  @Option(
      names = "--preview-header",
      paramLabel = "HEADER",
      description =
          "Like 'X-Key: $${KEY}', where KEY is an environment variable. Sent to the preview's origin only.")
  private List<String> previewHeaders = new ArrayList<>();

  @Option(names = "--preview-cookie", paramLabel = "COOKIE", description = "Like 'sid=$${SID}'.")
  private List<String> previewCookies = new ArrayList<>();

  @Option(
      names = "--preview-basic",
      paramLabel = "PAIR",
      description = "Basic auth, like 'user:$${PASSWORD}'.")
  private @Nullable String previewBasic;

  @Option(
      names = "--preview-state",
      paramLabel = "NAME|FILE",
      description =
          "A saved state, or Playwright's storage state. Login steps go in gasoline.json.")
  private @Nullable String previewState;

  @Option(names = "--baseline-header", paramLabel = "HEADER", description = "As for the preview.")
  private List<String> baselineHeaders = new ArrayList<>();

  @Option(names = "--baseline-cookie", paramLabel = "COOKIE", description = "As for the preview.")
  private List<String> baselineCookies = new ArrayList<>();

  @Option(names = "--baseline-basic", paramLabel = "PAIR", description = "As for the preview.")
  private @Nullable String baselineBasic;

  @Option(names = "--baseline-state", paramLabel = "NAME|FILE", description = "As for the preview.")
  private @Nullable String baselineState;

  /** Throws {@link IllegalArgumentException} for a bad value, without quoting a secret. */
  void applyTo(Preview check) {
    Optional.ofNullable(template).ifPresent(check::urlTemplate);
    Optional.ofNullable(environment).ifPresent(check::environment);
    hosts.forEach(check::allowHost);
    if (wait != null) {
      check.waitUpTo(TimeSpans.parse(wait.equals("0") ? "0s" : wait));
    }
    check
        .previewAuth(auth(Side.PREVIEW, previewHeaders, previewCookies, previewBasic, previewState))
        .baselineAuth(
            auth(Side.BASELINE, baselineHeaders, baselineCookies, baselineBasic, baselineState));
  }

  private static Auth auth(
      Side side,
      List<String> headers,
      List<String> cookies,
      @Nullable String basic,
      @Nullable String state) {
    try {
      Auth auth = Auth.NONE;
      for (String header : headers) {
        List<String> parts = split(header, ":", "a header like 'X-Key: ${KEY}'");
        auth = auth.withHeader(parts.get(0), parts.get(1));
      }
      for (String cookie : cookies) {
        List<String> parts = split(cookie, "=", "a cookie like 'sid=${SID}'");
        auth = auth.withCookie(parts.get(0), parts.get(1));
      }
      auth = basic == null ? auth : auth.withBasic(basic);
      return state == null ? auth : auth.withState(state);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("For the " + side + ", " + e.getMessage(), e);
    }
  }

  private static List<String> split(String given, String separator, String example) {
    String[] parts = given.split(separator, 2);
    if (parts.length < 2 || parts[1].isBlank()) {
      throw new IllegalArgumentException("write " + example + ", in single quotes.");
    }
    return List.of(parts[0].strip(), parts[1].strip());
  }
}
