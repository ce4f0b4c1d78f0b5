package dev.gasoline.junit;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Browser;
import dev.gasoline.browser.Command;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Outcome;
import dev.gasoline.browser.Terms;
import dev.gasoline.harness.internal.borrow.ForwardingBrowser;
import dev.gasoline.harness.internal.borrow.Lender;
import dev.gasoline.harness.internal.borrow.Loan;
import dev.gasoline.harness.internal.check.CheckedBrowser;
import dev.gasoline.pilot.Sessions;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One browser of one test, with a {@code Gasoline} of its own. It is a context of the managed
 * browser, unless a suite's browser is borrowed before the first command.
 */
final class Watched extends ForwardingBrowser {
  private static final Terms TO_EMULATE = new Terms(Duration.ofSeconds(30), List.of());

  private final Emulation emulation;
  private final Browser managed;
  final Gasoline gasoline;
  private volatile @Nullable Loan loan;
  private volatile boolean driven;

  Watched(Run run, Emulation emulation) {
    this.emulation = emulation;
    Gasoline.Builder builder =
        Gasoline.builder()
            .project(run.options.project())
            .settings(run.settings)
            .browser((session, recorder) -> this)
            .pilot();
    gasoline = (run.options.bodies() ? builder : builder.forbidBodies()).build();
    managed = run.pool.open(Sessions.MANAGED, gasoline.workspace().recorder(), emulation);
  }

  boolean isFree() {
    return loan == null && !driven;
  }

  Loan borrow(Lender lender, long since) {
    Loan made = lender.lend(Sessions.MANAGED, gasoline.workspace().recorder(), since);
    loan = made;
    if (!emulation.equals(Emulation.NONE)) {
      var unused = made.perform(new Command.Emulate(emulation, false), TO_EMULATE);
    }
    return made;
  }

  @Override
  protected <T> T forward(Function<Browser, T> call) {
    Loan present = loan;
    return call.apply(present == null ? managed : present);
  }

  @Override
  public Outcome perform(Command command, Terms terms) {
    driven = true;
    return super.perform(command, terms);
  }

  CheckedBrowser checked() {
    return new CheckedBrowser(gasoline, loan);
  }

  @Override
  public void close() {
    managed.close();
    Loan present = loan;
    if (present != null) {
      present.close();
    }
  }
}
