package dev.gasoline.internal.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding or a test.
 *
 * @param badge a word or two, such as "error"
 * @param kind the same for a line that stands alone, such as "new error"
 * @param facts what else identifies it, such as its tags
 * @param caption a few words of ours, such as what its rule finds or how long it ran
 * @param attempts what was captured each time that it went wrong
 */
public record ReportEntry(
    Tone tone,
    String badge,
    String kind,
    String title,
    @Nullable Origin origin,
    List<Fact> facts,
    String caption,
    @Nullable String confidence,
    @Nullable String acceptedBecause,
    List<EntryDetails> attempts) {

  /** The id of a finding, its page and its line of code. */
  public record Origin(String id, String page, @Nullable String source) {
    /** Such as "on /cart at src/cart.js:42:7". */
    public Phrase place() {
      return source == null ? Phrase.of("on %s", page) : Phrase.of("on %s at %s", page, source);
    }
  }
}
