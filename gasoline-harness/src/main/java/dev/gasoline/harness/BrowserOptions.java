package dev.gasoline.harness;

import static java.util.Objects.requireNonNull;

import dev.gasoline.BrowserSource;
import dev.gasoline.browser.Emulation;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to launch a browser, or where a remote one is. Immutable: each {@code with} method returns a
 * changed copy. Given to {@code Gasoline.builder().browser(…)}, the browser starts on the first
 * command, starts again after a crash, and ends when that {@code Gasoline} is closed.
 */
public final class BrowserOptions implements BrowserSource, LaunchOptions {
  private final @Nullable Path executable;
  private final boolean headless;
  private final List<String> arguments;
  private final Consumer<String> progress;
  private final @Nullable String profile;
  private final @Nullable Endpoint endpoint;
  private final Emulation emulation;

  private BrowserOptions(
      @Nullable Path executable,
      boolean headless,
      List<String> arguments,
      Consumer<String> progress,
      @Nullable String profile,
      @Nullable Endpoint endpoint,
      Emulation emulation) {
    if (endpoint != null && (executable != null || profile != null || !arguments.isEmpty())) {
      throw new IllegalArgumentException(
          "A program, flags and a profile are for a browser that Gasoline launches. Leave them out with "
              + endpoint
              + ".");
    }
    this.endpoint = endpoint;
    this.emulation = emulation;
    this.executable = executable;
    this.headless = headless;
    this.arguments = arguments;
    this.progress = progress;
    this.profile = profile;
  }

  /** A headless browser, found or installed without a word. */
  public static BrowserOptions defaults() {
    return new BrowserOptions(null, true, List.of(), line -> {}, null, null, Emulation.NONE);
  }

  /** Uses this Chromium, Chrome or Edge, ahead of {@code GASOLINE_BROWSER}, and no other. */
  public BrowserOptions withExecutable(Path executable) {
    return new BrowserOptions(
        requireNonNull(executable), headless, arguments, progress, profile, endpoint, emulation);
  }

  /** Shows the browser's windows when false. */
  public BrowserOptions withHeadless(boolean headless) {
    return new BrowserOptions(
        executable, headless, arguments, progress, profile, endpoint, emulation);
  }

  /**
   * Passes these Chromium flags after Gasoline's own.
   *
   * @throws IllegalArgumentException for what is not a flag, or sets the profile or DevTools port
   */
  public BrowserOptions withArguments(List<String> arguments) {
    arguments.forEach(BrowserOptions::check);
    return new BrowserOptions(
        executable, headless, List.copyOf(arguments), progress, profile, endpoint, emulation);
  }

  /** Imitates a device or conditions in every tab from the start. A preview check ignores this. */
  public BrowserOptions withEmulation(Emulation imitated) {
    return new BrowserOptions(
        executable, headless, arguments, progress, profile, endpoint, requireNonNull(imitated));
  }

  /** Sends lines such as "Installing Chromium" here, possibly from another thread. */
  public BrowserOptions withProgress(Consumer<String> progress) {
    return new BrowserOptions(
        executable, headless, arguments, requireNonNull(progress), profile, endpoint, emulation);
  }

  /**
   * Keeps cookies and storage between runs, in a profile of this name that lies outside the project
   * and is private to the user. One browser can use it at a time.
   *
   * @param name up to 64 letters, digits, {@code -} and {@code _}; letter case does not count
   * @throws IllegalArgumentException for any other name
   */
  public BrowserOptions withProfile(String name) {
    if (!name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,63}")) {
      throw new IllegalArgumentException(
          "\""
              + name
              + "\" cannot name a profile. Use up to 64 letters, digits, - and _, such as work.");
    }
    return new BrowserOptions(
        executable,
        headless,
        arguments,
        progress,
        name.toLowerCase(Locale.ROOT),
        endpoint,
        emulation);
  }

  /** The same for a second browser, which could not open the first one's profile. */
  public BrowserOptions withoutProfile() {
    return new BrowserOptions(executable, headless, arguments, progress, null, endpoint, emulation);
  }

  /**
   * Uses a running Chromium, in a fresh context. It is left running, and its other tabs alone.
   *
   * @param url a debugging port, as {@code http://host:9222}, or a DevTools socket, such as the
   *     {@code se:cdp} of a Selenium Grid session. No message shows more than its host and port.
   * @throws IllegalArgumentException if it is no such address, or a program, flags or a profile are
   *     set
   */
  public BrowserOptions withCdpEndpoint(String url) {
    return at(Endpoint.Kind.CDP.at(url));
  }

  /**
   * Uses the browser of a Playwright server, which must have this Playwright's minor version.
   *
   * @param url as {@code ws://host:3000/}. No message shows more than its host and port.
   * @throws IllegalArgumentException if it is no such address, or a program, flags or a profile are
   *     set
   */
  public BrowserOptions withPlaywrightServer(String url) {
    return at(Endpoint.Kind.PLAYWRIGHT.at(url));
  }

  /**
   * Lets the Playwright server, and its browser, reach every port on this machine's loopback.
   *
   * @throws IllegalArgumentException unless {@link #withPlaywrightServer} came first
   */
  public BrowserOptions withSharedLoopback() {
    if (endpoint == null || endpoint.kind() != Endpoint.Kind.PLAYWRIGHT) {
      throw new IllegalArgumentException(
          "Only a Playwright server can share this machine's loopback. Name one, or leave that out.");
    }
    return at(endpoint.sharingLoopback(true));
  }

  private BrowserOptions at(Endpoint remote) {
    return new BrowserOptions(
        executable, headless, arguments, progress, profile, remote, emulation);
  }

  @Override
  public Browser open(String session, Recorder recorder) {
    return new DevToolsBrowser(
        new Connector(() -> Transports.open(this)),
        new DevToolsBrowser.Setup(profile == null, headless, true).launchedWith(emulation),
        session,
        recorder);
  }

  /** What the browser imitates from the start. */
  public Emulation emulation() {
    return emulation;
  }

  @Override
  public Optional<String> profile() {
    return Optional.ofNullable(profile);
  }

  @Override
  public Optional<Endpoint> endpoint() {
    return Optional.ofNullable(endpoint);
  }

  @Override
  public Optional<Path> executable() {
    return Optional.ofNullable(executable);
  }

  @Override
  public boolean headless() {
    return headless;
  }

  @Override
  public List<String> arguments() {
    return arguments;
  }

  @Override
  public Consumer<String> progress() {
    return progress;
  }

  private static void check(String argument) {
    if (!argument.startsWith("-")) {
      throw new IllegalArgumentException(
          "\"" + argument + "\" is not a Chromium flag. Write it like --lang=de.");
    }
    if (argument.startsWith("--user-data-dir") || argument.startsWith("--remote-debugging-")) {
      throw new IllegalArgumentException(
          "Leave out \""
              + argument
              + "\": Gasoline sets the profile and the DevTools port itself.");
    }
  }
}
