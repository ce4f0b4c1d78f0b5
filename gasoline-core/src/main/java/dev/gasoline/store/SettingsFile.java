package dev.gasoline.store;

import com.google.re2j.Pattern;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Capacity;
import dev.gasoline.diff.NoiseRule;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.UserPatterns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code gasoline.json}. */
final class SettingsFile {
  private static final String NAME = "gasoline.json";

  private SettingsFile() {}

  /** Finds the file whatever its case, so that it works on Linux as it did on Windows. */
  static Optional<Path> find(Path project) {
    if (Files.exists(project.resolve(NAME)) || !Files.isDirectory(project)) {
      return Optional.of(project.resolve(NAME)).filter(Files::exists);
    }
    try (Stream<Path> files = Files.list(project)) {
      return files.filter(file -> file.getFileName().toString().equalsIgnoreCase(NAME)).findFirst();
    } catch (IOException e) {
      throw new StoreException(project + " could not be listed: " + e, e);
    }
  }

  static Settings read(Path file) {
    try {
      return settings(
          new Section(
              "",
              JsonFile.read(file, 1),
              "$schema",
              "noise",
              "redact",
              "secrets",
              "capacity",
              "baseline_max_age",
              "preview"));
    } catch (IllegalArgumentException e) {
      throw new StoreException(file + ": " + e.getMessage(), e);
    }
  }

  private static Settings settings(Section root) {
    List<Pattern> redact = new ArrayList<>(root.texts("redact", UserPatterns::compile));
    List<NoiseRule> noise = new ArrayList<>();
    for (RuleReader.Given rule : root.sections("noise", RuleReader::read, RuleReader.keys())) {
      Optional.ofNullable(rule.hides()).ifPresent(noise::add);
      Optional.ofNullable(rule.redacts()).ifPresent(redact::add);
    }
    Section preview =
        root.section(
            "preview",
            "max_pages",
            "max_actions_per_page",
            "max_actions",
            "max_depth",
            "max_time",
            "viewports",
            "allow_writes",
            "read_only",
            "allow_controls",
            "paths",
            "flows",
            "include",
            "exclude",
            "url_template",
            "environment",
            "allow_hosts",
            "wait",
            "auth",
            "accepted");
    return new Settings(
        noise,
        redact,
        root.texts("secrets", SettingsFile::variable),
        capacity(
            root.section(
                "capacity",
                "logs",
                "errors",
                "requests",
                "bodies",
                "messages",
                "actions",
                "bytes")),
        root.text("baseline_max_age", TimeSpans::parse).orElse(Settings.DEFAULT.baselineMaxAge()),
        bounds(preview),
        viewports(preview),
        permissions(preview),
        Leads.read(preview),
        DeploymentReader.deployments(preview),
        DeploymentReader.auth(preview, "baseline"),
        DeploymentReader.auth(preview, "preview"),
        DeploymentReader.accepted(preview));
  }

  /** The bad value is not quoted, since it may be the secret itself. */
  private static String variable(String name) {
    if (!name.strip().matches("[A-Za-z_][A-Za-z0-9_]{0,99}")) {
      throw new IllegalArgumentException(
          "give the name of an environment variable, like API_TOKEN, and not the secret itself.");
    }
    return name.strip();
  }

  private static Capacity capacity(Section given) {
    Capacity usual = Capacity.DEFAULT;
    int logs = given.number("logs").orElse(usual.logs());
    int errors = given.number("errors").orElse(usual.errors());
    int requests = given.number("requests").orElse(usual.requests());
    int bodies = given.number("bodies").orElse(usual.bodies());
    int messages = given.number("messages").orElse(usual.messages());
    int actions = given.number("actions").orElse(usual.actions());
    long bytes = given.number("bytes").map(Integer::longValue).orElse(usual.bytes());
    return given.checked(
        () -> new Capacity(logs, errors, requests, bodies, messages, actions, bytes));
  }

  private static Bounds bounds(Section given) {
    Bounds usual = Bounds.DEFAULT;
    int pages = given.number("max_pages").orElse(usual.pages());
    int perPage = given.number("max_actions_per_page").orElse(usual.actionsPerPage());
    int actions = given.number("max_actions").orElse(usual.actions());
    int depth = given.number("max_depth").orElse(usual.depth());
    Duration time = given.text("max_time", TimeSpans::parse).orElse(usual.time());
    return given.checked(() -> new Bounds(pages, perPage, actions, depth, time));
  }

  private static List<Viewport> viewports(Section given) {
    if (!given.has("viewports")) {
      return Settings.DEFAULT.viewports();
    }
    List<Viewport> viewports = given.texts("viewports", Viewport::parse);
    return given.checked(() -> Viewport.checked(viewports));
  }

  private static Permissions permissions(Section given) {
    List<String> origins = given.texts("allow_writes", origin -> origin);
    List<Pattern> readOnly = given.texts("read_only", UserPatterns::compile);
    List<Pattern> controls = given.texts("allow_controls", UserPatterns::compile);
    return given.checked(() -> new Permissions(origins, readOnly, controls));
  }
}
