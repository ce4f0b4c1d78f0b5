package dev.gasoline.patrol.internal.run;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.patrol.internal.CannotRun;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.selection.ListedTest;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run, from starting the app to its report. Whatever happens, every chosen test gets a result.
 */
public final class TestRun {
  /** After this many tests in a row that could not start, the rest would only wait as long. */
  private static final int MAX_NOT_RUN_IN_A_ROW = 3;

  /** The failure of each test that a fault kept from ending. */
  public static final TestFailure CUT_SHORT = TestFailure.of("The run was cut short.");

  /** A chosen test, with its name as it may be shown. */
  public record Entry(
      ListedTest test, String name, String label, CompletableFuture<TestResult> result) {}

  private final RunSetup setup;
  private final Consumer<List<Entry>> planned;
  private final Set<String> notices = Collections.synchronizedSet(new LinkedHashSet<>());
  private final AtomicReference<@Nullable TestFailure> fault = new AtomicReference<>();
  private final AtomicInteger notRunInARow = new AtomicInteger();
  private final Queue<Entry> queue = new ConcurrentLinkedQueue<>();
  private final Worker first;
  private List<Entry> entries = List.of();

  /** Tells {@code planned} of the chosen tests before the first one starts. */
  public TestRun(RunSetup setup, Consumer<List<Entry>> planned) {
    this.setup = setup;
    this.planned = planned;
    first = new Worker(setup, notices::add);
  }

  public TestReport run() {
    long startedAt = System.currentTimeMillis();
    long start = System.nanoTime();
    String browser = setup.browserName();
    try (first) {
      // A missing browser should not cost a whole build first.
      browser += " " + first.engine().version();
      try (App.Served app = setup.app().open(setup.progress())) {
        runTests(app, browser);
      }
    } catch (CannotRun | BrowserException e) {
      fail(Thread.currentThread().isInterrupted() ? "The run was interrupted." : e.getMessage());
    }
    entries.forEach(entry -> settle(entry, TestOutcome.NOT_RUN, List.of(CUT_SHORT)));
    return new TestReport(
        setup.redactor().url(setup.app().name()),
        browser,
        startedAt,
        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
        fault.get(),
        List.copyOf(notices),
        entries.stream().map(entry -> entry.result().join()).toList());
  }

  private void runTests(App.Served app, String browser) {
    setup.progress().accept("Waiting for " + app.url() + " to list its tests in " + browser);
    Worker.Attempt listing = first.list(app);
    if (listing.failure() != null) {
      fault.set(listing.failure());
      return;
    }
    List<ListedTest> listed = ListedTest.read(listing.ending().text());
    plan(setup.selection().of(listed));
    setup
        .progress()
        .accept("Running %d of %s".formatted(queue.size(), Text.count(listed.size(), "test")));
    if (entries.isEmpty()) {
      notices.add("No test falls into this shard.");
    } else if (queue.isEmpty()) {
      notices.add("Every chosen test is skipped.");
    }
    planned.accept(entries);
    runWorkers(app);
  }

  /** Queues the tests that can be asked for: the app would never answer for a skipped one. */
  private void plan(List<ListedTest> chosen) {
    entries =
        IntStream.range(0, chosen.size())
            .mapToObj(
                i ->
                    new Entry(
                        chosen.get(i),
                        setup.redactor().text(chosen.get(i).name()),
                        "[" + (i + 1) + "/" + chosen.size() + "] ",
                        new CompletableFuture<>()))
            .toList();
    Set<String> names = new HashSet<>();
    for (Entry entry : entries) {
      if (entry.test().skip()) {
        settle(entry, TestOutcome.SKIPPED, List.of());
      } else if (names.add(entry.test().name())) {
        queue.add(entry);
      } else {
        settle(
            entry,
            TestOutcome.NOT_RUN,
            List.of(
                TestFailure.of(
                    "An earlier test has the same full name, so this one cannot be asked for. Rename it; Patrol keeps the first 190 characters.")));
      }
    }
  }

  private void runWorkers(App.Served app) {
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < Math.min(setup.workers(), queue.size()); i++) {
      Worker worker = i == 0 ? first : new Worker(setup, notices::add);
      threads.add(new Thread(() -> work(worker, app), "gasoline-patrol-" + (i + 1)));
    }
    threads.forEach(Thread::start);
    Deadline end = Deadline.after(setup.maxTime());
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join(fault.get() == null ? end.timeout().toMillis() : 0);
          if (thread.isAlive()) {
            stop(
                threads,
                "The run reached its limit of %s (--max-time)."
                    .formatted(TimeSpans.exactly(setup.maxTime())));
          }
        } catch (InterruptedException e) {
          interrupted = true;
          stop(threads, "The run was interrupted.");
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void stop(List<Thread> workers, String reason) {
    fail(reason);
    workers.forEach(Thread::interrupt);
  }

  private void work(Worker worker, App.Served app) {
    try (worker) {
      for (Entry entry = queue.poll(); entry != null && fault.get() == null; entry = queue.poll()) {
        runTest(worker, app, entry);
      }
    } catch (CannotRun | BrowserException | UncheckedIOException e) {
      fail(e.getMessage());
    } catch (RuntimeException e) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      fail("Gasoline failed unexpectedly: " + trace);
    }
  }

  private void runTest(Worker worker, App.Served app, Entry entry) {
    setup.progress().accept(entry.label() + entry.name());
    TestResult result =
        worker.run(app, entry.test(), line -> setup.progress().accept(entry.label() + "  " + line));
    setup.progress().accept(entry.label() + TestReports.outcome(result));
    entry.result().complete(result);
    if (result.outcome() != TestOutcome.NOT_RUN) {
      notRunInARow.set(0);
    } else if (notRunInARow.incrementAndGet() >= MAX_NOT_RUN_IN_A_ROW && !queue.isEmpty()) {
      TestFailure last = result.failures().get(0);
      fault.compareAndSet(
          null,
          last.withMessage(
              MAX_NOT_RUN_IN_A_ROW + " tests in a row could not be run. " + last.message()));
    }
  }

  private void settle(Entry entry, TestOutcome outcome, List<TestFailure> failures) {
    entry.result().complete(first.result(entry.test(), outcome, 0, failures));
  }

  private void fail(@Nullable String reason) {
    fault.compareAndSet(null, TestFailure.of(setup.redactor().text(String.valueOf(reason))));
  }
}
