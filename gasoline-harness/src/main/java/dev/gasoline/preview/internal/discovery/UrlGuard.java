package dev.gasoline.preview.internal.discovery;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.report.Verdict;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Decides whether a URL that nobody typed may be opened. It connects to nothing. */
public final class UrlGuard {
  private static final int MAX_URL = 2000;

  /**
   * Only what every URL parser reads alike. A browser takes a numeric last label for an address.
   */
  private static final String PLAIN =
      "(?i)https://([a-z0-9_-]{1,63}\\.){1,20}[a-z][a-z0-9-]{0,62}(:\\d{1,5})?([/?#]\\P{Cntrl}*)?";

  private final List<String> allowedHosts;
  private final Resolver resolver;

  UrlGuard(List<String> allowedHosts, Resolver resolver) {
    this.allowedHosts = allowedHosts;
    this.resolver = resolver;
  }

  /**
   * Checks a URL, just before it is opened.
   *
   * @throws Unavailable if it is refused, or its host has no address yet
   */
  public void check(String url) {
    if (url.length() > MAX_URL || !url.matches(PLAIN)) {
      throw refusal(url, "it is not a plain HTTPS URL with a host name");
    }
    String host = Urls.host(url);
    if (allowedHosts.stream().noneMatch(pattern -> matches(pattern, host))) {
      throw refusal(
          url,
          "its host is not among "
              + Text.clip(String.join(", ", allowedHosts), 200)
              + " (see --allow-host)");
    } else if (Urls.isLoopback(url)) {
      throw refusal(url, "its host is this machine");
    }
    try {
      for (InetAddress address : resolver.addressesOf(host)) {
        if (!Addresses.isPublic(address.getAddress())) {
          throw refusal(url, "its address " + address.getHostAddress() + " is not public");
        }
      }
    } catch (UnknownHostException e) {
      throw Unavailable.notYet("The preview's host " + host + " has no address.");
    }
  }

  private static boolean matches(String pattern, String host) {
    boolean subdomains = pattern.startsWith("*.");
    String rest = pattern.substring(subdomains ? 2 : 0).replace(".", "\\.").replace("*", "[^.]*");
    return host.matches((subdomains ? ".+\\." : "") + rest);
  }

  private static Unavailable refusal(String url, String reason) {
    return new Unavailable(
        Verdict.BROKEN,
        "The discovered URL \""
            + Text.clip(url.replaceFirst("(?s)[?#].*", "").replaceFirst("//[^/]*@", "//…@"), 200)
            + "\" was not opened: "
            + reason
            + ". If you trust it, give it with --preview.");
  }
}
