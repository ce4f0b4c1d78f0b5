package dev.gasoline.internal.capture;

import dev.gasoline.internal.Text;

/** How much of an event an entry shows. */
public enum Detail {
  /** Long texts and stacks are cut, and headers are left out. */
  BRIEF,
  /** All that was stored. */
  FULL;

  private static final int BRIEF_TEXT = 1000;
  private static final int BRIEF_URL = 300;

  /** A message or a body at this detail. */
  public String text(String text) {
    return this == FULL ? text : Text.clip(text, BRIEF_TEXT);
  }

  /** An address at this detail. */
  public String url(String url) {
    return this == FULL ? url : Text.clip(url, BRIEF_URL);
  }
}
