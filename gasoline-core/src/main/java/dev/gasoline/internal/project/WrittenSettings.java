package dev.gasoline.internal.project;

import static dev.gasoline.internal.project.SettingsFile.at;
import static dev.gasoline.internal.project.SettingsFile.each;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.re2j.Pattern;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Capacity;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonBinder;
import dev.gasoline.internal.plan.TemplateText;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of {@code gasoline.json}, and the {@link Settings} that they make. */
record WrittenSettings(
    @JsonProperty("$schema") @Nullable JsonNode schema,
    List<RuleReader.Written> noise,
    List<Pattern> redact,
    List<String> secrets,
    @Nullable Buffers capacity,
    @Nullable Duration baselineMaxAge,
    @Nullable Preview preview) {

  Settings settings() {
    List<RuleReader.Given> rules = each("noise", noise, RuleReader.Written::given);
    Preview check =
        preview == null ? JsonBinder.WRITTEN.bind(Json.object(), Preview.class, "") : preview;
    return new Settings(
        rules.stream().flatMap(rule -> Stream.ofNullable(rule.hides())).toList(),
        Stream.concat(
                redact.stream(), rules.stream().flatMap(rule -> Stream.ofNullable(rule.redacts())))
            .toList(),
        each("secrets", secrets, WrittenSettings::variable),
        capacity == null ? Capacity.DEFAULT : at("capacity", capacity::capacity),
        requireNonNullElse(baselineMaxAge, Settings.DEFAULT.baselineMaxAge()),
        at("preview", check::bounds),
        check.windowSizes(),
        at("preview", check::permissions),
        check.leads(),
        at("preview", check::deployments),
        check.authOf("baseline"),
        check.authOf("preview"),
        each("preview.accepted", check.accepted(), Accepted::acceptance));
  }

  /** The bad value is not quoted, since it may be the secret itself. */
  private static String variable(String name) {
    if (!name.strip().matches("[A-Za-z_][A-Za-z0-9_]{0,99}")) {
      throw new IllegalArgumentException(
          "give the name of an environment variable, like API_TOKEN, and not the secret itself.");
    }
    return name.strip();
  }

  record Buffers(
      @Nullable Integer logs,
      @Nullable Integer errors,
      @Nullable Integer requests,
      @Nullable Integer bodies,
      @Nullable Integer messages,
      @Nullable Integer actions,
      @Nullable Long bytes) {
    Capacity capacity() {
      Capacity usual = Capacity.DEFAULT;
      return new Capacity(
          requireNonNullElse(logs, usual.logs()),
          requireNonNullElse(errors, usual.errors()),
          requireNonNullElse(requests, usual.requests()),
          requireNonNullElse(bodies, usual.bodies()),
          requireNonNullElse(messages, usual.messages()),
          requireNonNullElse(actions, usual.actions()),
          requireNonNullElse(bytes, usual.bytes()));
    }
  }

  record Preview(
      @Nullable Integer maxPages,
      @Nullable Integer maxActionsPerPage,
      @Nullable Integer maxActions,
      @Nullable Integer maxDepth,
      @Nullable Duration maxTime,
      @JsonSetter(nulls = Nulls.SET) @Nullable List<String> viewports,
      List<String> allowWrites,
      List<Pattern> readOnly,
      List<Pattern> allowControls,
      List<WrittenStep.PagePath> paths,
      List<WrittenFlow> flows,
      List<String> include,
      List<String> exclude,
      @Nullable String urlTemplate,
      @Nullable String environment,
      List<String> allowHosts,
      @JsonProperty("wait") @Nullable Duration longestWait,
      @Nullable AuthBySide auth,
      List<Accepted> accepted) {
    Bounds bounds() {
      Bounds usual = Bounds.DEFAULT;
      return new Bounds(
          requireNonNullElse(maxPages, usual.pages()),
          requireNonNullElse(maxActionsPerPage, usual.actionsPerPage()),
          requireNonNullElse(maxActions, usual.actions()),
          requireNonNullElse(maxDepth, usual.depth()),
          requireNonNullElse(maxTime, usual.time()));
    }

    List<Viewport> windowSizes() {
      if (viewports == null) {
        return Settings.DEFAULT.viewports();
      }
      List<Viewport> sizes = each("preview.viewports", viewports, Viewport::parse);
      return at("preview", () -> Viewport.checked(sizes));
    }

    Permissions permissions() {
      return new Permissions(allowWrites, readOnly, allowControls);
    }

    StartingPoints leads() {
      return new StartingPoints(
          paths.stream().map(WrittenStep.PagePath::text).toList(),
          each("preview.flows", flows, flow -> flow.flow("unnamed", false)),
          new PathScope(
              each("preview.include", include, PathScope::checked),
              each("preview.exclude", exclude, PathScope::checked)));
    }

    Deployments deployments() {
      return new Deployments(urlTemplate, environment, allowHosts, longestWait);
    }

    Auth authOf(String side) {
      return auth == null
          ? Auth.NONE
          : read("both", auth.both())
              .and(read(side, side.equals("baseline") ? auth.baseline() : auth.preview()));
    }

    private static Auth read(String side, @Nullable SideAuth given) {
      return given == null ? Auth.NONE : at("preview.auth." + side, given::auth);
    }
  }

  record AuthBySide(
      @Nullable SideAuth baseline, @Nullable SideAuth preview, @Nullable SideAuth both) {}

  record SideAuth(
      Map<String, WrittenStep.Template> headers,
      Map<String, WrittenStep.Template> cookies,
      WrittenStep.@Nullable Template basic,
      @Nullable String state,
      List<WrittenStep> login,
      List<String> loginOrigins,
      WrittenStep.@Nullable Words expect) {
    Auth auth() {
      return new Auth(
          values(headers),
          values(cookies),
          basic == null ? null : basic.value(),
          state == null ? null : state.strip(),
          WrittenStep.instructions("login", login),
          loginOrigins,
          expect == null ? null : expect.text());
    }

    private static Map<String, TemplateText> values(Map<String, WrittenStep.Template> named) {
      return named.entrySet().stream()
          .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().value()));
    }
  }

  record Accepted(@Nullable String id, @Nullable String reason) {
    Acceptance acceptance() {
      return new Acceptance(requireNonNullElse(id, ""), requireNonNullElse(reason, ""));
    }
  }
}
