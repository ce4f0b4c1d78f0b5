package dev.gasoline.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.Wording;
import dev.gasoline.internal.report.source.RepositoryFiles;
import dev.gasoline.internal.report.text.TextWriter;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes SARIF 2.1.0 as GitHub code scanning takes it. */
final class SarifWriter {
  /** GitHub keeps this many results of a run. */
  static final int MAX_RESULTS = 5000;

  private static final int MAX_STEPS = 20;
  private static final int MAX_LINE = 300;
  private static final int MAX_MESSAGE = 1500;

  private final Report report;
  private final RepositoryFiles files;
  private final String anchor;

  private SarifWriter(Report report, RepositoryFiles files) {
    this.report = report;
    this.files = files;
    this.anchor = files.anchor();
  }

  static String render(Report report, Path repositoryRoot) {
    ObjectNode log =
        Json.object()
            .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
            .put("version", "2.1.0");
    log.putArray("runs").add(new SarifWriter(report, new RepositoryFiles(repositoryRoot)).run());
    return Json.pretty(log);
  }

  private ObjectNode run() {
    // GitHub ignores SARIF's suppressions, and closes an alert only when its result is absent.
    List<Finding> open =
        report.findings().stream()
            .filter(finding -> finding.status() != Status.FIXED)
            .filter(finding -> finding.status() != Status.ACCEPTED)
            .toList();
    List<Finding> kept = open.stream().limit(MAX_RESULTS).toList();

    ObjectNode run = Json.object();
    ObjectNode driver = run.putObject("tool").putObject("driver");
    driver.put("name", "Gasoline").put("version", Resources.version());
    ArrayNode rules = driver.putArray("rules");
    kept.stream().map(Finding::rule).distinct().sorted().forEach(rule -> rules.add(rule(rule)));
    run.putArray("invocations").add(invocation(open.size() - kept.size()));
    ArrayNode results = run.putArray("results");
    kept.forEach(finding -> results.add(result(finding)));
    run.putObject("properties").put("verdict", Text.label(report.verdict()));
    return run;
  }

  private static ObjectNode rule(Rule rule) {
    ObjectNode json = Json.object().put("id", Text.label(rule));
    json.putObject("shortDescription").put("text", rule.description());
    json.putObject("fullDescription").put("text", rule.description());
    json.putObject("help")
        .put(
            "text",
            rule.description()
                + " Follow the alert's steps in a fresh browser to see it. The run's report.html"
                + " has the evidence.");
    json.putObject("properties").putArray("tags").add(Text.label(rule.category()));
    return json;
  }

  private ObjectNode invocation(int omitted) {
    boolean complete = !report.verdict().couldNotCheck() && report.fault() == null;
    ObjectNode json =
        Json.object().put("executionSuccessful", complete).put("exitCode", report.exitCode());
    ArrayNode notifications = json.putArray("toolExecutionNotifications");
    Headline headline = CheckWording.headline(report);
    String account =
        headline.title() + ". " + headline.caveat() + " " + requireNonNullElse(report.fault(), "");
    addNotification(notifications, complete ? "note" : "error", account.strip());
    CheckWording.data(report)
        .ifPresent(data -> addNotification(notifications, "note", data.plain()));
    report
        .coverage()
        .flows()
        .forEach(flow -> addNotification(notifications, "note", flow.describe()));
    if (omitted > 0) {
      addNotification(
          notifications, "warning", Text.count(omitted, "finding") + " left out: see report.json.");
    }
    report.notices().stream()
        .limit(MAX_STEPS)
        .forEach(notice -> addNotification(notifications, "note", "Notice: " + notice));
    report.findings().stream()
        .filter(finding -> finding.status() == Status.ACCEPTED)
        .limit(MAX_RESULTS)
        .map(finding -> "Accepted %s: %s".formatted(finding.id(), finding.acceptedBecause()))
        .forEach(text -> addNotification(notifications, "note", text));
    return json;
  }

  private static void addNotification(ArrayNode notifications, String level, String text) {
    notifications
        .addObject()
        .put("level", level)
        .putObject("message")
        .put("text", literal(Terminal.safe(Text.clip(text.strip(), MAX_MESSAGE))));
  }

  private ObjectNode result(Finding finding) {
    ObjectNode json =
        Json.object().put("ruleId", Text.label(finding.rule())).put("level", level(finding));
    json.putObject("message").put("text", message(finding));
    Optional<ObjectNode> place = sourceLocation(finding);
    json.putArray("locations")
        .addObject()
        .set("physicalLocation", place.orElseGet(() -> fileLocation(anchor)));
    String hash = Text.hash(finding.id());
    ObjectNode fingerprints = json.putObject("partialFingerprints").put("gasolineFinding/v1", hash);
    // GitHub tells alerts apart by this key alone. Its upload computes the key for a result that
    // has a line, and warns about any other value. It leaves a result without a line as it is.
    if (place.isEmpty()) {
      fingerprints.put("primaryLocationLineHash", hash + ":1");
    }
    json.putObject("properties")
        .put("id", line(finding.id()))
        .put("status", Text.label(finding.status()))
        .put("severity", Text.label(finding.severity()));
    return json;
  }

  /**
   * Only a regression may be an error, since an error can block a merge. An existing finding stays
   * as a note: leaving it out would close its alert as fixed.
   */
  private static String level(Finding finding) {
    if (finding.status() == Status.NEW) {
      return Text.label(finding.severity());
    }
    boolean mayBeNew = finding.status() == Status.UNCOMPARED;
    return mayBeNew && finding.severity() != Severity.NOTE ? "warning" : "note";
  }

  private String message(Finding finding) {
    List<String> lines = new ArrayList<>();
    lines.add(CheckWording.title(finding));
    lines.add("Page: " + CheckWording.pageUrl(report, finding.page()));
    lines.add("Status: " + CheckWording.kind(finding));
    Evidence.Location source = finding.evidence().source();
    if (source != null) {
      lines.add("Source: " + source);
    }
    lines.addAll(Wording.numbered(finding.steps(), MAX_STEPS));
    lines.addAll(TextWriter.related(finding.evidence().related()));
    String text = lines.stream().map(SarifWriter::line).collect(Collectors.joining("\n"));
    return literal(Text.clip(text, MAX_MESSAGE));
  }

  private Optional<ObjectNode> sourceLocation(Finding finding) {
    Evidence.Location source = finding.evidence().source();
    if (source == null || !source.mapped()) {
      return Optional.empty();
    }
    return files
        .find(source.file())
        .map(file -> lineLocation(file, Math.max(1, source.line()), Math.max(1, source.column())));
  }

  private static ObjectNode fileLocation(String file) {
    String uri = URLEncoder.encode(file, UTF_8).replace("+", "%20").replace("%2F", "/");
    ObjectNode json = Json.object();
    json.putObject("artifactLocation").put("uri", uri);
    return json;
  }

  private static ObjectNode lineLocation(String file, int line, int column) {
    ObjectNode json = fileLocation(file);
    json.putObject("region")
        .put("startLine", line)
        .put("startColumn", column)
        .put("endLine", line)
        .put("endColumn", column + 1L);
    return json;
  }

  private static String line(String text) {
    return Terminal.safe(Text.clip(text, MAX_LINE));
  }

  /** In a SARIF message, brackets make a link and braces a placeholder. */
  private static String literal(String text) {
    return text.replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
  }
}
