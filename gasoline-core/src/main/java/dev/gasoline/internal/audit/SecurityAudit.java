package dev.gasoline.internal.audit;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.audit.Weakness.ShownBy;
import dev.gasoline.internal.keys.MessageKey;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.report.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges captured events: headers, cookie flags, transport, credentials and foreign scripts. */
public final class SecurityAudit {
  private final Predicate<String> isThirdParty;
  private final UnaryOperator<String> nameOf;
  private final UnaryOperator<String> counterpartOf;

  /**
   * @param nameOf gives a URL a name that is the same in every deployment
   * @param counterpartOf gives the URL on the host that stands for it in every deployment
   */
  public SecurityAudit(
      Predicate<String> isThirdParty,
      UnaryOperator<String> nameOf,
      UnaryOperator<String> counterpartOf) {
    this.counterpartOf = counterpartOf;
    this.isThirdParty = isThirdParty;
    this.nameOf = nameOf;
  }

  /** The weaknesses that one event shows. */
  public List<Weakness> of(Event event) {
    List<Weakness> found = new ArrayList<>();
    if (event instanceof RequestEvent hop) {
      String url = hop.request().url();
      found.addAll(HeaderRules.weaknesses(hop));
      hop.facts().exposures().forEach(exposure -> found.add(exposed(exposure, url)));
      if (!isThirdParty.test(url)) {
        hop.facts().cookies().forEach(cookie -> found.addAll(weaknesses(cookie, url)));
      }
      unencrypted(url, event).ifPresent(found::add);
    } else if (event instanceof SocketEvent socket) {
      unencrypted(socket.url(), event).ifPresent(found::add);
    } else if (event instanceof ScriptEvent script
        && !script.integrity()
        && isThirdParty.test(script.url())) {
      String name = nameOf.apply(script.url());
      found.add(
          new Weakness(
              "integrity " + name,
              Rule.UNVERIFIED_SCRIPT,
              "The script " + name + " has no integrity hash",
              script.url()
                  + "\nWhoever controls that host can change the page. Add an integrity attribute, or serve the file yourself.",
              ShownBy.ANYTHING,
              new Claim.Never(
                  Claim.Traffic.UNVERIFIED_SCRIPT,
                  Pattern.quote(script.url().replaceFirst("(?s)[?#].*", "")))));
    }
    return found;
  }

  private Weakness exposed(Facts.Exposure exposure, String url) {
    boolean inUrl = exposure.place() == Facts.Place.URL;
    String name = nameOf.apply(url);
    return new Weakness(
        "credential " + exposure + " " + name,
        Rule.EXPOSED_CREDENTIAL,
        "A credential ("
            + exposure.name()
            + ") is in "
            + (inUrl ? "the URL of " : "the reply from ")
            + name,
        url
            + (inUrl
                ? "\nURLs end up in logs and history. Send it in a header or a body."
                : "\nA browser should never be sent this."),
        ShownBy.ANYTHING,
        hidden(exposure));
  }

  /** A credential that was known by its form alone has no name to look for. */
  private static @Nullable Claim hidden(Facts.Exposure exposure) {
    String name = exposure.name();
    if (!name.matches("[\\w-]+") || !Credentials.isSensitiveName(name)) {
      return null;
    }
    return exposure.place() == Facts.Place.URL
        ? new Claim.Never(Claim.Traffic.URL, "[?&#]" + name + "=(?=[^&#])")
        : new Claim.Never(Claim.Traffic.REPLY, "\"" + name + "\"(?=\\s*:\\s*\"[^\"])");
  }

  private static List<Weakness> weaknesses(Facts.Cookie cookie, String url) {
    List<Weakness> found = new ArrayList<>();
    boolean session = Credentials.isSessionCookie(cookie.name());
    if (session && !cookie.httpOnly()) {
      found.add(
          weak(
              cookie,
              url,
              "is not HttpOnly",
              "Any script on the page can read it.",
              ShownBy.ANYTHING,
              "httponly"));
    }
    if (url.startsWith("https:") && !cookie.secure()) {
      found.add(
          weak(
              cookie,
              url,
              "is not Secure",
              "It is also sent over plain HTTP.",
              ShownBy.HTTPS_PAGE,
              "secure"));
    }
    if (session && !cookie.sameSite().equals("lax") && !cookie.sameSite().equals("strict")) {
      found.add(
          weak(
              cookie,
              url,
              "has no SameSite protection",
              "Other sites can send it along with their requests. Use SameSite=Lax or Strict.",
              ShownBy.ANYTHING,
              "samesite=(lax|strict)"));
    }
    return found;
  }

  private static Weakness weak(
      Facts.Cookie cookie, String url, String flaw, String advice, ShownBy shownBy, String flag) {
    String name = MessageKey.of(cookie.name().replaceFirst("^__(Host|Secure)-", ""), "");
    return new Weakness(
        "cookie " + name + " " + flaw,
        Rule.WEAK_COOKIE,
        "The cookie \"" + cookie.name() + "\" " + flaw,
        "Set by " + url + "\n" + advice,
        shownBy,
        new Claim.Never(
            Claim.Traffic.COOKIE,
            "^" + Pattern.quote(cookie.name()) + "(?==)(?!.*; *" + flag + ")"));
  }

  private Optional<Weakness> unencrypted(String url, Event event) {
    if (!(url.startsWith("http:") || url.startsWith("ws:")) || Urls.isLoopback(url)) {
      return Optional.empty();
    }
    String host = Urls.host(url);
    String counterpart = counterpartOf.apply(url);
    return Optional.of(
        new Weakness(
            "transport " + (isThirdParty.test(counterpart) ? Urls.host(counterpart) : "own"),
            Rule.INSECURE_TRANSPORT,
            "Traffic to " + host + " is not encrypted",
            url + "\nUse https:// and wss://.",
            host.equals(Urls.host(event.stamp().page())) ? ShownBy.REMOTE_PAGE : ShownBy.ANYTHING,
            new Claim.Never(Claim.Traffic.URL, "^(http|ws)://" + Pattern.quote(host) + "[:/]")));
  }
}
