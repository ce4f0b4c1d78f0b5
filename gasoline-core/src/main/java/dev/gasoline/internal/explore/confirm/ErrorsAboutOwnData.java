package dev.gasoline.internal.explore.confirm;

import static java.util.stream.Collectors.toCollection;

import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.keys.Urls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Knows an old error that reads otherwise only because each side names a record of its own in it.
 */
final class ErrorsAboutOwnData {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");

  private final Differ differ;

  ErrorsAboutOwnData(Differ differ) {
    this.differ = differ;
  }

  /** Whether the other side had the same error in the same move, about its own data. */
  boolean isOnBothSides(Suspect suspect) {
    LoggedMove move = suspect.origin();
    Side side = suspect.side();
    if (move.made().size() < 2) {
      return false;
    }
    List<String> words = withoutOwnWords(suspect.symptom().key(), move, side);
    return words.contains("")
        && differ.symptoms(Snapshot.EMPTY, move.windows().get(side.other())).keySet().stream()
            .anyMatch(key -> withoutOwnWords(key, move, side.other()).equals(words));
  }

  /** A text's words, with an empty one for each run of those that only this side had shown. */
  private static List<String> withoutOwnWords(String text, LoggedMove move, Side side) {
    Set<String> own = wordsBefore(move.seen().get(side));
    own.removeAll(wordsBefore(move.seen().get(side.other())));
    List<String> words = new ArrayList<>();
    for (String word : wordsOf(text).toList()) {
      if (!own.contains(word)) {
        words.add(word);
      } else if (words.isEmpty() || !words.get(words.size() - 1).isEmpty()) {
        words.add("");
      }
    }
    return words;
  }

  /** The page after the move is left out, since it may show the error itself. */
  private static Set<String> wordsBefore(Observation seen) {
    return Stream.concat(
            Stream.of(seen.before().url(), seen.url()).map(Urls::path),
            seen.before().content().items().stream().map(Item::text))
        .flatMap(ErrorsAboutOwnData::wordsOf)
        .collect(toCollection(HashSet::new));
  }

  private static Stream<String> wordsOf(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
  }
}
