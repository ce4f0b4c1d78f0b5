package dev.gasoline.internal.tools;

import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.internal.capture.Detail;

/** What a reply says of a hot update. */
record HotUpdateEntry(String file, HotUpdateEvent.Outcome outcome, long timestamp, long sequence) {
  static HotUpdateEntry of(HotUpdateEvent update) {
    return new HotUpdateEntry(
        Detail.BRIEF.url(update.file()),
        update.outcome(),
        update.stamp().time(),
        update.stamp().sequence());
  }
}
