package dev.gasoline.internal.ingest;

import org.jspecify.annotations.Nullable;

/** The session and tab that a post or one of its entries names, under either spelling. */
public record Sender(Payload posted) {
  /** The session, or "". */
  public String session() {
    return PostedId.text(id("session_id", "ext_session_id"));
  }

  String tab() {
    return PostedId.tab(id("tab_id", "tabId"));
  }

  private @Nullable PostedId id(String name, String other) {
    return posted.field(posted.json().hasNonNull(name) ? name : other, PostedId.class).orElse(null);
  }
}
