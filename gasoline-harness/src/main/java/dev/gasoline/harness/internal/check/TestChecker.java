package dev.gasoline.harness.internal.check;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides whether a test that has ended fails, and with what message. */
public final class TestChecker {
  private static final int MAX_LINE = 600;

  private TestChecker() {}

  /**
   * The failure; for a test that failed by itself, the evidence to attach.
   *
   * @param own what the test threw
   */
  public static Optional<AssertionError> on(
      CheckedTest test, @Nullable Throwable own, SeenErrors ledger) {
    CheckOptions options = ledger.known.options;
    FailureArtifacts dossier = new FailureArtifacts(test, options.out());
    TestErrors judgement = TestErrors.of(test, options.settle(), own == null);
    boolean whole = own == null && judgement.isWhole();
    boolean late = test.browsers().stream().anyMatch(CheckedBrowser::joinedLate);
    if (whole) {
      ledger.add(test.name(), judgement.unallowed().stream().map(BrowserProblem::key).toList());
    } else {
      ledger.addCutShort(test.name());
    }
    if (late) {
      ledger.addLate(test.name());
    }
    List<BrowserProblem> fresh =
        whole && options.record()
            ? List.of()
            : judgement.unallowed().stream().filter(one -> !ledger.known.has(one.key())).toList();
    if (whole && fresh.isEmpty()) {
      dossier.discard();
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(FailureText.of(judgement, fresh));
    boolean silent = lines.isEmpty();
    if (silent) {
      lines.add("The browser showed no new error.");
    }
    List<String> files =
        dossier.write(
            (own == null ? "" : own + "\n\n") + String.join("\n", lines),
            judgement,
            fresh.isEmpty() ? null : fresh.get(0));
    if (silent && files.isEmpty()) {
      return Optional.empty();
    }
    if (!files.isEmpty()) {
      lines.add("");
      lines.addAll(files);
    }
    if (own == null && !fresh.isEmpty()) {
      lines.add("");
      lines.add(
          "If the test means it, "
              + test.advice().toAllow().apply(ErrorPattern.of(fresh.get(0).symptom()).quoted())
              + ".");
      lines.add("To accept today's errors, run once with -Dgasoline.record=true.");
    }
    AssertionError failure =
        new AssertionError(
            lines.stream()
                .map(line -> Terminal.safe(Text.clip(line, MAX_LINE)))
                .collect(Collectors.joining("\n")));
    // The calls that led here are the test framework's and ours, and would only push the message
    // out of view.
    failure.setStackTrace(
        new StackTraceElement[] {
          new StackTraceElement(test.name().type().getName(), test.name().method(), null, -1)
        });
    return Optional.of(failure);
  }
}
