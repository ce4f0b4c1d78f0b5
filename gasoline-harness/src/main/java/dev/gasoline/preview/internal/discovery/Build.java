package dev.gasoline.preview.internal.discovery;

/**
 * What a host has told GitHub about its build of one commit.
 *
 * @param environment the name that {@code --environment} chooses it by
 */
record Build(String environment, Outcome outcome) {
  /** How far the build has come. */
  sealed interface Outcome {}

  /** The preview is at this URL. */
  record Ready(String url) implements Outcome {}

  /** It has not ended. The state is in words, such as "in progress". */
  record Pending(String state) implements Outcome {}

  /** It ended with an error. */
  record Failed() implements Outcome {}

  /**
   * The host chose not to build the commit. The reason is the host's own text, and may be empty.
   */
  record Skipped(String reason) implements Outcome {}

  /** It was deployed, but its URL now serves this other commit. */
  record Replaced(String commit) implements Outcome {}
}
