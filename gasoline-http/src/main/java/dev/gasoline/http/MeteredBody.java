package dev.gasoline.http;

import dev.gasoline.internal.MemoryBudget;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.xnio.conduits.AbstractStreamSourceConduit;
import org.xnio.conduits.StreamSourceConduit;

/** Reserves memory for a chunked body as it arrives, since its size is not known before. */
final class MeteredBody extends AbstractStreamSourceConduit<StreamSourceConduit> {
  /** Thrown once. The rest of the body can then be read and thrown away. */
  private static final class NoMemory extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final MemoryBudget.Reservation memory;
  private long bytes;
  private boolean refused;

  MeteredBody(StreamSourceConduit body, MemoryBudget.Reservation memory) {
    super(body);
    this.memory = memory;
  }

  /** Undertow wraps the exception if it had to wait for that part of the body. */
  static boolean isRefusal(IOException failure) {
    return failure instanceof NoMemory || failure.getCause() instanceof NoMemory;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    int read = super.read(into);
    if (read > 0 && !refused) {
      bytes += read;
      refused = !memory.admitsSize(bytes);
      if (refused) {
        throw new NoMemory();
      }
    }
    return read;
  }
}
