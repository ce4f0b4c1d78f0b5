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

/** A test while it is put together. Its file gets only the helpers that its calls need. */
final class Script {
  private static final Pattern HELPER = Pattern.compile("\\b(\\w+)\\(");

  private final String origin;
  private final String title;
  private final Statements statements = new Statements();
  private final List<String> calls = new ArrayList<>();
  private final Set<String> problems = new LinkedHashSet<>();
  private final Set<String> sections = new HashSet<>();

  Script(String url, String title) {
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

  Reproduction.Written write(Reproduction.Options options) {
    boolean java = options.language() == Reproduction.Language.JAVA;
    String indent = java ? "\n    " : "\n  ";
    int dot = java ? options.name().lastIndexOf('.') : -1;
    Map<String, String> values =
        Map.of(
            "package", dot < 0 ? "" : "package " + options.name().substring(0, dot) + ";\n\n",
            "class", options.name().substring(dot + 1),
            "origin", Literals.string(origin),
            "title", Literals.string(title),
            "problems",
                problems.stream()
                    .map(Literals::string)
                    .collect(Collectors.joining("," + indent + (java ? "      " : ""))),
            "steps",
                calls.stream()
                    .map(call -> call.startsWith("//") ? call : (java ? "" : "await ") + call + ";")
                    .collect(Collectors.joining(indent)));
    Set<String> wanted = new HashSet<>(sections);
    wanted.removeAll(Set.of("screenshots", "visual"));
    if (options.screenshots()) {
      wanted.add("screenshots");
    }
    if (options.visualAssertions()) {
      wanted.add("visual");
    }
    String template =
        java ? text("junit.txt").replace("#claims\n", text("claims.txt")) : text("node.txt");
    return new Reproduction.Written(
        GeneratedTest.MARKER + "\n" + Template.fill(template, wanted, values),
        statements.secrets());
  }

  private static String text(String file) {
    return Resources.text(Script.class, file).replace("\r\n", "\n");
  }
}
