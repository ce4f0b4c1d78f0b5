package dev.gasoline.patrol.internal.selection;

import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.Terminal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads a condition on tags, as Dart writes it: {@code smoke && !(slow || ios)}. A comma is "or".
 */
public final class TagSelector {
  private static final int MAX_LENGTH = 1000;
  private static final Pattern TAG = Pattern.compile("[\\p{L}\\p{N}_.-]+");
  private static final Pattern TOKEN = Pattern.compile(TAG + "|&&|\\|\\||\\H");

  private final String text;
  private final Deque<String> tokens = new ArrayDeque<>();

  private TagSelector(String text) {
    this.text = text;
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
  }

  public static Predicate<List<String>> parse(String text) {
    Ranges.check("The length of a condition on tags", text.length(), 1, MAX_LENGTH);
    TagSelector selector = new TagSelector(text);
    Predicate<List<String>> condition = selector.any();
    if (!selector.tokens.isEmpty()) {
      throw selector.expected("\"&&\" or \"||\"");
    }
    return condition;
  }

  private Predicate<List<String>> any() {
    Predicate<List<String>> condition = all();
    while (take("||") || take(",")) {
      condition = condition.or(all());
    }
    return condition;
  }

  private Predicate<List<String>> all() {
    Predicate<List<String>> condition = one();
    while (take("&&")) {
      condition = condition.and(one());
    }
    return condition;
  }

  private Predicate<List<String>> one() {
    if (take("!")) {
      return one().negate();
    } else if (take("(")) {
      Predicate<List<String>> inner = any();
      if (!take(")")) {
        throw expected("\")\"");
      }
      return inner;
    } else if (tokens.isEmpty() || !TAG.matcher(tokens.element()).matches()) {
      throw expected("a tag");
    }
    String tag = tokens.remove();
    return tags -> tags.contains(tag);
  }

  private boolean take(String token) {
    return token.equals(tokens.peek()) && tokens.remove(token);
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException(
        Terminal.safe(
            "The tags \"%s\" have %s where %s should be. Write them like \"smoke && !slow\"."
                .formatted(
                    text, tokens.isEmpty() ? "nothing" : "\"" + tokens.element() + "\"", what)));
  }
}
