package dev.gasoline.bench.accuracy;

import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.internal.Text;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One copy of an installed program, with a folder and a loopback port of its own. Its processes end
 * and its folder goes when it is closed, and when this JVM exits.
 */
final class Instance implements AutoCloseable {
  /** Something to wait for. */
  interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  private static final Duration DEADLINE = Duration.ofMinutes(3);
  private static final String NOBODY = "65534";

  private final Path installation;
  private final Path folder = Files.createTempDirectory("gasoline-bench-");
  private final Path log = Files.createFile(folder.resolve("log"));
  private final boolean root = Files.getOwner(folder).getName().equals("root");
  private final int port = freePort();
  private final List<Process> processes = new ArrayList<>();
  private final Thread ending = new Thread(this::end);
  private boolean ended;

  Instance(Path installation) throws IOException {
    this.installation = installation;
    Runtime.getRuntime().addShutdownHook(ending);
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  Path folder() {
    return folder;
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + port);
  }

  /** The account that the program runs as, which is never root. */
  String user() {
    return root ? "nobody" : System.getProperty("user.name");
  }

  /** Writes a file in the folder. */
  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Runs a command of the installation to its end, and returns all that has been printed. */
  String run(Map<String, String> variables, String... command)
      throws IOException, InterruptedException {
    Process process = start(variables, command);
    if (!process.waitFor(DEADLINE.toSeconds(), TimeUnit.SECONDS) || process.exitValue() != 0) {
      throw failure(String.join(" ", command) + " failed");
    }
    return Files.readString(log);
  }

  /** Starts a command of the installation. It inherits no variable, and so no proxy or secret. */
  synchronized Process start(Map<String, String> variables, String... command) throws IOException {
    if (ended) {
      throw new IOException("The instance has ended.");
    }
    List<String> line = new ArrayList<>();
    if (root) {
      giveFolderAway();
      line.addAll(List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
    }
    Path programs = installation.resolve("bin");
    line.add(programs.resolve(command[0]).toString());
    line.addAll(List.of(command).subList(1, command.length));
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    Map<String, String> environment = builder.environment();
    environment.clear();
    environment.put("PATH", String.join(File.pathSeparator, programs + "", "/usr/bin", "/bin"));
    environment.put("HOME", folder.toString());
    environment.put("TMPDIR", folder.toString());
    environment.put("USER", user());
    environment.put("LANG", "C.UTF-8");
    environment.putAll(variables);
    Process process = builder.start();
    processes.add(process);
    process.getOutputStream().close();
    return process;
  }

  private void giveFolderAway() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(file -> !Files.isSymbolicLink(file)).toList()) {
        Files.setAttribute(file, "unix:uid", Integer.valueOf(NOBODY));
      }
    }
  }

  /** Waits for a condition, for as long as the command that was started last is running. */
  void await(String what, Condition condition) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(DEADLINE);
    while (!condition.holds()) {
      if (latest().waitFor(100, TimeUnit.MILLISECONDS)) {
        throw failure("The program ended before " + what);
      }
      if (Instant.now().isAfter(deadline)) {
        throw failure(DEADLINE.toMinutes() + " minutes passed before " + what);
      }
    }
  }

  private synchronized Process latest() {
    return processes.get(processes.size() - 1);
  }

  private IOException failure(String what) throws IOException {
    List<String> lines = Files.readAllLines(log);
    return new IOException(
        "%s. It ran as %s, who must be able to read %s. Its last output:%n%s"
            .formatted(
                what,
                user(),
                installation,
                Text.clip(
                    String.join("\n", lines.subList(Math.max(0, lines.size() - 20), lines.size())),
                    4000)));
  }

  private synchronized void end() {
    ended = true;
    for (Process process : processes) {
      if (process.isAlive()) {
        // A child is found only while its parent lives.
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
      }
    }
    Folders.delete(folder);
  }

  @Override
  public void close() {
    end();
    Runtime.getRuntime().removeShutdownHook(ending);
  }
}
