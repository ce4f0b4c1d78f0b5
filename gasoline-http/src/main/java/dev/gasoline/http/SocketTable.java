package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;

/**
 * The TCP sockets of this machine, as Linux lists them. Other systems have an empty table.
 *
 * @param proc the folder {@code /proc}
 */
record SocketTable(Path proc) {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final String ESTABLISHED = "01";
  private static final int STATE = 3;
  private static final int UID = 7;
  private static final int INODE = 9;

  /**
   * One socket.
   *
   * @param uid its owner, if it is open. The kernel may list a closed one as root's.
   * @param open whether a process still holds it
   * @param established whether neither end has begun to close the connection
   */
  record Entry(long uid, boolean open, boolean established) {}

  /** The socket that listens at an IPv4 address. */
  Optional<Entry> listener(InetSocketAddress local) throws IOException {
    return find(
        ipv4(local) + " " + "0".repeat(8) + ":0000",
        mapped(local) + " " + "0".repeat(32) + ":0000");
  }

  /** The socket at the local end of a connection between two IPv4 addresses. */
  Optional<Entry> connection(InetSocketAddress local, InetSocketAddress remote) throws IOException {
    return find(ipv4(local) + " " + ipv4(remote), mapped(local) + " " + mapped(remote));
  }

  /**
   * Whether this is WSL 2, where the sockets of Windows programs are on loopback but not listed.
   */
  boolean isWsl() throws IOException {
    Path release = proc.resolve("sys/kernel/osrelease");
    return Files.isReadable(release) && Files.readString(release, ISO_8859_1).contains("microsoft");
  }

  /** An IPv6 socket, such as Java's, is in the second file even when it speaks IPv4. */
  private Optional<Entry> find(String ipv4Ends, String mappedEnds) throws IOException {
    Optional<Entry> entry = find(proc.resolve("net/tcp"), ipv4Ends);
    return entry.isPresent() ? entry : find(proc.resolve("net/tcp6"), mappedEnds);
  }

  private static Optional<Entry> find(Path file, String ends) throws IOException {
    if (!Files.isReadable(file)) {
      return Optional.empty();
    }
    String wanted = ": " + ends + " ";
    try (BufferedReader lines = Files.newBufferedReader(file, ISO_8859_1)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.contains(wanted)) {
          String[] fields = line.strip().split(" +", -1);
          return Optional.of(
              new Entry(
                  Long.parseLong(fields[UID]),
                  !fields[INODE].equals("0"),
                  fields[STATE].equals(ESTABLISHED)));
        }
      }
    }
    return Optional.empty();
  }

  private static String ipv4(InetSocketAddress end) {
    return word(end.getAddress().getAddress()) + ":" + HEX.toHexDigits((short) end.getPort());
  }

  /** The address as {@code ::ffff:a.b.c.d}. */
  private static String mapped(InetSocketAddress end) {
    return "0".repeat(16) + word(new byte[] {0, 0, -1, -1}) + ipv4(end);
  }

  /** The kernel prints each four bytes of an address as a number in the machine's byte order. */
  private static String word(byte[] bytes) {
    return HEX.toHexDigits(ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).getInt());
  }
}
