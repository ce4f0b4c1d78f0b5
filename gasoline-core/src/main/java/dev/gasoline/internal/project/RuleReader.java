package dev.gasoline.internal.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonBinder;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.NoiseRule;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a noise rule as {@code gasoline.json} has it, or with a {@code match_spec}. */
public final class RuleReader {
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "message_regex", "message",
          "url_regex", "url",
          "source_regex", "url",
          "classification", "reason");

  /**
   * A rule that hides, redacts or does both.
   *
   * @param hides the conditions, if it has any
   * @param redacts what it masks, if anything
   * @param reason a note for the next reader
   */
  public record Given(
      @Nullable NoiseRule hides, @Nullable Pattern redacts, @Nullable String reason) {}

  private RuleReader() {}

  /**
   * Reads a rule in either shape.
   *
   * @param path names the rule in errors
   * @throws IllegalArgumentException naming the key, if it is not valid
   */
  public static Given read(String path, JsonNode rule) {
    JsonNode flat = rule.isObject() ? flattened(path, rule) : rule;
    return SettingsFile.at(path, JsonBinder.WRITTEN.bind(flat, Written.class, path)::given);
  }

  /** Clients that fill in every field of a {@code match_spec} leave the unused ones empty or 0. */
  private static ObjectNode flattened(String path, JsonNode rule) {
    ObjectNode flat = Json.object();
    Stream.concat(rule.propertyStream(), rule.path("match_spec").propertyStream())
        .filter(field -> !(field.getKey().equals("match_spec") && field.getValue().isObject()))
        .filter(field -> !field.getValue().isNull() && !"".equals(field.getValue().textValue()))
        .filter(
            field ->
                !(field.getKey().startsWith("status_") && field.getValue().asText().equals("0")))
        .forEach(
            field -> {
              String key = OTHER_NAMES.getOrDefault(field.getKey(), field.getKey());
              if (flat.replace(key, field.getValue()) != null) {
                throw new IllegalArgumentException(
                    path
                        + " gives its "
                        + key
                        + " twice, once as "
                        + Text.clip(field.getKey(), 40)
                        + ". Keep one.");
              }
            });
    return flat;
  }

  /** A rule as {@code gasoline.json} has it. */
  record Written(
      NoiseRule.@Nullable Subject category,
      @Nullable Pattern message,
      @Nullable Pattern url,
      @Nullable Pattern frame,
      @Nullable String method,
      @Nullable Integer status,
      @Nullable Integer statusMin,
      @Nullable Integer statusMax,
      @Nullable String level,
      @Nullable Pattern redact,
      @Nullable JsonNode reason) {
    Given given() {
      boolean isRange = statusMin != null || statusMax != null;
      if (status != null && isRange) {
        throw new IllegalArgumentException("Give either status, or status_min and status_max.");
      }
      Integer least = isRange ? Objects.requireNonNullElse(statusMin, 100) : status;
      Integer most = isRange ? Objects.requireNonNullElse(statusMax, 599) : null;
      boolean onlyRedacts =
          redact != null
              && Stream.of(message, url, frame, method, least, level).allMatch(Objects::isNull);
      String note = reason == null ? "" : Text.clip(reason.asText(), 300);
      return new Given(
          onlyRedacts ? null : conditions(least, most), redact, note.isEmpty() ? null : note);
    }

    private NoiseRule conditions(@Nullable Integer least, @Nullable Integer most) {
      return new NoiseRule(
          Objects.requireNonNullElse(category, NoiseRule.Subject.ANY),
          message,
          url,
          frame,
          method == null ? null : method.strip().toUpperCase(Locale.ROOT),
          least,
          most,
          level == null ? null : level.strip().toLowerCase(Locale.ROOT).replace("warning", "warn"));
    }
  }
}
