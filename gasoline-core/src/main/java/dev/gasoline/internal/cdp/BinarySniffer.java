package dev.gasoline.internal.cdp;

import dev.gasoline.capture.BinaryFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a binary format by walking its structure to the last byte. It decodes no value. */
final class BinarySniffer {
  /** Fewer bytes than this are too often well formed by chance. */
  private static final int MIN_BYTES = 3;

  private static final int MAX_DEPTH = 100;
  private static final int MAX_USUAL_FIELD = 1000;
  private static final int CBOR_BREAK = 0xff;

  private final byte[] bytes;
  private int at;
  private boolean broken;

  private BinarySniffer(byte[] bytes) {
    this.bytes = bytes;
  }

  /** The format that a content type names, if the bytes are well formed in it. */
  static Optional<BinaryFormat> declared(byte[] bytes, String contentType) {
    return BinaryFormat.namedIn(contentType)
        .filter(format -> bytes.length > 0 && new BinarySniffer(bytes).walk(format));
  }

  /** The one format in which the bytes are a usual message; empty if there are none or several. */
  static Optional<BinaryFormat> guess(byte[] bytes) {
    List<BinaryFormat> fitting =
        Stream.of(BinaryFormat.values())
            .filter(format -> bytes.length >= MIN_BYTES && startsAsUsual(bytes, format))
            .filter(format -> new BinarySniffer(bytes).walk(format))
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /** With a map or a list, CBOR's own mark, or a field of a low number. */
  private static boolean startsAsUsual(byte[] bytes, BinaryFormat format) {
    int first = bytes[0] & 0xff;
    return switch (format) {
      case MESSAGEPACK -> first >> 5 == 4 || first >> 2 == 0xdc >> 2;
      case CBOR -> first >> 6 == 2 || new BinarySniffer(bytes).number(3) == 0xd9d9f7;
      case PROTOBUF -> new BinarySniffer(bytes).varint() >>> 3 <= MAX_USUAL_FIELD;
    };
  }

  private boolean walk(BinaryFormat format) {
    switch (format) {
      case MESSAGEPACK -> messagePack();
      case CBOR -> cbor(0);
      case PROTOBUF -> protobuf();
    }
    return !broken && at == bytes.length;
  }

  private void messagePack() {
    for (long values = 1; values > 0 && !broken; values--) {
      int type = (int) number(1);
      if (type >> 4 == 8) {
        values += 2L * (type & 15);
      } else if (type >> 4 == 9) {
        values += type & 15;
      } else if (type >> 5 == 5) {
        skip(type & 31);
      }
      switch (type) {
        case 0xc1 -> broken = true;
        case 0xc4, 0xc5, 0xc6 -> skip(number(1 << (type - 0xc4)));
        case 0xc7, 0xc8, 0xc9 -> skip(number(1 << (type - 0xc7)) + 1);
        case 0xca, 0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd0, 0xd1, 0xd2, 0xd3 -> skip(1L << (type & 3));
        case 0xd4, 0xd5, 0xd6, 0xd7, 0xd8 -> skip((1L << (type - 0xd4)) + 1);
        case 0xd9, 0xda, 0xdb -> skip(number(1 << (type - 0xd9)));
        case 0xdc, 0xdd -> values += number(2 << (type - 0xdc));
        case 0xde, 0xdf -> values += 2 * number(2 << (type - 0xde));
        default -> {}
      }
    }
  }

  private void cbor(int depth) {
    int head = (int) number(1);
    int major = head >> 5;
    int size = head & 31;
    if (size == 31 && major >= 2 && major <= 5 && depth < MAX_DEPTH) {
      while (!broken && at < bytes.length && (bytes[at] & 0xff) != CBOR_BREAK) {
        cbor(depth + 1);
      }
      skip(1);
      return;
    } else if (size > 27 || depth >= MAX_DEPTH) {
      broken = true;
      return;
    }
    long argument = size < 24 ? size : number(1 << (size - 24));
    switch (major) {
      case 2, 3 -> skip(argument);
      case 4, 5 -> {
        broken |= argument < 0 || argument > bytes.length;
        for (long left = major == 5 ? 2 * argument : argument; left > 0 && !broken; left--) {
          cbor(depth + 1);
        }
      }
      case 6 -> cbor(depth + 1);
      default -> {}
    }
  }

  private void protobuf() {
    while (!broken && at < bytes.length) {
      long tag = varint();
      broken |= tag >>> 3 == 0 || tag >>> 32 != 0;
      switch ((int) (tag & 7)) {
        case 0 -> varint();
        case 1 -> skip(8);
        case 2 -> skip(varint());
        case 5 -> skip(4);
        default -> broken = true;
      }
    }
  }

  private long varint() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      long next = number(1);
      value |= (next & 0x7f) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    broken = true;
    return 0;
  }

  /** An unsigned number, with its highest byte first. */
  private long number(int size) {
    int from = at;
    skip(size);
    long value = 0;
    for (int i = from; i < at; i++) {
      value = (value << 8) | (bytes[i] & 0xff);
    }
    return value;
  }

  private void skip(long count) {
    broken |= count < 0 || count > bytes.length - at;
    if (!broken) {
      at += (int) count;
    }
  }
}
