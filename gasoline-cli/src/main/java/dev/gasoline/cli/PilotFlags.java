package dev.gasoline.cli;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.flags.BrowserFlags;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.pilot.PilotLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options with which {@code mcp} and {@code serve} get a browser of their own. */
@SuppressWarnings("NullAway.Init")
final class PilotFlags {
  private static final List<String> NEED_PILOT =
      List.of(
          "--pilot-expiry",
          "--pilot-origin",
          "--no-scripts",
          "--profile",
          "--cdp-endpoint",
          "--playwright-server");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--pilot",
      description = "Give the tools a browser of their own, and let them drive it.")
  private boolean pilot;

  @Option(
      names = "--pilot-expiry",
      paramLabel = "TIME",
      description = "Turn the pilot off after this time, like 30m.")
  private @Nullable String expiry;

  @Option(
      names = "--pilot-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Let the pilot open and act on these origins only.")
  private List<String> pilotOrigins = new ArrayList<>();

  @Option(names = "--no-scripts", description = "Refuse execute_js, and mocks with a body.")
  private boolean noScripts;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "Keep the browser's logins under this name.")
  private @Nullable String profile;

  @Mixin private BrowserFlags browser;

  @Mixin private EmulationFlags emulation;

  boolean isOn() {
    return pilot;
  }

  /** Whether starting the browser shows no window, installs nothing and takes no one's profile. */
  boolean canStartUnnoticed() {
    Machine machine = Machine.current();
    BrowserOptions options = browser.optionsOn(machine);
    try {
      return pilot
          && profile == null
          && options.headless()
          && (machine.os() != Machine.Os.WINDOWS || new DriverCache(machine).isFilled())
          && Endpoint.chosen(options, machine).isEmpty()
          && new BrowserFinder(machine).look(options).isPresent();
    } catch (BrowserException badSetting) {
      return false;
    }
  }

  /** As {@link ServerFlags#gasoline}, with the browser. */
  Gasoline.Builder gasoline(ServerFlags server, boolean overHttp) {
    for (String option :
        Stream.concat(NEED_PILOT.stream(), EmulationFlags.NAMES.stream()).toList()) {
      if (!pilot && command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw server.wrong(
            option + " is about the browser that --pilot starts. Add --pilot, or leave it out.");
      }
    }
    Gasoline.Builder builder = server.gasoline(overHttp);
    if (profile != null && overHttp && server.apiKey() == null) {
      throw server.wrong(
          "A named profile holds logins, which any program on this machine could use over HTTP. Set "
              + ApiKey.VARIABLE
              + " or give --api-key.");
    }
    try {
      BrowserOptions options =
          browser
              .optionsOn(Machine.current())
              .withProgress(server::say)
              .withEmulation(emulation.emulation());
      if (pilot) {
        builder
            .browser(profile == null ? options : options.withProfile(profile))
            .pilot(
                new PilotLimits(
                    expiry == null ? null : TimeSpans.parse(expiry), pilotOrigins, !noScripts));
      }
      return builder;
    } catch (IllegalArgumentException e) {
      throw server.wrong(String.valueOf(e.getMessage()));
    }
  }
}
