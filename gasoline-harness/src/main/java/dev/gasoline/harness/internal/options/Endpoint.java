package dev.gasoline.harness.internal.options;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Text;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a remote browser is. Services put tokens in every part of the address but the host and the
 * port, so only those are ever shown.
 *
 * @param sharesLoopback whether a Playwright server's browser reaches this machine's loopback
 */
public record Endpoint(Kind kind, URI address, boolean sharesLoopback) {
  private static final int LONGEST = 8000;
  private static final int SHORTEST_TOKEN = 6;

  /** The protocols that a remote browser may speak. */
  public enum Kind {
    CDP(
        "CDP endpoint",
        "GASOLINE_CDP_ENDPOINT",
        "http://host:9222 or ws://host:4444/session/ID/se/cdp"),
    PLAYWRIGHT("Playwright server", "GASOLINE_PLAYWRIGHT_SERVER", "ws://host:3000/"),
    /** Only a preview check opens sessions, and only on a Grid that it was given. */
    GRID("Selenium Grid", "", "http://host:4444");

    private final String noun;
    private final String variable;
    private final String example;

    Kind(String noun, String variable, String example) {
      this.noun = noun;
      this.variable = variable;
      this.example = example;
    }

    /**
     * Reads an address of this kind.
     *
     * @throws IllegalArgumentException if it is none; the message does not repeat it
     */
    public Endpoint at(String given) {
      String text = given.strip();
      int colon = text.indexOf("://");
      String scheme = text.substring(0, Math.max(colon, 0)).toLowerCase(Locale.ROOT);
      if (text.length() > LONGEST) {
        throw wrong("is longer than " + LONGEST + " characters");
      } else if (!scheme.matches("wss?|https?")) {
        throw wrong("does not begin with ws://, wss://, http:// or https://");
      }
      try {
        URI address = new URI(scheme + text.substring(colon));
        if (address.getHost() == null || address.getPort() > 65_535) {
          throw wrong("has no valid host and port");
        } else if (address.getFragment() != null) {
          throw wrong("holds a #, which must be written %23");
        }
        return new Endpoint(this, address, false);
      } catch (URISyntaxException e) {
        throw wrong("is not a URL from character " + (e.getIndex() + 1) + " on");
      }
    }

    private IllegalArgumentException wrong(String fault) {
      return new IllegalArgumentException(
          "The address of the " + noun + " " + fault + ". Write it like " + example + ".");
    }

    private Optional<Endpoint> inEnvironment(Machine machine) {
      try {
        return machine.variable(variable).map(this::at);
      } catch (IllegalArgumentException e) {
        throw new BrowserException(variable + " is wrong. " + e.getMessage());
      }
    }
  }

  /**
   * The remote browser of the options, or else of the environment, unless the options name a
   * program or a profile.
   *
   * @throws BrowserException if the environment's is wrong
   */
  public static Optional<Endpoint> chosen(LaunchOptions options, Machine machine) {
    if (options.endpoint().isPresent()
        || options.executable().isPresent()
        || options.profile().isPresent()) {
      return options.endpoint();
    }
    Optional<Endpoint> cdp = Kind.CDP.inEnvironment(machine);
    Optional<Endpoint> server = Kind.PLAYWRIGHT.inEnvironment(machine);
    if (cdp.isPresent() && server.isPresent()) {
      throw new BrowserException(
          "Set " + Kind.CDP.variable + " or " + Kind.PLAYWRIGHT.variable + ", not both.");
    }
    return cdp.or(
        () -> server.map(found -> found.sharingLoopback(machine.flag("GASOLINE_SHARE_LOOPBACK"))));
  }

  /** A copy that does or does not share this machine's loopback. */
  public Endpoint sharingLoopback(boolean shares) {
    return new Endpoint(kind, address, shares);
  }

  /** Carries no cause, whose message might repeat the address. */
  public BrowserException unreachable(String reason) {
    return new BrowserException("Could not use " + this + ": " + conceal(reason));
  }

  private String conceal(String text) {
    String concealed =
        text.replaceAll("(?i)\\b((?:ws|http)s?://)(?:[^\\s/]*@)?([^\\s/?]+)\\S*", "$1$2");
    for (String part : privateParts().toList()) {
      concealed = concealed.replace(part, Text.MASK);
    }
    return concealed;
  }

  private Stream<String> privateParts() {
    return Stream.<@Nullable String>of(
            address.getRawUserInfo(),
            address.getUserInfo(),
            address.getRawPath(),
            address.getPath(),
            address.getRawQuery(),
            address.getQuery())
        .flatMap(part -> Pattern.compile("[/:&=]").splitAsStream(requireNonNullElse(part, "")))
        .filter(part -> part.length() >= SHORTEST_TOKEN)
        .filter(part -> !part.matches("devtools|browser|session|chromium|playwright"))
        .sorted(Comparator.comparingInt(String::length).reversed());
  }

  @Override
  public String toString() {
    String port = address.getPort() < 0 ? "" : ":" + address.getPort();
    return "the " + kind.noun + " at " + address.getHost() + port;
  }
}
