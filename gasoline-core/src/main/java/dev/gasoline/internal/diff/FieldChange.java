package dev.gasoline.internal.diff;

import java.util.Set;

/**
 * What became of a field of a JSON reply.
 *
 * @param path such as {@code $.user.team}, or {@code $} for the whole reply
 * @param was the types that it had
 * @param is the types that it has; none if it is gone
 */
public record FieldChange(String path, Set<String> was, Set<String> is) {
  /** Such as "field user.team is gone". */
  String describe() {
    return (isWholeReply() ? "the reply" : "field " + shownPath())
        + (is.isEmpty()
            ? " is gone"
            : " changed from " + String.join(" or ", was) + " to " + String.join(" or ", is));
  }

  /** Whether the same became of a field of the same name, at whatever depth. */
  boolean isLike(FieldChange other) {
    return !isWholeReply()
        && name().equals(other.name())
        && is.equals(other.is)
        && (is.isEmpty() || was.equals(other.was));
  }

  private boolean isWholeReply() {
    return path.equals("$");
  }

  private String shownPath() {
    return path.replaceFirst("^\\$\\.?", "");
  }

  private String name() {
    String shown = shownPath();
    return shown.substring(shown.lastIndexOf('.') + 1);
  }
}
