package dev.gasoline.preview.internal.discovery;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells the addresses of the public internet from all others. */
final class Addresses {
  private static final List<Range> SPECIAL =
      Stream.of(
              "0.0.0.0/8",
              "10.0.0.0/8",
              "100.64.0.0/10",
              "127.0.0.0/8",
              "169.254.0.0/16",
              "172.16.0.0/12",
              "192.0.0.0/24",
              "192.0.2.0/24",
              "192.168.0.0/16",
              "198.18.0.0/15",
              "198.51.100.0/24",
              "203.0.113.0/24",
              "224.0.0.0/3",
              "2001::/23",
              "2001:db8::/32",
              "3fff::/20")
          .map(Range::of)
          .toList();
  private static final Range GLOBAL_V6 = Range.of("2000::/3");
  private static final Range NAT64 = Range.of("64:ff9b::/96");
  private static final Range SIX_TO_FOUR = Range.of("2002::/16");

  private record Range(BigInteger prefix, int bytes, int hostBits) {
    static Range of(String cidr) {
      int slash = cidr.indexOf('/');
      try {
        // A literal is parsed, not looked up.
        byte[] base = InetAddress.getAllByName(cidr.substring(0, slash))[0].getAddress();
        int hostBits = base.length * 8 - Integer.parseInt(cidr.substring(slash + 1));
        return new Range(new BigInteger(1, base).shiftRight(hostBits), base.length, hostBits);
      } catch (UnknownHostException e) {
        throw new IllegalStateException(cidr, e);
      }
    }

    boolean holds(byte[] address) {
      return address.length == bytes
          && new BigInteger(1, address).shiftRight(hostBits).equals(prefix);
    }
  }

  private Addresses() {}

  static boolean isPublic(byte[] address) {
    if (NAT64.holds(address)) {
      return isPublic(Arrays.copyOfRange(address, 12, 16));
    } else if (SIX_TO_FOUR.holds(address)) {
      return isPublic(Arrays.copyOfRange(address, 2, 6));
    }
    return (address.length == 4 || GLOBAL_V6.holds(address))
        && SPECIAL.stream().noneMatch(range -> range.holds(address));
  }
}
