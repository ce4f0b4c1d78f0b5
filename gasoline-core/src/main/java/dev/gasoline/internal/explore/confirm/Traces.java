package dev.gasoline.internal.explore.confirm;

import java.util.Collections;
import java.util.Set;

/**
 * What a symptom has in common with others of the same cause.
 *
 * @param subjects what it is about, such as endpoints and places on a page
 * @param handler the listener of the control that showed it, or empty
 */
record Traces(Set<String> subjects, String handler) {
  static final Traces NONE = of(Set.of());

  static Traces of(Set<String> subjects) {
    return new Traces(subjects, "");
  }

  boolean hasHandler() {
    return !handler.isEmpty();
  }

  boolean overlap(Traces other) {
    return (hasHandler() && handler.equals(other.handler))
        || !Collections.disjoint(subjects, other.subjects);
  }
}
