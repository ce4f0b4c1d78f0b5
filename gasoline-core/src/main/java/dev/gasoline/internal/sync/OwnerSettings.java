package dev.gasoline.internal.sync;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.PostedId;
import dev.gasoline.pilot.PilotLimits;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a browser's owner has set in its extension.
 *
 * @param pilot what the pilot may do; null if it is off
 * @param tracked the tab that is watched, if any
 * @param bodies whether every body is kept
 */
record OwnerSettings(@Nullable PilotLimits pilot, @Nullable TabInfo tracked, boolean bodies) {
  private static final int MAX_TEXT = 8192;

  /** The {@code settings} of a sync. */
  private record Posted(
      boolean pilotEnabled,
      boolean captureBodies,
      @Nullable Boolean trackingEnabled,
      @Nullable PostedId trackedTabId,
      String trackedTabUrl,
      String trackedTabTitle) {}

  /** They are read only while the pilot is on. */
  private record Limits(
      @Nullable Boolean pilotScripts,
      @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.FAIL)
          List<String> pilotAllowedOrigins,
      @JsonProperty("pilot_expiry_s") @Nullable Double pilotExpirySeconds) {}

  static OwnerSettings of(Payload given) {
    Posted settings = given.as(Posted.class);
    return new OwnerSettings(
        settings.pilotEnabled() ? limits(given.as(Limits.class)) : null,
        tab(settings),
        settings.captureBodies());
  }

  private static PilotLimits limits(Limits settings) {
    PilotLimits limits =
        Boolean.FALSE.equals(settings.pilotScripts())
            ? PilotLimits.NONE.withoutScripts()
            : PilotLimits.NONE;
    String[] origins = settings.pilotAllowedOrigins().toArray(String[]::new);
    PilotLimits placed = checked("settings.pilot_allowed_origins", () -> limits.onlyOn(origins));
    Double expiry = settings.pilotExpirySeconds();
    return expiry == null
        ? placed
        : checked(
            "settings.pilot_expiry_s",
            () -> placed.expiringAfter(Duration.ofSeconds(expiry.longValue())));
  }

  private static PilotLimits checked(String field, Supplier<PilotLimits> limits) {
    try {
      return limits.get();
    } catch (IllegalArgumentException e) {
      throw new InvalidJsonException(field, field + ": " + e.getMessage());
    }
  }

  private static @Nullable TabInfo tab(Posted settings) {
    String id = PostedId.tab(settings.trackedTabId());
    String url = Text.clip(settings.trackedTabUrl(), MAX_TEXT);
    String title = Text.clip(settings.trackedTabTitle(), MAX_TEXT);
    return Boolean.FALSE.equals(settings.trackingEnabled()) || (id.isEmpty() && url.isEmpty())
        ? null
        : new TabInfo(id, url, title, true);
  }
}
