package dev.gasoline.junit;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Emulation;
import dev.gasoline.harness.internal.borrow.AttachedBrowser;
import dev.gasoline.harness.internal.borrow.ForwardingBrowser;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import dev.gasoline.harness.internal.check.CheckedBrowser;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.pilot.Sessions;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One browser of one test, with a {@code Gasoline} of its own. It is a context of the managed
 * browser, unless a suite's browser is borrowed before the first command.
 */
final class WatchedBrowser extends ForwardingBrowser {
  private static final CommandLimits TO_EMULATE =
      new CommandLimits(Duration.ofSeconds(30), List.of());

  private final Emulation emulation;
  private final Browser managed;
  final Gasoline gasoline;
  private volatile @Nullable AttachedBrowser loan;
  private volatile boolean driven;

  WatchedBrowser(SuiteState run, Emulation emulation) {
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

  AttachedBrowser borrow(SuiteBrowser lender, long since) {
    AttachedBrowser made = lender.lend(Sessions.MANAGED, gasoline.workspace().recorder(), since);
    loan = made;
    if (!emulation.equals(Emulation.NONE)) {
      var unused = made.perform(new Command.Emulate(emulation, false), TO_EMULATE);
    }
    return made;
  }

  @Override
  protected <T> T forward(Function<Browser, T> call) {
    AttachedBrowser present = loan;
    return call.apply(present == null ? managed : present);
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    driven = true;
    return super.perform(command, terms);
  }

  CheckedBrowser checked() {
    return new CheckedBrowser(gasoline, loan);
  }

  @Override
  public void close() {
    managed.close();
    AttachedBrowser present = loan;
    if (present != null) {
      present.close();
    }
  }
}
