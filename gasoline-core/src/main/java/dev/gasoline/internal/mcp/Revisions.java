package dev.gasoline.internal.mcp;

import java.util.List;

/** The revisions of the protocol. Legacy ones open with a handshake; the modern one has none. */
public final class Revisions {
  /** The revision in which each request says who sends it. */
  public static final String MODERN = "2026-07-28";

  /** The key of a modern request's revision in its {@code _meta}. */
  public static final String VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

  /** The key of a modern client's capabilities in a request's {@code _meta}. */
  public static final String CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";

  /** Newest first. */
  static final List<String> LEGACY =
      List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

  private Revisions() {}
}
