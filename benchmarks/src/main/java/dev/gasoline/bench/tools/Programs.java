package dev.gasoline.bench.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs other programs. */
public final class Programs {
  private Programs() {}

  /** The repository that {@code bin/bench} belongs to. */
  public static Path root() {
    return Path.of(System.getProperty("gasoline.root", "")).toAbsolutePath();
  }

  /** A program of the running JDK, such as {@code jcmd}. */
  public static String jdk(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** A command that runs a class of this class path in another JVM, from any folder. */
  public static List<String> java(List<String> options, String main, String... arguments) {
    String classPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(part -> new File(part).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command =
        new ArrayList<>(List.of(jdk("java"), "-XX:+UseSerialGC", "-cp", classPath));
    command.addAll(options);
    command.add(main);
    command.addAll(List.of(arguments));
    return command;
  }

  /** The same for the {@code gasoline} command. */
  public static List<String> gasoline(List<String> options, String... arguments) {
    return java(options, "dev.gasoline.cli.Main", arguments);
  }

  /** The Node that the core's build installs. */
  public static String node(Path root) {
    return root.resolve("target/npm/node/node").toString();
  }

  /** The npm beside it. */
  public static List<String> npm(Path root) {
    return List.of(
        node(root), root.resolve("target/npm/node/node_modules/npm/bin/npm-cli.js").toString());
  }

  /** The exit code. A program is ended at its deadline, and when this JVM exits. */
  public static int run(List<String> command, Path folder, Path log, Duration deadline)
      throws IOException, InterruptedException {
    return run(command, Map.of(), folder, log, deadline);
  }

  /** The same, with more environment variables. */
  public static int run(
      List<String> command, Map<String, String> variables, Path folder, Path log, Duration deadline)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(variables);
    Process process = builder.start();
    Thread ending = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(ending);
    try {
      if (!process.waitFor(deadline.toSeconds(), TimeUnit.SECONDS)) {
        process.destroy();
        process.waitFor(1, TimeUnit.MINUTES);
      }
    } finally {
      process.destroyForcibly();
      // This throws once the JVM is exiting, so a program that was ended with it yields no result.
      Runtime.getRuntime().removeShutdownHook(ending);
    }
    return process.waitFor();
  }
}
