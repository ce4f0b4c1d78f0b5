package dev.gasoline.stdio;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines, passing over blank ones. The last one needs no line break. */
final class Lines {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  /** A line is past the limit. It has been read to its end and dropped. */
  static final class TooLong extends Exception {
    private static final long serialVersionUID = 1L;
  }

  private final InputStream in;
  private final int maxBytes;
  private final byte[] chunk = new byte[1 << 16];
  private int position;
  private int length;

  Lines(InputStream in, int maxBytes) {
    this.in = in;
    this.maxBytes = maxBytes;
  }

  /** The next line, or null at the end of the stream. */
  byte @Nullable [] next() throws IOException, TooLong {
    while (hasMore()) {
      byte[] line = line();
      if (!isBlank(line)) {
        return line;
      }
    }
    return null;
  }

  private byte[] line() throws IOException, TooLong {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    long size = 0;
    while (hasMore()) {
      int start = position;
      while (position < length && chunk[position] != '\n') {
        position++;
      }
      size += position - start;
      if (size <= maxBytes) {
        line.write(chunk, start, position - start);
      }
      if (position < length) {
        position++;
        break;
      }
    }
    if (size > maxBytes) {
      throw new TooLong();
    }
    return line.toByteArray();
  }

  private boolean hasMore() throws IOException {
    if (position == length) {
      position = 0;
      length = in.read(chunk);
    }
    return length > 0;
  }

  private static boolean isBlank(byte[] line) {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked = line.length >= mark && Arrays.equals(line, 0, mark, BYTE_ORDER_MARK, 0, mark);
    for (int i = marked ? mark : 0; i < line.length; i++) {
      if (line[i] != ' ' && line[i] != '\t' && line[i] != '\r') {
        return false;
      }
    }
    return true;
  }
}
