package dev.gasoline.junit;

import dev.gasoline.harness.internal.check.CheckOptions;
import dev.gasoline.harness.internal.check.Parameters;
import dev.gasoline.harness.internal.options.Endpoint;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * What JUnit's configuration parameters, and so the system properties, say.
 *
 * @param check those that hold in any test framework
 * @param journeys whether to write the steps of each test that passes
 * @param headed whether the managed browser shows its windows
 * @param bodies whether the bodies of requests may be read
 * @param endpoint a browser that every test watches
 */
record Options(
    CheckOptions check, boolean journeys, boolean headed, boolean bodies, Optional<URI> endpoint) {

  static Options read(Function<String, Optional<String>> parameters) {
    Parameters given = new Parameters(parameters);
    return new Options(
        CheckOptions.read(given, Path.of("")),
        given.flag("journeys", false),
        given.flag("headed", false),
        given.flag("bodies", true),
        given.get("watch", Endpoint.Kind.CDP::at).map(Endpoint::address));
  }

  Path project() {
    return check.project();
  }
}
