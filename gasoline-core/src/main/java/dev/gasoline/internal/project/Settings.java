package dev.gasoline.internal.project;

import com.google.re2j.Pattern;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Capacity;
import dev.gasoline.internal.diff.NoiseRule;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * A project's settings, from {@code gasoline.json}.
 *
 * @param noise rules that hide known errors and failures
 * @param redact patterns whose matches are masked before storage
 * @param secretVariables environment variables whose values are masked before storage
 * @param capacity how many events are kept
 * @param baselineMaxAge a stored baseline that is older draws a warning
 * @param bounds how far a preview check explores
 * @param viewports a preview check explores in the first, and checks the layout in the others too
 * @param permissions what a preview check may do away from loopback
 * @param leads where a preview check goes first
 * @param deployments how a pull request's preview is found and waited for
 * @param baselineAuth how to get into a running baseline
 * @param previewAuth how to get into the preview
 * @param accepted findings that do not fail a preview check
 */
public record Settings(
    List<NoiseRule> noise,
    List<Pattern> redact,
    List<String> secretVariables,
    Capacity capacity,
    Duration baselineMaxAge,
    Bounds bounds,
    List<Viewport> viewports,
    Permissions permissions,
    StartingPoints leads,
    Deployments deployments,
    Auth baselineAuth,
    Auth previewAuth,
    List<Acceptance> accepted) {

  /** The settings of a project without a file. */
  public static final Settings DEFAULT =
      new Settings(
          List.of(),
          List.of(),
          List.of(),
          Capacity.DEFAULT,
          Duration.ofHours(24),
          Bounds.DEFAULT,
          List.of(Viewport.DESKTOP, Viewport.PHONE),
          Permissions.NONE,
          StartingPoints.NONE,
          Deployments.DEFAULT,
          Auth.NONE,
          Auth.NONE,
          List.of());

  /** Copies the lists. */
  public Settings {
    noise = List.copyOf(noise);
    redact = List.copyOf(redact);
    secretVariables = List.copyOf(secretVariables);
    viewports = List.copyOf(viewports);
    accepted = List.copyOf(accepted);
  }

  /**
   * Reads {@code gasoline.json} in a project's folder, if there is one.
   *
   * @throws ProjectFileException naming the key or line, if the file is not valid
   */
  public static Settings of(Path project) {
    return SettingsFile.find(project).map(SettingsFile::read).orElse(DEFAULT);
  }
}
