package dev.gasoline.harness.internal.borrow;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out where a Selenium Grid session's DevTools socket can be reached. A Grid in a container
 * names the socket by its own address, but it also serves it where it takes the driver's commands.
 */
final class GridSocket {
  private static final String REMOTE = "org.openqa.selenium.remote.";
  private static final String DRIVER = REMOTE + "RemoteWebDriver";
  private static final String BUILDER = REMOTE + "RemoteWebDriverBuilder";
  private static final Pattern SOCKET_PATH = Pattern.compile("/session/[^/?]+/se/cdp(\\?.*)?$");

  private GridSocket() {}

  /** Nothing if the reported address is not a Grid's, or the driver does not tell its server. */
  static Optional<String> besideCommands(Object driver, String reported) {
    Matcher path = SOCKET_PATH.matcher(reported);
    if (!path.find()) {
      return Optional.empty();
    }
    // The Grid takes commands under /wd/hub too, but no sockets.
    return serverOf(driver)
        .map(url -> url.replaceFirst("^http", "ws").replaceFirst("(/wd/hub)?/*(\\?.*)?$", ""))
        .map(root -> root + path.group());
  }

  /** Selenium usually wraps the executor that knows the address, and has no getter for it. */
  private static Optional<String> serverOf(Object driver) {
    return Reflection.get(driver, DRIVER, "getCommandExecutor").stream()
        .flatMap(executor -> Stream.concat(Stream.of(executor), Reflection.parts(executor)))
        .flatMap(part -> addressIn(part).stream())
        .findFirst()
        .map(String::valueOf);
  }

  /** The executor of a driver from {@code RemoteWebDriver.builder()} holds that builder. */
  private static Optional<Object> addressIn(Object part) {
    return Reflection.get(part, REMOTE + "HttpCommandExecutor", "getAddressOfRemoteServer")
        .or(() -> Reflection.field(part, BUILDER, "remoteHost"))
        .or(
            () ->
                Reflection.field(part, BUILDER, "clientConfig")
                    .flatMap(
                        config -> Reflection.get(config, REMOTE + "http.ClientConfig", "baseUri")));
  }
}
