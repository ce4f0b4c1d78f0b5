package dev.gasoline.harness.internal.flags;

import static java.util.Objects.requireNonNull;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.system.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that uses a browser, as a picocli mixin. */
public final class BrowserFlags {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(names = "--headed", description = "Show the browser.")
  private boolean headed;

  @Option(names = "--headless", description = "Show no browser window.")
  private boolean headless;

  @Option(
      names = "--browser-path",
      paramLabel = "FILE",
      description =
          "The Chromium, Chrome or Edge to use. Default: GASOLINE_BROWSER, or the first one found.")
  private @Nullable Path path;

  @Option(
      names = "--browser-arg",
      paramLabel = "FLAG",
      description = "A flag for the browser, as --browser-arg=--lang=de.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--cdp-endpoint",
      paramLabel = "URL",
      description =
          "Use a running Chromium, as http://host:9222 or a ws:// address. Default: GASOLINE_CDP_ENDPOINT.")
  private @Nullable String cdpEndpoint;

  @Option(
      names = "--playwright-server",
      paramLabel = "URL",
      description = "Use this server's browser. Default: GASOLINE_PLAYWRIGHT_SERVER.")
  private @Nullable String playwrightServer;

  @Option(
      names = "--share-loopback",
      description = "Let the Playwright server reach this machine's localhost.")
  private boolean shareLoopback;

  /** For a browser that nobody watches: headless, unless the flags say otherwise. */
  public BrowserOptions options() {
    return options(false);
  }

  /** For a browser that a person may watch: headed where there is a display. */
  public BrowserOptions optionsOn(Machine machine) {
    return options(machine.hasDisplay() && cdpEndpoint == null && playwrightServer == null);
  }

  private BrowserOptions options(boolean usuallyHeaded) {
    if (headed && headless) {
      throw wrong("Give --headed or --headless, not both.");
    } else if (cdpEndpoint != null && playwrightServer != null) {
      throw wrong("Give --cdp-endpoint or --playwright-server, not both.");
    }
    try {
      BrowserOptions options =
          BrowserOptions.defaults()
              .withHeadless(headless || !(headed || usuallyHeaded))
              .withArguments(arguments);
      options = path == null ? options : options.withExecutable(path);
      options = cdpEndpoint == null ? options : options.withCdpEndpoint(cdpEndpoint);
      options = playwrightServer == null ? options : options.withPlaywrightServer(playwrightServer);
      return shareLoopback ? sharingLoopback(options) : options;
    } catch (IllegalArgumentException e) {
      throw wrong(String.valueOf(e.getMessage()));
    }
  }

  private static BrowserOptions sharingLoopback(BrowserOptions options) {
    return Endpoint.chosen(options, Machine.current())
        .filter(remote -> remote.kind() == Endpoint.Kind.PLAYWRIGHT)
        .map(server -> options.withPlaywrightServer(server.address().toString()))
        .orElse(options)
        .withSharedLoopback();
  }

  private ParameterException wrong(String message) {
    return new ParameterException(requireNonNull(command).commandLine(), message);
  }
}
