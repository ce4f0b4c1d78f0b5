package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.Resources;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The helpers of generated tests, read from their source in the folder {@code steps}. A test that
 * stands alone gets only those that it uses, which keeps it short enough to read.
 *
 * @param imports the file's import lines
 * @param members its fields and functions, each with its comment
 */
record Helpers(List<String> imports, List<String> members) {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;\n");
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("(?s:/\\*.*?\\*/)|//.*|\"(?:\\\\.|[^\"\\\\\n]++)*+\"");
  private static final Pattern DECLARED = Pattern.compile("(\\w+) ?[(=;]");

  /** A name that is not a member of another object. */
  private static final Pattern USED = Pattern.compile("(?:this::|\\.{3}|(?<![\\w.]|::))(\\w+)");

  /** All of {@code GasolineSteps.java}, for the default package. */
  static String javaClass() {
    return withPageScripts(read("GasolineSteps.java").replaceFirst("^package .*;\n+", ""));
  }

  /** The comment of the class {@code GasolineSteps}, its package and its name are left out. */
  static Helpers java() {
    String source = read("GasolineSteps.java");
    int body = source.indexOf("{\n", source.indexOf("class GasolineSteps")) + 2;
    return parse(source, source.substring(body), "  ");
  }

  static Helpers node() {
    String source = read("steps.mjs");
    return parse(source, IMPORT.matcher(source).replaceAll("").replaceAll("(?m)^export ", ""), "");
  }

  /** A member ends with the first line at its own indentation that ends a statement or a block. */
  private static Helpers parse(String source, String body, String indent) {
    Pattern member = Pattern.compile("(?s).*?(?m-s:^" + indent + "(}|[^\\s/].*;)\n)");
    return new Helpers(matches(IMPORT, source), matches(member, body));
  }

  /** The members that this code uses, directly or through others, and the imports of those. */
  Helpers usedBy(String code) {
    Set<String> used = new HashSet<>();
    Deque<String> unread = new ArrayDeque<>(List.of(code));
    while (!unread.isEmpty()) {
      for (Matcher name = USED.matcher(bare(unread.remove())); name.find(); ) {
        if (used.add(name.group(1))) {
          members.stream().filter(one -> nameOf(one).equals(name.group(1))).forEach(unread::add);
        }
      }
    }
    return new Helpers(
        imports.stream()
            .filter(line -> line.contains(" from ") || used.contains(importedBy(line)))
            .toList(),
        members.stream().filter(one -> used.contains(nameOf(one))).toList());
  }

  String importLines() {
    return String.join("", imports);
  }

  String memberLines() {
    return withPageScripts(String.join("", members)).replaceFirst("^\n+", "").stripTrailing();
  }

  private static String importedBy(String line) {
    return line.substring(line.lastIndexOf('.') + 1, line.indexOf(';'));
  }

  private static String nameOf(String member) {
    return DECLARED.matcher(bare(member)).results().findFirst().orElseThrow().group(1);
  }

  private static String bare(String code) {
    return COMMENT_OR_STRING.matcher(code).replaceAll("");
  }

  /** Puts the scripts in as a text block. */
  private static String withPageScripts(String java) {
    String scripts =
        Resources.function(Helpers.class, "steps/page-scripts.js")
            + "("
            + Resources.function(Helpers.class, "/dev/gasoline/internal/dom/semantics.js")
            + "())";
    String block =
        scripts
            .lines()
            .map(line -> Literals.escape(line).replace("\\\"", "\""))
            .collect(Collectors.joining("\n"));
    return java.replace(
        " \"@@pageScripts@@\"", "\n" + ("\"\"\"\n" + block).indent(6) + "      \"\"\"");
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String read(String file) {
    return Resources.text(Helpers.class, "steps/" + file).replace("\r\n", "\n");
  }
}
