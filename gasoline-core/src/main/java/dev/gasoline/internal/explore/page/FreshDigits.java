package dev.gasoline.internal.explore.page;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;

/**
 * The eight digits of made-up values. They rise, so that a list that is sorted by such values has
 * one order on both sides. They start at random, since a server may keep those of an earlier check.
 * All end in 1, so that a field that keeps only the last key holds the same on both sides.
 */
public final class FreshDigits {
  private final AtomicInteger last;

  public FreshDigits(RandomGenerator random) {
    last = new AtomicInteger(10 * random.nextInt(2_000_000, 9_000_000) + 1);
  }

  public String next() {
    return String.valueOf(last.addAndGet(10));
  }
}
