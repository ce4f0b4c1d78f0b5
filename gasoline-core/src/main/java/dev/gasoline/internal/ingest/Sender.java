package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** The session and tab that a post or one of its entries names, under either spelling. */
public record Sender(
    @Nullable PostedId sessionId,
    @Nullable PostedId extSessionId,
    @JsonProperty("tab_id") @Nullable PostedId plainTab,
    @JsonProperty("tabId") @Nullable PostedId extensionTab) {
  /** The session, or "". */
  public String session() {
    return PostedId.text(sessionId == null ? extSessionId : sessionId);
  }

  String tab() {
    return PostedId.tab(plainTab == null ? extensionTab : plainTab);
  }
}
