package dev.gasoline.client;

import dev.gasoline.GasolineClient;
import dev.gasoline.results.ActionResult;
import dev.gasoline.testing.Site;
import java.nio.file.Path;

/** What each part of the {@link ClientContract} works with. Each test has its own tab and site. */
public interface ContractFixture {
  /** A value that Gasoline is told to mask. */
  String SECRET = "dummy-secret-4711";

  GasolineClient client();

  Site site();

  Path project();

  /** Whether the browser is reached through the extension. */
  boolean isExtension();

  /** Whether the client is in Gasoline's own JVM, and not behind a transport. */
  boolean isLocal();

  default ActionResult open(String body) {
    return client().navigate(site().page("/", body).url("/"));
  }
}
