package dev.gasoline.patrol.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last few items of a stream. Thread-safe. */
public final class Tail<T> {
  private final Deque<T> items = new ArrayDeque<>();
  private final int size;

  public Tail(int size) {
    this.size = size;
  }

  public synchronized void add(T item) {
    items.add(item);
    if (items.size() > size) {
      items.remove();
    }
  }

  public synchronized List<T> items() {
    return List.copyOf(items);
  }
}
