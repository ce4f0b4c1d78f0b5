package dev.gasoline.http;

import dev.gasoline.Gasoline;
import dev.gasoline.http.internal.Banners;
import dev.gasoline.internal.MemoryBudget;
import dev.gasoline.internal.keys.Urls;
import io.undertow.Undertow;
import io.undertow.UndertowOptions;
import io.undertow.server.handlers.HttpContinueReadHandler;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Serves a {@link Gasoline} over HTTP, on 127.0.0.1 only.
 *
 * <pre>{@code
 * try (Gasoline gasoline = Gasoline.builder().build();
 *     GasolineServer server = GasolineServer.builder(gasoline).port(0).start()) {
 *   URI errors = server.url().resolve("/captured/errors");
 * }
 * }</pre>
 */
public final class GasolineServer implements AutoCloseable {
  /** The port that the extension tries first. */
  public static final int DEFAULT_PORT = 7777;

  /** The id of Gasoline's extension, which follows from the {@code key} in its manifest. */
  public static final String EXTENSION_ID = "pifmpjmcedldilflnipcpkaepehfojgd";

  private static final String LOOPBACK = "127.0.0.1";
  private static final int IDLE_MILLIS = 120_000;
  private static final int STOP_MILLIS = 2000;

  private final Router router;
  private final Undertow undertow;
  private final int port;
  private final AtomicBoolean closed = new AtomicBoolean();

  private GasolineServer(Builder builder) {
    UserGuard users = new UserGuard(new SocketTable(Path.of("/proc")));
    router =
        new Router(
            new Guards(builder.origins, builder.apiKey, users), builder.limits, builder.memory);
    Routes.mount(router, builder.gasoline);
    undertow =
        Undertow.builder()
            // Undertow caches the date for the whole JVM, and a server that stops can freeze it.
            .setServerOption(UndertowOptions.ALWAYS_SET_DATE, false)
            .addHttpListener(builder.port, LOOPBACK)
            .setIoThreads(2)
            .setWorkerThreads(2)
            // Upload has the limit, and can answer where Undertow would cut the connection.
            .setServerOption(UndertowOptions.MAX_ENTITY_SIZE, Long.MAX_VALUE)
            .setServerOption(UndertowOptions.MAX_HEADER_SIZE, 64 << 10)
            .setServerOption(
                UndertowOptions.REQUEST_PARSE_TIMEOUT, (int) builder.limits.arrival().toMillis())
            .setServerOption(UndertowOptions.NO_REQUEST_TIMEOUT, IDLE_MILLIS)
            .setServerOption(UndertowOptions.SHUTDOWN_TIMEOUT, STOP_MILLIS)
            .setHandler(new HttpContinueReadHandler(router))
            .build();
    try {
      Banners.without(undertow::start);
    } catch (RuntimeException e) {
      throw e.getCause() instanceof BindException taken
          ? new PortUnavailableException(builder.port, taken)
          : e;
    }
    port = ((InetSocketAddress) undertow.getListenerInfo().get(0).getAddress()).getPort();
  }

  /** Starts with port 7777, no API key, and no origin but the extension's. */
  public static Builder builder(Gasoline gasoline) {
    return new Builder(gasoline);
  }

  /** The address, such as {@code http://127.0.0.1:7777}. */
  public URI url() {
    return URI.create("http://" + LOOPBACK + ":" + port);
  }

  /** The port that it listens on. */
  public int port() {
    return port;
  }

  /** Stops serving and frees the port. The {@link Gasoline} stays open. */
  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      Banners.without(undertow::stop);
      router.close();
    }
  }

  /** Sets up a {@link GasolineServer}. */
  public static final class Builder {
    private final Gasoline gasoline;
    private final Set<String> origins = new HashSet<>(Set.of("chrome-extension://" + EXTENSION_ID));
    private int port = DEFAULT_PORT;
    private @Nullable String apiKey;
    private RouteLimits limits = RouteLimits.DEFAULT;
    private MemoryBudget memory = MemoryBudget.ofHeap();

    private Builder(Gasoline gasoline) {
      this.gasoline = gasoline;
    }

    /** The port; 0 takes any free one. */
    public Builder port(int number) {
      if (number < 0 || number > 65_535) {
        throw new IllegalArgumentException(
            "The port is " + number + "; give from 1 to 65535, or 0 for any free one.");
      }
      port = number;
      return this;
    }

    /**
     * Asks every request for this key. With null it asks for none, and on Linux serves only this
     * process's user and root.
     */
    public Builder apiKey(@Nullable String key) {
      if (key != null && !key.matches("[!-~]{1,1024}")) {
        throw new IllegalArgumentException(
            "The API key cannot be sent in a header. Give 1 to 1024 ASCII characters, without spaces.");
      }
      apiKey = key;
      return this;
    }

    /** Lets the pages of an origin, or another extension, use every route. */
    public Builder allowOrigin(String origin) {
      String lower = origin.strip().toLowerCase(Locale.ROOT);
      origins.add(
          lower.matches("(chrome|moz|safari-web)-extension://[a-z0-9_-]+/?")
              ? lower.replaceFirst("/$", "")
              : Urls.requireOrigin(origin));
      return this;
    }

    /** How many requests each path takes in a second, 1,000 by default; 0 lifts the limit. */
    public Builder rateLimit(int perSecond) {
      if (perSecond < 0) {
        throw new IllegalArgumentException(
            "The rate limit is " + perSecond + "; give requests a second, or 0 for no limit.");
      }
      return limits(limits.withRate(perSecond));
    }

    /** Shares the memory for messages with another transport of this process. */
    public Builder memory(MemoryBudget budget) {
      memory = budget;
      return this;
    }

    Builder limits(RouteLimits all) {
      limits = all;
      return this;
    }

    /**
     * Starts to listen.
     *
     * @throws PortUnavailableException if the port is taken
     */
    public GasolineServer start() {
      if (apiKey != null) {
        gasoline.workspace().recorder().learnSecret(apiKey);
      }
      return new GasolineServer(this);
    }
  }
}
