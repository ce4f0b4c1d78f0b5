package dev.gasoline.harness.internal.playwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.browser.BrowserException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class PlaywrightThreadTest {
  private static final Duration PATIENT = Duration.ofSeconds(60);

  private final CompletableFuture<Thread> cleanedUpOn = new CompletableFuture<>();
  private final PlaywrightThread owner =
      PlaywrightThread.start(() -> {}, () -> cleanedUpOn.complete(Thread.currentThread()));

  @AfterEach
  void stop() {
    owner.stop(PATIENT);
  }

  @Test
  void tasksNestedCallsAndTheCleanUpShareOneThread() {
    Thread thread = owner.call(PATIENT, () -> owner.call(PATIENT, Thread::currentThread));
    owner.stop(PATIENT);
    assertThat(thread).isNotSameAs(Thread.currentThread());
    assertThat(cleanedUpOn).isCompletedWithValue(thread);
  }

  @Test
  void whatATaskThrowsComesOutAsItIs() {
    RuntimeException failure = new IllegalStateException();
    assertThatThrownBy(
            () ->
                owner.call(
                    PATIENT,
                    () -> {
                      throw failure;
                    }))
        .isSameAs(failure);
  }

  @Test
  void aTaskThatTimedOutInTheQueueNeverRuns() throws Exception {
    CompletableFuture<String> release = new CompletableFuture<>();
    CompletableFuture<String> first = occupy(release);
    AtomicBoolean ran = new AtomicBoolean();

    assertThatThrownBy(() -> owner.call(Duration.ofMillis(1), () -> ran.getAndSet(true)))
        .isInstanceOf(BrowserException.class);
    release.complete("undisturbed");

    assertThat(first.get()).isEqualTo("undisturbed");
    assertThat(owner.call(PATIENT, ran::get)).isFalse();
  }

  @Test
  void stoppingFailsTheRunningCallAndStillCleansUp() {
    CompletableFuture<String> stuck = occupy(new CompletableFuture<>());
    owner.stop(PATIENT);
    assertThatThrownBy(stuck::join).cause().hasMessage("The browser is closed.");
    assertThat(cleanedUpOn).isCompleted();
  }

  private CompletableFuture<String> occupy(Future<String> until) {
    CompletableFuture<Boolean> started = new CompletableFuture<>();
    Supplier<String> task =
        () -> {
          started.complete(true);
          try {
            return until.get();
          } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
          }
        };
    CompletableFuture<String> call = CompletableFuture.supplyAsync(() -> owner.call(PATIENT, task));
    started.join();
    return call;
  }
}
