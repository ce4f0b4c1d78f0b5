package dev.gasoline.internal;

/**
 * Bounds the memory of the messages that are being read or answered. A message is admitted if it
 * fits beside the others, or is the only one. Small messages are counted apart, with a quarter of
 * the limit, so that large ones keep out no sync and no cancellation. Thread-safe.
 */
public final class MemoryBudget {
  /** What a client is told of a message that is not admitted. */
  public static final String REFUSAL =
      "Other messages that are being read or answered leave no memory for this one.";

  private static final long SMALL = 64 << 10;

  /** The bytes themselves, the parser's buffer of characters, the string, and a masked copy. */
  private static final long COST_OF_A_BYTE = 6;

  /** A node of a JSON tree, with its place in a list or a map. */
  private static final long COST_OF_A_VALUE = 100;

  private final long limit;
  private long heldBySmall;
  private long heldByLarge;

  /** The limit is in bytes of memory. */
  public MemoryBudget(long limit) {
    this.limit = limit;
  }

  /** Half of the heap, which leaves room for captured events and for replies. */
  public static MemoryBudget ofHeap() {
    return new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);
  }

  /** A reservation for one message, which holds nothing yet. */
  public Reservation open() {
    return new Reservation();
  }

  /** Signs within strings count too, since a string may hold JSON that is parsed later. */
  private static long valuesIn(byte[] message) {
    long values = 0;
    for (byte next : message) {
      if (next == '{' || next == '[' || next == ',' || next == ':') {
        values++;
      }
    }
    return values;
  }

  private boolean fits(long cost) {
    return cost <= SMALL
        ? heldBySmall + cost <= limit / 4
        : heldByLarge == 0 || heldByLarge + cost <= limit;
  }

  private void count(long cost, int sign) {
    if (cost <= SMALL) {
      heldBySmall += sign * cost;
    } else {
      heldByLarge += sign * cost;
    }
  }

  /** One message's part of the budget. One that is refused is closed, and holds nothing. */
  public final class Reservation implements AutoCloseable {
    private long held;
    private boolean closed;

    private Reservation() {}

    /** Whether a message of which only the size is known may be read. */
    public boolean admitsSize(long bytes) {
      return resize(bytes * COST_OF_A_BYTE);
    }

    /** Whether a message that has been read may be parsed and answered. */
    public boolean admits(byte[] message) {
      return resize(message.length * COST_OF_A_BYTE + valuesIn(message) * COST_OF_A_VALUE);
    }

    /** Gives the memory back. It may be called more than once. */
    @Override
    public void close() {
      synchronized (MemoryBudget.this) {
        count(held, -1);
        held = 0;
        closed = true;
      }
    }

    private boolean resize(long cost) {
      synchronized (MemoryBudget.this) {
        count(held, -1);
        closed |= !fits(cost);
        held = closed ? 0 : cost;
        count(held, 1);
        return !closed;
      }
    }
  }
}
