package dev.gasoline.internal.keys;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Judges whether letters could be a word, by the pairs that are usual in English. */
public final class Spelling {
  /** For each letter from a to z, the letters that often follow it. */
  private static final List<String> FOLLOWERS =
      List.of(
          ("bcdfgiklmnprstuvwxy aeijlorsuy acehiklortuy adegimorsuy abcdefglmnpqrstvwxy aefilortuy"
                  + " aeghilnorsu aeiortu abcdefglmnoprstvxz aeosu aeinos adefilostuy abeimopsu"
                  + " acdefgiknostuvy abcdfgiklmnoprstuvwx adehiloprstuy u acdegikmnorstuvy"
                  + " acehiklopstuwy acehilorstuy abcdegilmnprst aeio aehinor eipt elmnps aeio")
              .split(" "));

  private Spelling() {}

  /** Whether ASCII letters, of which only the first may be a capital, read as a word. */
  public static boolean isWord(String letters) {
    if (letters.length() < 3 || !Character.isLowerCase(letters.charAt(1))) {
      return false;
    }
    String word = letters.toLowerCase(Locale.ROOT);
    long unusual =
        IntStream.range(1, word.length())
            .filter(i -> FOLLOWERS.get(word.charAt(i - 1) - 'a').indexOf(word.charAt(i)) < 0)
            .count();
    // Compounds such as "feedback" have an unusual pair at each joint.
    return unusual <= word.length() / 6 && word.chars().anyMatch(c -> "aeiouy".indexOf(c) >= 0);
  }
}
