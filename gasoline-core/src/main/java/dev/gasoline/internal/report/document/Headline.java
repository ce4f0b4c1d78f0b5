package dev.gasoline.internal.report.document;

/**
 * The verdict in words, the same in every format. It holds no text from a page.
 *
 * @param outcome a word or two, such as "Regressed"
 * @param reason what follows the colon
 * @param caveat what the outcome alone would hide; may be empty
 */
public record Headline(Tone tone, String outcome, String reason, String caveat) {
  /** Such as "Regressed: 2 new errors". */
  public String title() {
    return outcome + ": " + reason;
  }
}
