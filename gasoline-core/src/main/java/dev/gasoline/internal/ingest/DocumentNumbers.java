package dev.gasoline.internal.ingest;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Numbers the documents of tabs whose clients do not say when one begins: a new one is assumed
 * where a later event names another page. Thread-safe.
 */
final class DocumentNumbers {
  private static final int MAX_TABS = 1000;

  /** A tab, within its session. */
  record Tab(String session, String id) {}

  /** A page of a tab, and when it was first named. */
  record Document(long number, String url, long since) {}

  private static final Document UNKNOWN = new Document(0, "", 0);

  private final Map<Tab, Document> current = new LinkedHashMap<>();
  private long numbered;

  synchronized Document current(Tab tab) {
    return current.getOrDefault(tab, UNKNOWN);
  }

  /** The number of the document that an event on this page belongs to. */
  synchronized long numberOf(Tab tab, String url, long time) {
    Document known = current(tab);
    if (url.isEmpty() || url.equals(known.url()) || place(url).equals(place(known.url()))) {
      return known.number();
    } else if (time < known.since()) {
      // Each route has its own batches, so an event of the page before may come late.
      return known.number() - 1;
    }
    // Every other number is kept free for those latecomers.
    numbered += 2;
    current.remove(tab);
    current.put(tab, new Document(numbered, url, time));
    if (current.size() > MAX_TABS) {
      current.remove(current.keySet().iterator().next());
    }
    return numbered;
  }

  private static String place(String url) {
    return url.split("[?#]", 2)[0];
  }
}
