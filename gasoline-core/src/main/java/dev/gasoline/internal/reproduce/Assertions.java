package dev.gasoline.internal.reproduce;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a claim into a call of a helper in {@code GasolineSteps.java}. */
final class Assertions {
  /** What was cut, masked or is made anew on each visit. */
  private static final Pattern VARYING =
      Pattern.compile(
          "…|" + Pattern.quote(Text.MASK) + "|\\b(?=[a-f-]*\\d)[0-9a-f-]{8,}\\b|(\\d+)");

  /** What was cut or masked. */
  private static final Pattern UNKNOWN = Pattern.compile("…|" + Pattern.quote(Text.MASK));

  /** An argument that is source code already, and so is not quoted. */
  private record Code(String source) {
    @Override
    public String toString() {
      return source;
    }
  }

  private Assertions() {}

  /**
   * Empty if making the steps is the whole test. An error or failure takes {@link Expectations}.
   */
  static Stream<String> of(Claim claim) {
    if (claim instanceof Claim.Page page) {
      return call(
          switch (page.outcome()) {
            case SHOWN -> "expectShown";
            case ABSENT -> "expectAbsent";
            case CHANGED -> "expectChanged";
          },
          pieces(page));
    } else if (claim instanceof Claim.Effect effect) {
      return switch (effect) {
        case COMPLETES -> Stream.empty();
        case REACTS -> call("expectAnyEffect");
        case NAVIGATES -> call("expectNavigation");
        case OPENS -> call("expectDialog");
        case CHANGES_MARKUP -> call("expectOtherMarkup");
        case STORES -> call("expectOtherStorage");
      };
    } else if (claim instanceof Claim.Offers offers) {
      return call("expectEnabled", locator(offers.control()));
    } else if (claim instanceof Claim.Calls calls) {
      return call("expectRequest", request(calls.endpoint()));
    } else if (claim instanceof Claim.CallsFewer calls) {
      return call("expectFewerRequests", request(calls.endpoint()), calls.times());
    } else if (claim instanceof Claim.Answers answers) {
      return call("expectAnswerWithin", request(answers.endpoint()), answers.millis());
    } else if (claim instanceof Claim.Field field) {
      String types = String.join("|", field.types());
      return call("expectField", request(field.endpoint()), field.path(), types);
    } else if (claim instanceof Claim.Hears hears) {
      return call("expectMoreMessages", address(hears.socket()), hears.messages());
    } else if (claim instanceof Claim.Vital vital) {
      return call("expectVitalUnder", vital.metric().name(), vital.limit());
    } else if (claim instanceof Claim.Weighs weighs) {
      return call("expectFewerBytes", weighs.bytes());
    } else if (claim instanceof Claim.Accessible audit) {
      return call("expectFewerViolations", audit.rule(), audit.tag(), audit.elements());
    } else if (claim instanceof Claim.Shows shows) {
      return call("expectInOrder", shows.texts().stream().map(Assertions::exactly).toArray());
    } else if (claim instanceof Claim.Repeats repeats) {
      return call("expectTimes", exactly(repeats.text()), repeats.times());
    } else if (claim instanceof Claim.HasOption option) {
      return call("expectOption", locator(option.select()), exactly(option.label()));
    } else if (claim instanceof Claim.LinksTo link) {
      return call("expectLink", exactly(link.text()), exactly(link.path().replace("{id}", "…")));
    } else if (claim instanceof Claim.Holds holds) {
      return call("expectValue", locator(holds.field()), exactly(holds.value()));
    } else if (claim instanceof Claim.Sends sends) {
      return call("expectSent", request(sends.endpoint()), sends.field(), exactly(sends.value()));
    } else if (claim instanceof Claim.Uncut uncut) {
      return at(uncut.viewport(), call("expectUncut", exactly(uncut.text())));
    } else if (claim instanceof Claim.Apart apart) {
      return at(
          apart.viewport(), call("expectApart", exactly(apart.text()), exactly(apart.other())));
    } else if (claim instanceof Claim.FitsWidth fits) {
      return at(fits.viewport(), call("expectNoSidewaysScroll"));
    } else if (claim instanceof Claim.HasStyle style) {
      return call("expectStyle", exactly(style.text()), style.property(), exactly(style.value()));
    } else if (claim instanceof Claim.TakesUnder takes) {
      return call("expectStepUnder", takes.millis());
    }
    Claim.Never never = (Claim.Never) claim;
    String lines =
        switch (never.kind()) {
          case URL -> "urls()";
          case HEADERS -> "headers()";
          case COOKIE -> "cookies()";
          case REPLY -> "replies()";
          case UNVERIFIED_SCRIPT -> "unverifiedScripts()";
        };
    return Stream.of("expectNever(" + Literals.string(never.pattern()) + ", " + lines + ")");
  }

  private static Stream<String> call(String helper, Object... arguments) {
    return Stream.of(
        Stream.of(arguments)
            .map(value -> value instanceof String text ? Literals.string(text) : value.toString())
            .collect(Collectors.joining(", ", helper + "(", ")")));
  }

  /** The call that gives the window this size. */
  static String resize(Viewport viewport) {
    return "resize(" + viewport.width() + ", " + viewport.height() + ")";
  }

  private static Stream<String> at(Viewport viewport, Stream<String> calls) {
    return Stream.concat(Stream.of(resize(viewport)), calls);
  }

  private static Code locator(Control control) {
    return new Code(Statements.target(new Move(Move.Kind.CLICK, control.selectors(), "", "")));
  }

  /** A pattern for the whole text with its digits, and with the fresh ones that the test typed. */
  private static Code exactly(String text) {
    String pattern =
        Stream.of(UNKNOWN.split(text, -1))
            .map(Literals::regex)
            .collect(Collectors.joining(".*", "^", "$"));
    return new Code(
        Stream.of(pattern.split(Pattern.quote(Literals.regex(Step.FRESH)), -1))
            .map(Literals::string)
            .collect(Collectors.joining(" + anyFresh() + ")));
  }

  /** The test lists a page's pieces as {@code main words: Total} or {@code nav pictures: a.png}. */
  private static String pieces(Claim.Page page) {
    String start =
        switch (page.part()) {
          case ANYTHING -> "^";
          case CONTENT -> "^main ";
          case WORDS, PICTURES, INPUTS -> "^\\w+ " + Text.label(page.part()) + ": ";
        };
    return page.texts().isEmpty()
        ? start
        : page.texts().stream()
            .map(Assertions::alike)
            .collect(Collectors.joining("|", start + "(", ")$"));
  }

  private static String alike(String text) {
    StringBuilder pattern = new StringBuilder();
    Matcher varying = VARYING.matcher(text);
    int end = 0;
    for (; varying.find(); end = varying.end()) {
      pattern.append(Literals.regex(text.substring(end, varying.start())));
      pattern.append(varying.group(1) == null ? ".*" : "\\d+");
    }
    return pattern + Literals.regex(text.substring(end));
  }

  /** A GraphQL operation, as in {@code POST /graphql (Orders)}, is looked for in what was sent. */
  private static String request(String endpoint) {
    String[] words = endpoint.split(" ", 3);
    String operation = words.length < 3 ? "" : words[2].replaceAll("^\\(|\\)$", "");
    return "^"
        + words[0]
        + " "
        + address(words[1])
        + (operation.matches("\\w+") ? ".*\\b" + operation + "\\b" : "");
  }

  /** In any folder of any origin, with any query and any value for a placeholder. */
  private static String address(String template) {
    return Stream.of(template.replaceFirst("^\\w+://", "").split("\\{\\w+}|\\*", -1))
        .map(Literals::regex)
        .collect(Collectors.joining("[^/ ]+", "\\S*", "/?(?![^?# ])"));
  }
}
