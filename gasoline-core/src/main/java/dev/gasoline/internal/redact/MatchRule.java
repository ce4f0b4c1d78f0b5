package dev.gasoline.internal.redact;

import dev.gasoline.internal.keys.Spelling;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Says which occurrences of a known secret are the secret. The plainer it is, the fewer are. */
enum MatchRule {
  /** For a secret that ordinary text would not hold by chance. */
  ANYWHERE,
  /** For a short secret or a number, which may be part of a longer word or number. */
  WHOLE_WORD,
  /** For a word of the language: where it is a value, or stands by itself in a message. */
  VALUE_OR_ECHO,
  /** For a word that pages and messages use all the time. */
  VALUE;

  private static final int MIN_DISTINCTIVE = 6;
  private static final int MAX_WORDS_LENGTH = 16;
  private static final Set<String> COMMON =
      Set.of(
          ("password passwords secret bearer default anonymous session cookie object function number"
                  + " boolean example testing localhost username administrator redacted public"
                  + " private enabled disabled active success authenticated gasoline 123456 000000")
              .split(" "));
  private static final Pattern WORDS =
      Pattern.compile("(?:(?:\\p{Lu}?\\p{Ll}++|\\p{Lu}++)(?: |[.,:!?]?$))+");
  private static final Pattern LONG_ASCII_WORD = Pattern.compile("(?<!\\p{L})[a-z]{6,}+(?!\\p{L})");
  private static final Pattern NUMBERED = Pattern.compile("\\d+|\\p{L}{1,12}\\d{1,4}");

  /** For a secret that the user named. Even a word is masked wherever it stands by itself. */
  static MatchRule ofGiven(String secret) {
    MatchRule rule = ofLearned(secret);
    return rule == VALUE_OR_ECHO || (rule == VALUE && !isWords(secret)) ? WHOLE_WORD : rule;
  }

  /** For a secret that was typed or sent. */
  static MatchRule ofLearned(String secret) {
    if (isCommon(secret)) {
      return VALUE;
    } else if (isWords(secret)) {
      return VALUE_OR_ECHO;
    }
    return secret.length() < MIN_DISTINCTIVE || NUMBERED.matcher(secret).matches()
        ? WHOLE_WORD
        : ANYWHERE;
  }

  /** For what a field held while a longer secret was being typed into it. */
  static MatchRule ofPrefix(String prefix) {
    return isCommon(prefix) || isWords(prefix) ? VALUE : WHOLE_WORD;
  }

  static boolean isCommon(String value) {
    return COMMON.contains(value.toLowerCase(Locale.ROOT));
  }

  /** Whether a value is spelt like a word or a few, such as "Welcome!" or "let me in". */
  static boolean isWords(String value) {
    return value.length() <= MAX_WORDS_LENGTH
        && WORDS.matcher(value).matches()
        && LONG_ASCII_WORD
            .matcher(value.toLowerCase(Locale.ROOT))
            .results()
            .allMatch(word -> Spelling.isWord(word.group()));
  }

  boolean accepts(Occurrence found, TextKind kind) {
    return switch (this) {
      case ANYWHERE -> true;
      case WHOLE_WORD -> found.isWholeWord();
      case VALUE_OR_ECHO ->
          found.isWholeWord()
              && (found.isValue() || (kind == TextKind.MESSAGE && !found.isNameOrNoun()));
      case VALUE -> found.isWholeWord() && found.isValue();
    };
  }
}
