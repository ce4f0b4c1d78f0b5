package dev.gasoline.cli;

import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.patrol.internal.command.PatrolCommand;

/** The standalone jar of the Patrol runner: {@code gasoline patrol}. */
public final class PatrolMain {
  private PatrolMain() {}

  /** Runs the command and exits with its code. */
  public static void main(String[] args) {
    new Program()
        .exit(
            () -> {
              new DriverCache(Machine.current()).useInThisJvm();
              return Program.alone("gasoline-patrol", new PatrolCommand());
            },
            args);
  }
}
