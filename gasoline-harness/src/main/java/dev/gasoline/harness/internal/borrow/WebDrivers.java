package dev.gasoline.harness.internal.borrow;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.Endpoint;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the DevTools address of a Selenium driver. */
final class WebDrivers {
  private static final String SELENIUM = "org.openqa.selenium.";
  static final String DRIVER = SELENIUM + "WebDriver";
  private static final String REMOTE = SELENIUM + "remote.RemoteWebDriver";
  private static final int MAX_WRAPPERS = 10;

  private WebDrivers() {}

  static Optional<SuiteBrowser> lender(Object handle) {
    Object driver = unwrapped(handle);
    if (hasQuit(driver)) {
      return Optional.empty();
    }
    Map<?, ?> capabilities =
        Reflection.get(driver, SELENIUM + "HasCapabilities", "getCapabilities")
            .flatMap(found -> Reflection.get(found, SELENIUM + "Capabilities", "asMap"))
            .map(found -> (Map<?, ?>) found)
            .orElse(Map.of());
    String address =
        address(capabilities)
            .orElseThrow(
                () ->
                    new BrowserException(
                        "The %s offers no DevTools address. With Selenium, use Chrome, Chromium or Edge, without --remote-debugging-pipe."
                            .formatted(driver.getClass().getName())));
    return Optional.of(AttachedEndpoint.lender(endpoints(driver, address), () -> hasQuit(driver)));
  }

  /** The server that is known to answer comes first. An address that cannot be read is left out. */
  private static List<Endpoint> endpoints(Object driver, String reported) {
    List<Endpoint> usable =
        Stream.concat(GridSocket.besideCommands(driver, reported).stream(), Stream.of(reported))
            .distinct()
            .flatMap(WebDrivers::ifValid)
            .toList();
    return usable.isEmpty() ? List.of(Endpoint.Kind.CDP.at(reported)) : usable;
  }

  /** A container's name may hold an underscore, which a URL's host may not. */
  private static Stream<Endpoint> ifValid(String address) {
    try {
      return Stream.of(Endpoint.Kind.CDP.at(address));
    } catch (IllegalArgumentException invalid) {
      return Stream.empty();
    }
  }

  /** A Grid's own address comes first, since the browser's is on the node's loopback. */
  private static Optional<String> address(Map<?, ?> capabilities) {
    return Stream.concat(
            Stream.ofNullable(capabilities.get("se:cdp"))
                .map(String::valueOf)
                .filter(url -> url.startsWith("ws")),
            Stream.of("goog:chromeOptions", "ms:edgeOptions")
                .flatMap(
                    name ->
                        capabilities.get(name) instanceof Map<?, ?> options
                            ? Stream.ofNullable(options.get("debuggerAddress"))
                            : Stream.empty())
                .filter(hostAndPort -> hostAndPort.toString().contains(":"))
                .map(hostAndPort -> "http://" + hostAndPort))
        .findFirst();
  }

  private static boolean hasQuit(Object driver) {
    return Reflection.implementsType(driver, REMOTE)
        && Reflection.get(driver, REMOTE, "getSessionId").isEmpty();
  }

  private static Object unwrapped(Object handle) {
    Object driver = handle;
    for (int i = 0; i < MAX_WRAPPERS; i++) {
      driver = Reflection.get(driver, SELENIUM + "WrapsDriver", "getWrappedDriver").orElse(driver);
    }
    return driver;
  }
}
