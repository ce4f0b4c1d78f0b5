package dev.gasoline.explore.page;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;

/**
 * The eight digits of made-up values. They rise, so that a list that is sorted by such values has
 * one order on both sides. They start at random, since a server may keep those of an earlier check.
 */
public final class FreshDigits {
  private final AtomicInteger last;

  public FreshDigits(RandomGenerator random) {
    last = new AtomicInteger(random.nextInt(20_000_000, 90_000_000));
  }

  public String next() {
    return String.valueOf(last.incrementAndGet());
  }
}
