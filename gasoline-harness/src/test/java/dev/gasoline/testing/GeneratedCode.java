package dev.gasoline.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.report.GeneratedTest;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Compiles generated tests, and runs them in a JVM of their own as a user's build would. */
public final class GeneratedCode {
  private final Path folder;
  private final Map<String, String> environment;
  private final DriverCache driver = new DriverCache(Machine.current());

  /** What a program printed, and how it ended. */
  public record Run(int exitCode, String output) {}

  /** Prints a line that begins with "Passed" or "Failed" for each class that is named. */
  static final class Runner {
    private Runner() {}

    public static void main(String[] arguments) throws Exception {
      ExecutorService threads = Executors.newFixedThreadPool(Integer.getInteger("threads"));
      try {
        List<Callable<String>> runs =
            Stream.of(arguments).<Callable<String>>map(name -> () -> run(name)).toList();
        for (Future<String> line : threads.invokeAll(runs)) {
          System.out.println(line.get());
        }
      } finally {
        threads.shutdown();
      }
    }

    private static String run(String name) throws ReflectiveOperationException {
      var constructor = Class.forName(name).getDeclaredConstructor();
      constructor.setAccessible(true);
      Method test =
          Stream.of(constructor.getDeclaringClass().getDeclaredMethods())
              .filter(method -> method.isAnnotationPresent(Test.class))
              .findFirst()
              .orElseThrow();
      test.setAccessible(true);
      try {
        test.invoke(constructor.newInstance());
        return "Passed " + name;
      } catch (InvocationTargetException e) {
        return "Failed " + name + ": " + e.getCause().toString().replace('\n', ' ');
      }
    }
  }

  /** For the Java files of this folder. */
  public GeneratedCode(Path folder, Map<String, String> environment) {
    this.folder = folder;
    this.environment = environment;
    driver.fill();
  }

  /** Returns the names of the test classes. */
  public List<String> compile() throws IOException {
    List<String> files;
    try (Stream<Path> all = Files.list(folder)) {
      files = all.map(Path::toString).filter(name -> name.endsWith(".java")).sorted().toList();
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments =
        Stream.concat(Stream.of("-proc:none", "-cp", classPath()), files.stream())
            .toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
        .as(errors::toString)
        .isZero();
    return files.stream()
        .map(file -> Path.of(file).getFileName().toString().replace(".java", ""))
        .filter(name -> !name.equals("GasolineSteps"))
        .toList();
  }

  /** The runner's lines for these classes, run against an app. */
  public List<String> test(String url, List<String> names) throws Exception {
    return test(url, names, 1);
  }

  /** The same for tests that are to fail. Each mostly waits for its deadline, so they overlap. */
  public List<String> testToFail(String url, List<String> names) throws Exception {
    return test(url, names, 3);
  }

  private List<String> test(String url, List<String> names, int threads) throws Exception {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dplaywright.cli.dir=" + driver.directory(),
            "-XX:+UseSerialGC",
            "-Dthreads=" + threads,
            "-cp",
            classPath(),
            Runner.class.getName());
    return run(url, Stream.concat(java, names.stream()).toList()).output().lines().toList();
  }

  /** Runs every test on both sides at once. Each must pass on the one, and fail on the other. */
  public void assertTellsApart(String baseline, String preview, List<String> names)
      throws Exception {
    FutureTask<List<String>> onBaseline = new FutureTask<>(() -> test(baseline, names));
    new Thread(onBaseline).start();
    List<String> onPreview = testToFail(preview, names);
    assertThat(onBaseline.get()).isEqualTo(names.stream().map(name -> "Passed " + name).toList());
    assertThat(onPreview)
        .hasSameSizeAs(names)
        .allMatch(line -> line.matches("Failed .*(It still occurs|Nothing on).*"));
  }

  /** Has Node check a file's syntax. */
  public Run check(String script) throws Exception {
    return run("", List.of(driver.directory().resolve("node").toString(), "--check", script));
  }

  private String classPath() {
    return folder + File.pathSeparator + System.getProperty("java.class.path");
  }

  private Run run(String url, List<String> command) throws Exception {
    Path output = Files.createTempFile(folder, "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(
                (folder.endsWith(GeneratedTest.FOLDER) ? folder.getParent() : folder).toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    Path browser =
        new BrowserFinder(Machine.current()).find(BrowserOptions.defaults()).executable();
    builder.environment().putAll(environment);
    builder.environment().put("BASE_URL", url);
    // Each test starts Playwright's driver anew, and Node then compiles it only once.
    builder
        .environment()
        .put("NODE_COMPILE_CACHE", Path.of("target", "node-cache").toAbsolutePath().toString());
    builder.environment().put("GASOLINE_BROWSER", browser.toString());
    Process process = builder.start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ended").isTrue();
      return new Run(process.exitValue(), Files.readString(output));
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }
}
