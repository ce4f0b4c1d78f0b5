package dev.gasoline.internal.explore.side;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.Threads;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Tells how a check is going. After a silence it says again what the check is doing. */
public final class CheckProgress implements AutoCloseable {
  /** A line is due every ten seconds, also on a busy machine. */
  private static final Duration SILENCE = Duration.ofSeconds(8);

  private final Consumer<String> out;
  private final Duration silence;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Threads.named("gasoline-progress"));
  private String phase = "Starting";
  private String done = "";
  private long lines;

  public CheckProgress(Consumer<String> out) {
    this(out, SILENCE);
  }

  CheckProgress(Consumer<String> out, Duration silence) {
    this.out = out;
    this.silence = silence;
    awaitSilence();
  }

  /** Passes a line on as it is. */
  public synchronized void tell(String line) {
    if (!timer.isShutdown()) {
      out.accept(line);
      awaitSilence();
    }
  }

  /** The check begins something else, which is named like "Exploring". */
  public synchronized void enter(String name) {
    phase = name;
  }

  public synchronized void count(int pages, int actions, int replays) {
    done =
        " ("
            + Text.count(pages, "page")
            + ", "
            + Text.count(actions, "action")
            + (replays == 0 ? "" : ", " + Text.count(replays, "replay"))
            + ")";
  }

  /** What has been done so far, to end a line with. */
  public synchronized String done() {
    return done;
  }

  private void awaitSilence() {
    long last = ++lines;
    var unused = timer.schedule(() -> remind(last), silence.toMillis(), TimeUnit.MILLISECONDS);
  }

  private synchronized void remind(long last) {
    if (lines == last) {
      tell(phase + done);
    }
  }

  @Override
  public synchronized void close() {
    timer.shutdownNow();
  }
}
