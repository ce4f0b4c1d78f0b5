package dev.gasoline.bench.accuracy;

import java.io.IOException;

/** A full application, which runs as a process of its own. */
sealed interface Program permits Gitea, Jupyter, Django {

  /** The variable that holds the password, for the check and for a program that needs it. */
  String PASSWORD = "BENCH_PASSWORD";

  /**
   * What one side's copy is set up with.
   *
   * @param origin where a browser reaches it, which is the benchmark's own server
   * @param records the name of the records to seed it with
   */
  record Setup(String origin, String password, String records) {}

  /** Configures, starts and seeds a copy, and returns when it is ready for a visitor. */
  void start(Instance instance, Upstream server, Setup setup)
      throws IOException, InterruptedException;
}
