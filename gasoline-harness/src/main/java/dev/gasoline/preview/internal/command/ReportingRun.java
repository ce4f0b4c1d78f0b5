package dev.gasoline.preview.internal.command;

import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a check for a command: writes the five files and prints the result, even after Ctrl-C. */
public final class ReportingRun {
  private static final Duration GRACE = Duration.ofSeconds(25);

  private ReportingRun() {}

  /** For Gasoline's own commands. It holds a shutdown hook while it runs. */
  public static Report run(Preview preview, Path folder, PrintWriter out, PrintWriter err) {
    try {
      // A folder that cannot be written to should not cost a whole check first.
      Files.createDirectories(folder);
      // Should this run die, an earlier run's verdict must not stand in for it.
      for (ReportFormat format : ReportFormat.values()) {
        Files.deleteIfExists(folder.resolve(format.fileName()));
      }
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
    Thread checking = Thread.currentThread();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              checking.interrupt();
              Runtime.getRuntime()
                  .halt(exitCode.completeOnTimeout(3, GRACE.toSeconds(), TimeUnit.SECONDS).join());
            });
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      Report report = preview.progress(err::println).run();
      // An interrupt would close the files as they are written.
      Thread.interrupted();
      Reports.write(report, folder, Path.of("").toAbsolutePath());
      out.print(Reports.text(report));
      out.println("Report: " + folder.resolve(ReportFormat.HTML.fileName()));
      out.flush();
      exitCode.complete(report.exitCode());
      return report;
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    } finally {
      exitCode.complete(3);
      remove(hook);
    }
  }

  private static UncheckedIOException cannotWrite(Path folder, IOException e) {
    return new UncheckedIOException(
        "The report cannot be written to \""
            + folder
            + "\" ("
            + e
            + "). Name another folder with --out.",
        e);
  }

  private static void remove(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and ends the process.
    }
  }
}
