package dev.gasoline.patrol.internal.command;

import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Geolocation;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.patrol.BrowserKind;
import dev.gasoline.patrol.Patrol;
import dev.gasoline.patrol.internal.flutter.ProjectFiles;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code gasoline patrol} that choose the browser and set up its contexts. */
final class BrowserChoices {
  @Option(
      names = "--browser",
      paramLabel = "NAME",
      description = "chromium (default), firefox or webkit.")
  private BrowserKind kind = BrowserKind.CHROMIUM;

  @Option(names = "--viewport", paramLabel = "WxH", description = "Default: 1280x720.")
  private @Nullable String viewport;

  @Option(names = "--locale", paramLabel = "TAG", description = "Default: en-US.")
  private @Nullable String locale;

  @Option(names = "--timezone", paramLabel = "ZONE", description = "Like Europe/Warsaw.")
  private @Nullable String timezone;

  @Option(names = "--color-scheme", paramLabel = "SCHEME", description = "light (default) or dark.")
  private @Nullable ColorScheme colorScheme;

  @Option(names = "--user-agent", paramLabel = "TEXT", description = "In place of the browser's.")
  private @Nullable String userAgent;

  @Option(names = "--geolocation", paramLabel = "LAT,LON", description = "Like 52.23,21.01.")
  private @Nullable String geolocation;

  @Option(
      names = "--permissions",
      paramLabel = "NAME",
      split = ",",
      description = "Granted from the start, like geolocation.")
  private List<String> permissions = new ArrayList<>();

  @Option(
      names = "--storage-state",
      paramLabel = "FILE",
      description = "Playwright's file of cookies and storage that each test starts with.")
  private @Nullable Path storageState;

  @Option(names = "--ignore-https-errors", description = "Accept any certificate.")
  private boolean ignoreHttpsErrors;

  @Option(names = "--bypass-csp", description = "Ignore the Content Security Policy.")
  private boolean bypassCsp;

  void applyTo(Patrol patrol) {
    patrol.browser(kind);
    if (viewport != null) {
      List<String> sides =
          OptionValues.pair("--viewport", viewport, "\\d{1,9}", "[xX×,]", "1280x720");
      patrol.viewport(Integer.parseInt(sides.get(0)), Integer.parseInt(sides.get(1)));
    }
    Optional.ofNullable(locale).ifPresent(patrol::locale);
    if (timezone != null && !ZoneId.getAvailableZoneIds().contains(timezone)) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(timezone, 40) + "\" is not a time zone. Write it like Europe/Warsaw.");
    }
    Optional<Geolocation> place = Optional.ofNullable(geolocation).map(BrowserChoices::place);
    Optional<String> state = Optional.ofNullable(storageState).map(BrowserChoices::state);
    patrol.context(
        options -> {
          options.setIgnoreHTTPSErrors(ignoreHttpsErrors).setBypassCSP(bypassCsp);
          if (!permissions.isEmpty()) {
            options.setPermissions(permissions);
          }
          place.ifPresent(options::setGeolocation);
          state.ifPresent(options::setStorageState);
          Optional.ofNullable(timezone).ifPresent(options::setTimezoneId);
          Optional.ofNullable(userAgent).ifPresent(options::setUserAgent);
          Optional.ofNullable(colorScheme).ifPresent(options::setColorScheme);
        });
  }

  private static Geolocation place(String given) {
    List<String> degrees =
        OptionValues.pair("--geolocation", given, "-?\\d{1,3}(?:\\.\\d+)?", ",", "52.23,21.01");
    double latitude = Double.parseDouble(degrees.get(0));
    double longitude = Double.parseDouble(degrees.get(1));
    if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) {
      throw new IllegalArgumentException(
          "--geolocation is \"" + given + "\". Latitude ends at 90, and longitude at 180.");
    }
    return new Geolocation(latitude, longitude);
  }

  private static String state(Path file) {
    String json = ProjectFiles.read(file);
    if (!Json.parseOrMissing(json).isObject()) {
      throw new IllegalArgumentException(
          "\"" + file + "\" is not a storage state: a JSON object with cookies and origins.");
    }
    return json;
  }
}
