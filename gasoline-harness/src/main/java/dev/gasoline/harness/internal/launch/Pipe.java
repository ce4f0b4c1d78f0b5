package dev.gasoline.harness.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.Threads;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Transport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** DevTools messages over a process's standard streams, each ended by a zero byte. */
final class Pipe {
  private static final int CHUNK = 1 << 16;
  private static final int ERROR_OUTPUT_KEPT = 8000;
  private static final Duration LAST_WORDS = Duration.ofSeconds(1);

  private static final Pattern LISTENING = Pattern.compile("DevTools listening on (ws://\\S+)\\s");

  private final Process process;

  /** A frozen browser reads nothing, and that must hold up no caller. */
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Threads.named("gasoline-pipe-out"));

  private final CompletableFuture<Boolean> greeted = new CompletableFuture<>();
  private final CompletableFuture<Transport.Receiver> receiver = new CompletableFuture<>();
  private final CompletableFuture<Boolean> errorsEnded = new CompletableFuture<>();
  private final CompletableFuture<Optional<URI>> socket = new CompletableFuture<>();
  private volatile String errors = "";

  Pipe(Process process) {
    this.process = process;
    Threads.start("gasoline-pipe-in", this::read);
    Threads.start("gasoline-pipe-errors", this::readErrors);
  }

  /** Whether the browser answers a first command. */
  boolean greet(Duration deadline) {
    send("{\"id\":0,\"method\":\"Browser.getVersion\"}");
    return DevTools.await(
        greeted.completeOnTimeout(false, deadline.toMillis(), TimeUnit.MILLISECONDS));
  }

  void deliverTo(Transport.Receiver to) {
    receiver.complete(to);
  }

  void send(String message) {
    try {
      writer.execute(() -> write(message));
    } catch (RejectedExecutionException closed) {
      // The reader tells of the end.
    }
  }

  /** The address that a browser with a DevTools port prints as it starts. */
  Optional<URI> announcedSocket(Duration deadline) {
    return DevTools.await(
        socket.completeOnTimeout(Optional.empty(), deadline.toMillis(), TimeUnit.MILLISECONDS));
  }

  /** The end of what the browser has printed. */
  String errorOutput() {
    errorsEnded.completeOnTimeout(false, LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS).join();
    return errors;
  }

  void close() {
    writer.shutdownNow();
    receiver.cancel(false);
    process.destroy();
  }

  private void write(String message) {
    try {
      OutputStream out = process.getOutputStream();
      out.write(message.getBytes(UTF_8));
      out.write(0);
      out.flush();
    } catch (IOException gone) {
      // The reader tells of the end.
    }
  }

  private void read() {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    byte[] chunk = new byte[CHUNK];
    try (InputStream in = process.getInputStream()) {
      for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
        int start = 0;
        for (int i = 0; i < length; i++) {
          if (chunk[i] == 0) {
            message.write(chunk, start, i - start);
            deliver(message.toString(UTF_8));
            message = new ByteArrayOutputStream();
            start = i + 1;
          }
        }
        message.write(chunk, start, length - start);
      }
    } catch (IOException | CancellationException closed) {
      // Either way the connection has ended.
    } finally {
      greeted.complete(false);
      var unused =
          receiver.thenAccept(to -> to.closed("the browser closed its DevTools connection"));
    }
  }

  private void deliver(String message) {
    if (!greeted.complete(true)) {
      receiver.join().receive(message).toCompletableFuture().join();
    }
  }

  private void readErrors() {
    byte[] chunk = new byte[ERROR_OUTPUT_KEPT];
    try (InputStream in = process.getErrorStream()) {
      for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
        String all = errors + new String(chunk, 0, length, UTF_8);
        Matcher listening = LISTENING.matcher(all);
        if (listening.find()) {
          socket.complete(Optional.of(URI.create(listening.group(1))));
        }
        errors = all.substring(Math.max(0, all.length() - ERROR_OUTPUT_KEPT));
      }
    } catch (IOException closed) {
      // What was read until then is kept.
    } finally {
      errorsEnded.complete(true);
    }
  }
}
