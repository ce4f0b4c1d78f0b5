package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteOrder;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class UserGuardTest {
  private static final InetSocketAddress SERVER =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 7777);
  private static final InetSocketAddress CLIENT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 50_000);
  private static final String SERVER_END = "0100007F:1E61";
  private static final String CLIENT_END = "0100007F:C350";
  private static final String MAPPED = "0000000000000000FFFF0000";
  private static final String ADMITTED = "admitted";
  private static final String WSL = "6.6.87.2-microsoft-standard-WSL2";

  @TempDir Path folder;

  /** The server is user 1000's. States 01, 05 and 06 are established, closing and closed. */
  @ParameterizedTest
  @CsvSource({
    "tcp,  01, 1000, 7, admitted",
    "tcp6, 01, 1000, 7, admitted",
    "tcp,  05, 1000, 7, admitted",
    "tcp,  01, 0,    7, admitted",
    "tcp,  01, 1001, 7, comes from user 1001",
    "tcp6, 01, 1001, 7, comes from user 1001",
    "tcp,  01, 4294967294, 7, comes from user 4294967294",
    "tcp,  05, 0,    0, has closed its socket",
    "tcp6, 06, 0,    0, has closed its socket"
  })
  void goesByTheOwnerOfTheClientsSocket(
      String file, String state, long uid, long inode, String expected) throws IOException {
    listenOn(WSL);
    list("tcp6", SERVER_END, CLIENT_END, "01", 1000, 6);
    list("tcp", CLIENT_END, "0100007F:0050", "01", 1000, 8);
    list("tcp", "0200007F:C350", SERVER_END, "01", 1000, 9);
    list(file, CLIENT_END, SERVER_END, state, uid, inode);

    assertThat(decision()).contains(expected);
  }

  /** Our own end is established (01), has been told of the close (08), or is gone after a reset. */
  @ParameterizedTest
  @CsvSource({
    WSL + ", 01, admitted",
    WSL + ", 08, not among this machine's",
    WSL + ",   , not among this machine's",
    "6.8.0-generic, 01, not among this machine's"
  })
  void admitsAnUnlistedClientOnlyOnWslAndWhileItIsConnected(
      String kernel, String ourEnd, String expected) throws IOException {
    listenOn(kernel);
    if (ourEnd != null) {
      list("tcp6", SERVER_END, CLIENT_END, ourEnd, 1000, 6);
    }

    assertThat(decision()).contains(expected);
  }

  @Test
  void admitsAllWhereTheSystemListsNoSockets() throws IOException {
    assertThat(decision()).isEqualTo(ADMITTED);

    Files.createFile(Files.createDirectory(folder.resolve("net")).resolve("tcp"));
    assertThat(decision()).isEqualTo(ADMITTED);
  }

  @Test
  void refusesWhenTheListIsThereButCannotBeRead() throws IOException {
    Files.createDirectories(folder.resolve("net/tcp"));

    assertThat(decision()).contains("cannot be read");
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 0", "true, -1", "false, -1"})
  @EnabledOnOs(OS.LINUX)
  void admitsARealSocketOfItsOwnUserUntilThatIsClosedOrReset(boolean ipv4, int linger)
      throws IOException {
    UserGuard guard = new UserGuard(new SocketTable(Path.of("/proc")));
    try (ServerSocketChannel listener =
        ServerSocketChannel.open()
            .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      InetSocketAddress server = (InetSocketAddress) listener.getLocalAddress();
      InetSocketAddress client;
      try (SocketChannel socket =
          ipv4 ? SocketChannel.open(StandardProtocolFamily.INET) : SocketChannel.open()) {
        socket.socket().setSoLinger(linger == 0, 0);
        socket.connect(server);
        client = (InetSocketAddress) socket.getLocalAddress();

        assertThat(decision(guard, server, client)).isEqualTo(ADMITTED);
      }

      assertThat(decision(guard, server, client)).contains("must know which user connects");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anotherUserIsServedOnlyWithAKey() throws Exception {
    assumeTrue(
        Files.getAttribute(folder, "unix:uid").equals(0), "Only root can act as a second user.");
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/setpriv"))
            && Files.isExecutable(Path.of("/usr/bin/curl")),
        "This needs setpriv and curl.");
    String post = "{\"entries\":[{\"level\":\"log\",\"message\":\"hello\"}]}";
    try (Served open = new Served(folder);
        Served keyed = new Served(folder, core -> core, http -> http.apiKey("dummy-key"))) {
      assertThat(curl(65_534, open, "/logs", "-d", post))
          .contains("forbidden_user", "comes from user 65534", "GASOLINE_API_KEY")
          .endsWith("403");
      assertThat(curl(65_534, open, "/captured/logs")).endsWith("403");
      assertThat(curl(0, open, "/captured/logs")).contains("\"count\":0").endsWith("200");
      assertThat(curl(65_534, keyed, "/health", "-H", "X-Gasoline-Key: dummy-key")).endsWith("200");
    }
  }

  /** The reply's body, and then its status. */
  private static String curl(int uid, Served served, String path, String... more) throws Exception {
    List<String> command = new ArrayList<>();
    command.addAll(List.of("setpriv", "--reuid=" + uid, "--regid=" + uid, "--clear-groups"));
    command.addAll(List.of("/usr/bin/curl", "-q", "-sS", "--noproxy", "*", "-w", "%{http_code}"));
    command.addAll(List.of(more));
    command.add(served.server.url() + path);
    Process curl = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(curl.getInputStream().readAllBytes(), UTF_8);
  }

  private void listenOn(String kernel) throws IOException {
    assumeTrue(
        ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN),
        "These lines are those of a little-endian machine.");
    Files.writeString(
        Files.createDirectories(folder.resolve("sys/kernel")).resolve("osrelease"), kernel);
    Files.writeString(
        Files.createDirectories(folder.resolve("net")).resolve("tcp6"),
        line(MAPPED + SERVER_END, "0".repeat(32) + ":0000", "0A", 1000, 5));
  }

  private void list(String file, String local, String remote, String state, long uid, long inode)
      throws IOException {
    String prefix = file.equals("tcp6") ? MAPPED : "";
    Files.writeString(
        folder.resolve("net").resolve(file),
        line(prefix + local, prefix + remote, state, uid, inode),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  private static String line(String local, String remote, String state, long uid, long inode) {
    return "   1: %s %s %s 00000000:00000000 00:00000000 00000000 %5d        0 %d 1 00000000ae78a121\n"
        .formatted(local, remote, state, uid, inode);
  }

  private String decision() {
    return decision(new UserGuard(new SocketTable(folder)), SERVER, CLIENT);
  }

  private static String decision(
      UserGuard guard, InetSocketAddress server, InetSocketAddress client) {
    try {
      guard.check(server, client);
      return ADMITTED;
    } catch (Rejection e) {
      assertThat(e.code()).isEqualTo("forbidden_user");
      assertThat(e.hint()).contains("GASOLINE_API_KEY");
      return e.getMessage();
    }
  }
}
