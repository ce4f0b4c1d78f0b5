package dev.gasoline.internal.audit;

import dev.gasoline.capture.Header;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.audit.Weakness.ShownBy;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The protective headers that a page should have. */
public final class HeaderRules {
  private static final String POLICY = "content-security-policy";
  private static final Set<String> READ =
      Set.of(
          "content-type",
          POLICY,
          "strict-transport-security",
          "x-content-type-options",
          "x-frame-options",
          "referrer-policy");

  private HeaderRules() {}

  /** Whether any rule looks at this header. */
  public static boolean reads(Header header) {
    return READ.contains(header.name());
  }

  /** What is missing or weak in a page's response. */
  public static List<Weakness> weaknesses(RequestEvent hop) {
    if (!judges(hop)) {
      return List.of();
    }
    List<Weakness> found = new ArrayList<>();
    if (limitsScripts(hop)) {
      found.addAll(looseScriptSources(hop));
    } else {
      found.add(
          weak(
              "csp",
              "The page has no Content-Security-Policy header that limits scripts",
              "Without one, any injected script runs.",
              ShownBy.PAGE,
              without(POLICY + ":.*(script|default)-src")));
    }
    if (sources(hop, "frame-ancestors").stream().allMatch(sources -> sources.contains("*"))
        && !header(hop, "x-frame-options").matches("(?s)\\s*(deny|sameorigin).*")) {
      found.add(
          weak(
              "framing",
              "Any site may frame the page",
              "Send frame-ancestors in the Content-Security-Policy, or X-Frame-Options.",
              ShownBy.PAGE,
              without(
                  POLICY
                      + ":.*frame-ancestors(?![^;\\n]* \\*(?!\\.))|x-frame-options: *(deny|sameorigin)")));
    }
    if (!header(hop, "x-content-type-options").contains("nosniff")) {
      found.add(
          weak(
              "nosniff",
              "The page has no X-Content-Type-Options: nosniff header",
              "It keeps browsers from guessing a response's type.",
              ShownBy.PAGE,
              without("x-content-type-options:.*nosniff")));
    }
    if (header(hop, "referrer-policy")
        .matches("(?s).*(unsafe-url|no-referrer-when-downgrade)\\s*")) {
      found.add(
          weak(
              "referrer",
              "The page's Referrer-Policy sends whole URLs to other sites",
              "Use strict-origin-when-cross-origin or a stricter policy.",
              ShownBy.PAGE,
              "referrer-policy:.*(unsafe-url|no-referrer-when-downgrade)"));
    }
    if (ShownBy.HTTPS_PAGE.includes(hop)
        && !header(hop, "strict-transport-security").matches("(?s).*max-age=\"?0*[1-9].*")) {
      found.add(
          weak(
              "hsts",
              "The page has no Strict-Transport-Security header",
              "Without one, a visit can be downgraded to HTTP.",
              ShownBy.HTTPS_PAGE,
              without("strict-transport-security:.*max-age=\"?0*[1-9]")));
    }
    return found;
  }

  /** An error page or a download is not judged. */
  static boolean judges(RequestEvent hop) {
    return hop.loadsPage() && hop.status() == 200 && header(hop, "content-type").contains("html");
  }

  static boolean limitsScripts(RequestEvent hop) {
    return judges(hop) && !sources(hop, "script-src", "default-src").isEmpty();
  }

  /** What a policy should not let scripts come from. */
  private enum LooseSource {
    ANY_HOST("any host"),
    INLINE("'unsafe-inline'"),
    EVAL("'unsafe-eval'");

    final String label;

    LooseSource(String label) {
      this.label = label;
    }
  }

  /** One weakness for each source, so that dropping one of two is not a new weakness. */
  private static List<Weakness> looseScriptSources(RequestEvent hop) {
    List<List<String>> policies = sources(hop, "script-src", "default-src");
    return Stream.of(LooseSource.values())
        .filter(loose -> policies.stream().allMatch(sources -> allows(sources, loose)))
        .map(
            loose ->
                weak(
                    "csp " + loose.label,
                    "The Content-Security-Policy allows scripts from " + loose.label,
                    "Name the allowed sources, or use nonces or hashes.",
                    ShownBy.PAGE_WITH_POLICY,
                    "(script-src|default-src(?!.*script-src))[^;\\n]* "
                        + (loose == LooseSource.ANY_HOST
                            ? "(\\*|https?:)(?![^\\s;])"
                            : loose.label)))
        .toList();
  }

  /** Browsers ignore the fallbacks that a strict policy keeps for old browsers. */
  private static boolean allows(List<String> sources, LooseSource loose) {
    boolean dynamic = sources.contains("'strict-dynamic'");
    boolean pinned = sources.stream().anyMatch(source -> source.matches("'(nonce-|sha\\d).*"));
    return switch (loose) {
      case ANY_HOST -> !dynamic && !Collections.disjoint(sources, Set.of("*", "https:", "http:"));
      case INLINE -> !dynamic && !pinned && sources.contains(loose.label);
      case EVAL -> sources.contains(loose.label);
    };
  }

  /**
   * For each of a page's policies, all of which apply: the first of these directives that it has.
   */
  private static List<List<String>> sources(RequestEvent hop, String... directives) {
    return Arrays.stream(header(hop, POLICY).split("[,\n]", -1))
        .flatMap(policy -> Arrays.stream(directives).flatMap(name -> named(name, policy)).limit(1))
        .toList();
  }

  private static Stream<List<String>> named(String directive, String policy) {
    return Arrays.stream(policy.split(";", -1))
        .map(part -> List.of(part.strip().split("\\s+", -1)))
        .filter(words -> words.get(0).equals(directive));
  }

  private static String header(RequestEvent hop, String name) {
    List<Header> headers = hop.response() == null ? List.of() : hop.response().headers();
    return Header.valueOf(headers, name).toLowerCase(Locale.ROOT);
  }

  private static String without(String header) {
    return "\\A(?![\\s\\S]*(" + header + "))";
  }

  /** {@code sign} is a regular expression that finds it in a page's headers. */
  private static Weakness weak(
      String id, String title, String advice, ShownBy shownBy, String sign) {
    Claim claim = new Claim.Never(Claim.Traffic.HEADERS, sign);
    return new Weakness("header " + id, Rule.WEAK_HEADER, title, advice, shownBy, claim);
  }
}
