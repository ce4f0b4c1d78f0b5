package dev.gasoline.http;

import io.undertow.server.ServerConnection;
import io.undertow.util.AttachmentKey;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;

/**
 * Admits connections of the server's own user and of root. Where the system does not say who owns a
 * socket, it admits all. Thread-safe.
 */
final class UserGuard {
  private static final AttachmentKey<Boolean> ADMITTED = AttachmentKey.create(Boolean.class);
  private static final long ROOT = 0;
  private static final String USE_A_KEY =
      "start Gasoline with a key in GASOLINE_API_KEY and send it as \"Authorization: Bearer KEY\".";

  private final SocketTable sockets;
  private boolean ownerIsLookedUp;
  private Optional<Long> owner = Optional.empty();

  UserGuard(SocketTable sockets) {
    this.sockets = sockets;
  }

  /**
   * Looks a connection up at its first request.
   *
   * @throws Rejection if it is not admitted
   */
  void check(ServerConnection connection) {
    if (connection.getAttachment(ADMITTED) == null) {
      check(
          connection.getLocalAddress(InetSocketAddress.class),
          connection.getPeerAddress(InetSocketAddress.class));
      connection.putAttachment(ADMITTED, true);
    }
  }

  void check(InetSocketAddress server, InetSocketAddress client) {
    try {
      Optional<Long> own = owner(server);
      if (own.isPresent()) {
        check(server, client, own.get());
      }
    } catch (IOException e) {
      throw unknownUser("the system's list of sockets cannot be read (" + e + ")");
    }
  }

  private void check(InetSocketAddress server, InetSocketAddress client, long own)
      throws IOException {
    Optional<SocketTable.Entry> found = sockets.connection(client, server);
    if (found.isEmpty()) {
      // The kernel can skip a line while other sockets come and go.
      found = sockets.connection(client, server);
    }
    if (found.isEmpty()) {
      if (!comesFromWindows(server, client)) {
        throw unknownUser("its socket is not among this machine's");
      }
    } else if (!found.get().open()) {
      throw unknownUser("the client has closed its socket");
    } else if (found.get().uid() != own && found.get().uid() != ROOT) {
      throw new Rejection(
          StatusCodes.FORBIDDEN,
          "forbidden_user",
          "This connection comes from user %d. Without an API key, Gasoline serves only root and the user who started it, user %d."
              .formatted(found.get().uid(), own),
          "Connect as that user, or " + USE_A_KEY);
    }
  }

  /** A local client that has reset its connection is not listed either, but then nor is our end. */
  private boolean comesFromWindows(InetSocketAddress server, InetSocketAddress client)
      throws IOException {
    return sockets.isWsl()
        && sockets.connection(server, client).filter(SocketTable.Entry::established).isPresent();
  }

  /** Empty on a system that does not list even the server's own socket. */
  private synchronized Optional<Long> owner(InetSocketAddress server) throws IOException {
    if (!ownerIsLookedUp) {
      owner = sockets.listener(server).map(SocketTable.Entry::uid);
      ownerIsLookedUp = true;
    }
    return owner;
  }

  private static Rejection unknownUser(String reason) {
    return new Rejection(
        StatusCodes.FORBIDDEN,
        "forbidden_user",
        "Without an API key Gasoline must know which user connects, but " + reason + ".",
        "Connect straight to 127.0.0.1 and wait for the reply, or " + USE_A_KEY);
  }
}
