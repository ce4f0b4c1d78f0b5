package dev.gasoline.internal.reproduce;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.TemplateText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns moves into calls of a generated test's helpers, which both languages spell alike. */
public final class Statements {
  private static final List<String> TEST_IDS =
      List.of("data-testid", "data-test-id", "data-test", "data-cy", "data-qa");

  private final Set<String> templates;
  private final Set<String> secrets = new LinkedHashSet<>();

  /**
   * {@code templates} are the user's own values in which ${NAME} stands for a variable. In any
   * other text it stands for itself, since a page could otherwise ask for a secret.
   */
  Statements(Set<String> templates) {
    this.templates = templates;
  }

  /** The environment variables that the calls so far read. */
  List<String> secrets() {
    return List.copyOf(secrets);
  }

  /** Empty for a script, whose text is not known. */
  Optional<String> of(Move move) {
    return Optional.ofNullable(
        switch (move.kind()) {
          case OPEN -> "open(" + value(move.value(), "URL_SECRET") + ")";
          case CLICK -> "click(" + target(move) + ")";
          case DOUBLE_CLICK -> "doubleClick(" + target(move) + ")";
          case RIGHT_CLICK -> "clickWith(\"right\", " + target(move) + ")";
          case MIDDLE_CLICK -> "clickWith(\"middle\", " + target(move) + ")";
          case HOVER -> "hover(" + target(move) + ")";
          case SCROLL_TO_END -> "scrollToEnd(" + target(move) + ")";
          case TYPE ->
              "fill("
                  + target(move)
                  + ", "
                  + value(move.value(), TemplateText.variableFor(move.target()))
                  + ")";
          case CHOOSE ->
              "choose("
                  + target(move)
                  + ", "
                  + value(move.value(), TemplateText.variableFor(move.target()))
                  + ")";
          case PRESS -> "press(" + target(move) + ", " + Literals.string(move.value()) + ")";
          case SUBMIT -> "submit(" + target(move) + ")";
          case DRAG ->
              "drag("
                  + target(move)
                  + ", "
                  + (move.value().isEmpty() ? target(move) : named(move.value()))
                  + ")";
          case UPLOAD -> "upload(" + target(move) + ", " + Literals.string(move.value()) + ")";
          case SCROLL -> "scrollTo(" + number(move.value()) + ")";
          case WAIT -> "pause(" + number(move.value()) + ")";
          case RESIZE -> Assertions.resize(Viewport.parse(move.value()));
          case SCRIPT -> null;
        });
  }

  public static String of(Fixture fixture, String origin) {
    String url =
        Urls.origin(fixture.url()).equals(origin) ? Urls.path(fixture.url()) : fixture.url();
    return "serve(%s, %s, %s, %s, %s)"
        .formatted(
            Literals.string(fixture.method()),
            Literals.string(url),
            fixture.status(),
            Literals.string(fixture.type()),
            Literals.string(fixture.body()));
  }

  private static int number(String text) {
    return text.matches("-?\\d{1,9}") ? Integer.parseInt(text) : 0;
  }

  /** Finds what the word of a written step names. */
  static String named(String word) {
    String quoted = Literals.attribute(word);
    Stream<String> ways =
        word.startsWith("css=")
            ? Stream.of(word)
            : Stream.of(
                Stream.of("aria-label", "data-testid", "id")
                    .map(name -> "[" + name + "=" + quoted + " i]")
                    .collect(Collectors.joining(",")),
                ":text(" + quoted + ")");
    return ways.map(Literals::string).collect(Collectors.joining(", ", "find(", ")"));
  }

  /** Every known way to find the control, most robust first. */
  static String target(Move move) {
    Selectors known = move.target();
    List<String> ways = new ArrayList<>();
    if (!known.testId().isEmpty()) {
      ways.add(
          TEST_IDS.stream()
              .map(name -> "[" + name + "=" + Literals.attribute(known.testId()) + "]")
              .collect(Collectors.joining(",")));
    }
    if (known.name().contains(Step.WORD_EXAMPLE)) {
      // The record that this run has made is wanted, and not one that an earlier run has left.
      String pattern = "/" + Literals.regex(known.name()).replaceAll("[/\"'`>]", ".") + "/i";
      String way =
          known.role().matches("[a-z]+")
              ? "role=" + known.role() + "[name=" + pattern + "]"
              : "text=" + pattern;
      return "find("
          + Literals.string(way).replace(Step.WORD_EXAMPLE, "gasoline\" + anyFresh() + \"")
          + ")";
    } else if (!known.name().isEmpty()) {
      String name = Literals.attribute(known.name());
      // Case is ignored, since the recorded name is the one that CSS shows.
      ways.add(
          known.role().matches("[a-z]+")
              ? "role=" + known.role() + "[name=" + name + " i]"
              : "text=" + name);
    }
    if (!known.id().isEmpty()) {
      ways.add(
          known.id().matches("[A-Za-z][\\w-]*")
              ? "#" + known.id()
              : "[id=" + Literals.attribute(known.id()) + "]");
    }
    if (!known.css().isEmpty()) {
      ways.add(known.css());
    }
    if (known.role().matches("checkbox|radio|switch") && !known.id().isEmpty()) {
      // A styled checkbox may be hidden behind its label.
      ways.add("label[for=" + Literals.attribute(known.id()) + "]");
    }
    ways.removeIf(way -> way.contains(Text.MASK));
    if (ways.isEmpty()) {
      ways.add(
          move.kind() == Move.Kind.PRESS
              ? ":focus"
              : "role=" + known.role().replaceAll("[^a-z]", ""));
    }
    String selectors =
        ways.stream().distinct().map(Literals::string).collect(Collectors.joining(", "));
    return move.frame().isEmpty()
        ? "find(" + selectors + ")"
        : "findInFrame(" + Literals.string(frameOf(move.frame())) + ", " + selectors + ")";
  }

  private static String frameOf(String url) {
    return (url.startsWith("http") ? Urls.path(url) : url).replaceFirst("(?s)[?#].*", "");
  }

  /**
   * What was redacted is read from the environment, and what must be new on each run is made so.
   */
  String value(String text, String variable) {
    String variables = templates.contains(text) ? "|" + TemplateText.VARIABLE : "";
    Matcher special =
        Pattern.compile(Pattern.quote(Text.MASK) + "|" + Pattern.quote(Step.FRESH) + variables)
            .matcher(text);
    List<String> parts = new ArrayList<>();
    int end = 0;
    for (int masks = 0; special.find(); end = special.end()) {
      parts.add(Literals.string(text.substring(end, special.start())));
      if (special.group().equals(Step.FRESH)) {
        parts.add(Step.isOneWord(text) ? "fresh()" : "sameFresh()");
      } else {
        boolean isMask = special.group().equals(Text.MASK);
        masks += isMask ? 1 : 0;
        String name =
            isMask ? "TEST_" + variable + (masks > 1 ? "_" + masks : "") : special.group(1);
        secrets.add(name);
        parts.add("secret(\"" + name + "\")");
      }
    }
    parts.add(Literals.string(text.substring(end)));
    parts.removeIf("\"\""::equals);
    return parts.isEmpty() ? "\"\"" : String.join(" + ", parts);
  }
}
