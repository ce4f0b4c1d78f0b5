package dev.gasoline.reproduce;

import dev.gasoline.internal.Resources;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Move;
import dev.gasoline.report.GeneratedTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A test while it is put together. Its file gets only the helpers that its calls need. */
final class Script {
  private static final Pattern HELPER = Pattern.compile("\\b(\\w+)\\(");

  private static final String SHARED_PART = "#shared\n";

  /** The sections that no call asks for. A page's text in a call may look like one that does. */
  private static final Set<String> OPTIONAL = Set.of("screenshots", "visual", "shared");

  private final String origin;
  private final String title;
  final Statements statements;
  private final List<String> calls = new ArrayList<>();
  private final Set<String> problems = new LinkedHashSet<>();
  private final Set<String> sections = new HashSet<>();

  /** For {@code templates}, see {@link Statements}. */
  Script(String url, String title, Set<String> templates) {
    statements = new Statements(templates);
    origin = Urls.origin(url);
    this.title = title;
  }

  void call(String call) {
    calls.add(call);
    HELPER.matcher(call).results().forEach(helper -> sections.add(helper.group(1)));
  }

  void make(Move move) {
    call(statements.of(move).orElse("// A script ran here. Its text was not recorded: put it in."));
  }

  void serve(Fixture fixture) {
    call(Statements.of(fixture, origin));
  }

  /** The test fails while this occurs. */
  void watchFor(Claim.Avoids claim) {
    problems.add(Expectations.of(claim));
    sections.add(
        switch (claim.failure()) {
          case UNCAUGHT, LOGGED, CRASH -> "error";
          case REQUEST -> "network";
          case GRAPHQL -> "graphql";
          case SOCKET_FAILED, SOCKET_DROPPED -> "websocket";
        });
  }

  void watchForAnyCrash() {
    problems.add(Expectations.ANY_CRASH);
  }

  /** A test that holds its own helpers. */
  Reproduction.Written write(Reproduction.Options options) {
    boolean java = options.language() == Reproduction.Language.JAVA;
    Set<String> wanted = new HashSet<>(sections);
    wanted.removeAll(OPTIONAL);
    wanted.add("alone");
    if (options.screenshots()) {
      wanted.add("screenshots");
    }
    if (options.visualAssertions()) {
      wanted.add("visual");
    }
    String template = java ? text("junit.txt").replace(SHARED_PART, "") : text("node.txt");
    return new Reproduction.Written(
        marked(Template.fill(template, wanted::contains, values(options.name(), java))),
        statements.secrets());
  }

  /** A JUnit test that extends the class of {@link #sharedHelpers}. */
  String writeShort(String name) {
    return marked(Template.fill(text("regression.txt"), section -> false, values(name, true)));
  }

  /** Every helper that a short test may call. */
  static String sharedHelpers() {
    return marked(
        Template.fill(
            text("junit.txt").replace(SHARED_PART, text("sign-in.txt") + text("claims.txt")),
            section -> !section.matches("alone|screenshots|visual|serve"),
            Map.of("package", "")));
  }

  private Map<String, String> values(String name, boolean java) {
    int dot = java ? name.lastIndexOf('.') : -1;
    return Map.of(
        "package", dot < 0 ? "" : "package " + name.substring(0, dot) + ";\n\n",
        "class", name.substring(dot + 1),
        "origin", Literals.string(origin),
        "title", Literals.string(title),
        "steps",
            Stream.concat(
                    problems.stream().map(line -> "failOn(" + Literals.string(line) + ")"),
                    calls.stream())
                .map(call -> call.startsWith("//") ? call : (java ? "" : "await ") + call + ";")
                .collect(Collectors.joining(java ? "\n      " : "\n  ")));
  }

  private static String marked(String source) {
    return GeneratedTest.MARKER + "\n" + source;
  }

  private static String text(String file) {
    return Resources.text(Script.class, file).replace("\r\n", "\n");
  }
}
