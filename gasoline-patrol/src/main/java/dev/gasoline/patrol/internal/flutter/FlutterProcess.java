package dev.gasoline.patrol.internal.flutter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gasoline.harness.internal.system.Processes;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.patrol.internal.CannotRun;
import dev.gasoline.patrol.internal.Tail;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.run.TestLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/**
 * One run of Flutter's command. Its output is read and its input kept open until the end, since the
 * web server stops when either is closed.
 */
public final class FlutterProcess implements App.Served {
  private static final Pattern SERVED = Pattern.compile("is being served at (https?://\\S+)");
  private static final Pattern FATAL =
      Pattern.compile("\\bFATAL\\b|Failed to bind|Address already in use");
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration GRACE = Duration.ofSeconds(5);
  private static final int REQUEST_MILLIS = 5000;
  private static final int LINES_KEPT = 30;

  private final Process process;
  private final Duration limit;
  private final Deadline deadline;
  private final Tail<String> output = new Tail<>(LINES_KEPT);
  private final CompletableFuture<Boolean> outputEnded = new CompletableFuture<>();

  /** Remembered as they appear: once its parent has died, a process cannot be found from ours. */
  private final Set<ProcessHandle> tree = ConcurrentHashMap.newKeySet();

  private volatile String url = "";
  private volatile boolean gaveUp;

  private FlutterProcess(Process process, Duration limit) {
    this.process = process;
    this.limit = limit;
    deadline = Deadline.after(limit);
  }

  /** Starts it, with a limit on the time until it has built or serves. */
  public static FlutterProcess start(
      List<String> command, Path folder, Duration limit, Consumer<String> progress) {
    try {
      Process process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      FlutterProcess flutter = new FlutterProcess(process, limit);
      Threads.start("gasoline-flutter", () -> flutter.read(progress));
      return flutter;
    } catch (IOException e) {
      throw new CannotRun(
          "\"%s\" could not be started (%s). Put Flutter on the PATH, or name it with --flutter-command or PATROL_FLUTTER_COMMAND."
              .formatted(command.get(0), requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    }
  }

  public void awaitSuccess() {
    while (process.isAlive()) {
      waitFor("finish the build");
    }
    if (process.exitValue() != 0) {
      throw new CannotRun(ended("could not build the app"));
    }
  }

  /** Waits until Flutter has named its server, and that server answers. */
  public void awaitServer() {
    while (url.isEmpty() || !answers()) {
      if (!process.isAlive()) {
        throw new CannotRun(ended("ended before it served the app"));
      } else if (gaveUp) {
        throw new CannotRun(withOutput("Flutter could not serve the app."));
      }
      waitFor(url.isEmpty() ? "serve the app" : "answer at " + url);
    }
  }

  @Override
  public String url() {
    return url;
  }

  @Override
  public Optional<String> lost() {
    rememberDescendants();
    return process.isAlive() ? Optional.empty() : Optional.of(ended("ended during the run"));
  }

  /** Asks the whole process tree to end, and after five seconds ends what is left. */
  @Override
  public void close() {
    rememberDescendants();
    tree.forEach(ProcessHandle::destroy);
    Deadline patience = Deadline.after(GRACE);
    tree.forEach(member -> Processes.awaitExit(member, patience.timeout()));
    List.copyOf(tree).stream()
        .filter(ProcessHandle::isAlive)
        .flatMap(survivor -> Processes.tree(survivor).stream())
        .forEach(ProcessHandle::destroyForcibly);
    Processes.awaitExit(process.toHandle(), GRACE);
    process.destroy();
  }

  private void read(Consumer<String> progress) {
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      for (String raw = lines.readLine(); raw != null; raw = lines.readLine()) {
        String line = Terminal.printable(raw);
        // The dev server may repeat the page's console, with the text that each step types.
        if (line.isBlank() || line.contains(TestLog.PATROL_LOG)) {
          continue;
        }
        output.add(line);
        progress.accept("flutter: " + line);
        Matcher served = SERVED.matcher(line);
        if (url.isEmpty() && served.find()) {
          url = served.group(1);
        } else if (url.isEmpty() && FATAL.matcher(line).find()) {
          gaveUp = true;
        }
      }
    } catch (IOException closed) {
      // The process was ended, and its output with it.
    } finally {
      outputEnded.complete(true);
    }
  }

  private boolean answers() {
    rememberDescendants();
    try {
      HttpURLConnection request =
          (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(REQUEST_MILLIS);
      request.setReadTimeout(REQUEST_MILLIS);
      try {
        return request.getResponseCode() == HttpURLConnection.HTTP_OK;
      } finally {
        request.disconnect();
      }
    } catch (SSLException ownCertificate) {
      // It is there. Whether to trust it is for the browser to say.
      return true;
    } catch (IOException | IllegalArgumentException notYet) {
      return false;
    }
  }

  private void waitFor(String goal) {
    rememberDescendants();
    if (deadline.hasPassed()) {
      throw new CannotRun(
          withOutput(
              "Flutter did not %s within %s. Allow more with --build-timeout."
                  .formatted(goal, TimeSpans.exactly(limit))));
    }
    try {
      deadline.pause(POLL);
    } catch (InterruptedException e) {
      throw CannotRun.interrupted(e);
    }
  }

  private void rememberDescendants() {
    if (process.isAlive()) {
      tree.addAll(Processes.tree(process.toHandle()));
    }
  }

  private String ended(String what) {
    outputEnded.copy().completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
    return withOutput("Flutter " + what + " (exit code " + process.exitValue() + ").");
  }

  private String withOutput(String sentence) {
    List<String> lines = output.items();
    return lines.isEmpty()
        ? sentence + " It printed nothing."
        : sentence + " Its last lines:\n  " + String.join("\n  ", lines);
  }
}
