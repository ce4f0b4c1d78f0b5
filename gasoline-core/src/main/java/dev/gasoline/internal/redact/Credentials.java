package dev.gasoline.internal.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds credentials for the security audit, before redaction hides them. Where {@link Redactor}
 * masks whatever might be a secret, these finders report only what is one.
 */
public final class Credentials {
  /** A credential, under the name of its field or else of its kind. */
  public record Found(String name, String value) {
    /** Leaves the value out, so that it cannot reach a log by accident. */
    @Override
    public String toString() {
      return name + "=" + Text.MASK;
    }
  }

  private static final int MAX_NESTING = 3;
  private static final Pattern CREDENTIAL_PARAMETER =
      Pattern.compile(
          "(?:(?:access|refresh|auth|session|bearer|private)token|(?:client|api|app)secret"
              + "|secret(?:access)?key|privatekey|authorization)$");
  private static final Set<String> PROTOCOL_PARAMETERS =
      Set.of("state", "code", "cursor", "after", "before", "request", "id_token_hint");

  /** Publishable keys, and the ids and client secrets that Stripe itself puts in return URLs. */
  private static final Pattern PUBLISHABLE = Pattern.compile("pk[._]|(?:cs|pi|seti)_|AIza");

  private static final Pattern PUBLIC_CLAIMS = Pattern.compile("\"role\": ?\"anon\"|\"url\":");
  private static final Pattern EXAMPLE = Pattern.compile("(?i)example|x{6}|0{10}|your[_-]");
  private static final Pattern AWS_SECRET =
      Pattern.compile(
          "(?i)(?:secret_?access_?key|aws_?secret(?:_?key)?)[\\\\\"' ]{0,4}[:=][\\\\\"' ]{0,4}"
              + "([a-z0-9/+]{40})(?![a-z0-9/+])");
  private static final Pattern TEMPORARY = Pattern.compile("(?i)session_?token");
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][\\w-]{0,30}) +");

  private Credentials() {}

  /** The passwords, access tokens, client secrets, session ids and secret keys in a URL. */
  public static List<Found> inUrl(String url) {
    Set<Found> found = new LinkedHashSet<>();
    if (!Chars.startsWithIgnoreCase(url, "data:", 0)) {
      inUrl(url, MAX_NESTING, found);
    }
    return List.copyOf(found);
  }

  /** What a server should never send: private keys, secret keys, passwords and their hashes. */
  public static List<Found> inResponseBody(String contentType, String text) {
    Set<Found> found = new LinkedHashSet<>();
    TokenShapes.find(
        text,
        token -> {
          String value = text.substring(token.start(), token.end());
          if (token.holder() == TokenShapes.Holder.SERVER && !EXAMPLE.matcher(value).find()) {
            found.add(new Found(token.name(), value));
          }
        });
    // Keys that come with a session token are temporary ones, issued for this browser.
    Matcher aws = AWS_SECRET.matcher(text);
    if (aws.find() && !TEMPORARY.matcher(text).find()) {
      do {
        if (!EXAMPLE.matcher(aws.group(1)).find()) {
          found.add(new Found("AWS secret access key", aws.group(1)));
        }
      } while (aws.find());
    }
    if (contentType.toLowerCase(Locale.ROOT).contains("json") || JsonSecrets.looksLikeJson(text)) {
      found.addAll(LeakedFields.in(text));
    }
    return List.copyOf(found);
  }

  /** The secret parts of an authorization or API-key header, and the values of session cookies. */
  public static List<Found> inHeader(String name, String value) {
    List<Found> found = new ArrayList<>();
    NameKind kind = NameKind.of(name);
    if (Cookies.isHeader(name)) {
      for (Cookies.Cookie cookie : Cookies.in(name, value)) {
        if (Cookies.isSession(cookie.name())) {
          String content = value.substring(cookie.start(), cookie.end());
          found.add(new Found(cookie.name(), content.replace("\"", "").strip()));
        }
      }
    } else if (kind.isSensitive() && kind != NameKind.CSRF) {
      Matcher scheme = SCHEME.matcher(value.stripLeading());
      String secret = value.stripLeading().substring(scheme.lookingAt() ? scheme.end() : 0).strip();
      found.add(new Found(name, secret));
      if (Chars.startsWithIgnoreCase(value.stripLeading(), "basic ", 0)) {
        String pair = TokenShapes.basicCredentials(secret);
        found.add(new Found(name, pair.substring(pair.indexOf(':') + 1)));
      }
    }
    return found.stream()
        .filter(each -> isPresent(each.value()) && !each.value().equalsIgnoreCase("bearer"))
        .toList();
  }

  /** Whether a field, parameter or header of this name holds a secret. */
  public static boolean isSensitiveName(String name) {
    return NameKind.of(name).isSensitive() || Cookies.isHeader(name);
  }

  /** Whether a cookie of this name signs a user in. CSRF and analytics cookies do not. */
  public static boolean isSessionCookie(String name) {
    return Cookies.isSession(name);
  }

  private static void inUrl(String url, int nesting, Set<Found> found) {
    UrlSecrets.userInfo(
        url,
        (start, end, quote) -> {
          String userInfo = url.substring(start, end);
          String password = userInfo.substring(userInfo.indexOf(':') + 1);
          if (userInfo.contains(":") && isPresent(password)) {
            found.add(new Found("password", Decoded.percent(password).text()));
          }
        });
    List<UrlSecrets.Parameter> parameters = UrlSecrets.parameters(url);
    String path = parameters.isEmpty() ? url : url.substring(0, parameters.get(0).start());
    // A JSON Web Token in a path is a signed link, such as an invitation or a download.
    tokens(path).stream()
        .filter(token -> !token.name().equals(TokenShapes.JWT))
        .forEach(found::add);
    for (UrlSecrets.Parameter parameter : parameters) {
      String name = parameter.name();
      String value = Decoded.percent(url.substring(parameter.start(), parameter.end())).text();
      if (!isPresent(value) || isMeantForUrls(name, value)) {
        continue;
      }
      if (isCredential(name, value)) {
        found.add(new Found(name, value));
      } else if (nesting > 0 && (value.contains("?") || value.contains("://"))) {
        inUrl(value, nesting - 1, found);
      } else {
        tokens(value).forEach(token -> found.add(new Found(name, token.value())));
      }
    }
  }

  private static boolean isMeantForUrls(String name, String value) {
    return switch (NameKind.of(name)) {
      case CSRF, PAGINATION, SIGNATURE -> true;
      default ->
          PROTOCOL_PARAMETERS.contains(name)
              || PUBLISHABLE.matcher(value).lookingAt()
              || hasPublicClaims(value);
    };
  }

  private static boolean isCredential(String name, String value) {
    return switch (NameKind.of(name)) {
      case PASSWORD -> value.length() > 1;
      case SESSION ->
          value.length() >= 6 && !value.chars().allMatch(c -> Chars.isDigit(c) || c == '.');
      default -> CREDENTIAL_PARAMETER.matcher(String.join("", NameKind.split(name))).find();
    };
  }

  /** A token for the anonymous role is a publishable key; one for a single URL is a signature. */
  private static boolean hasPublicClaims(String value) {
    String[] parts = value.split("\\.", 3);
    if (parts.length < 3 || !value.startsWith("eyJ")) {
      return false;
    }
    try {
      return PUBLIC_CLAIMS
          .matcher(new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8))
          .find();
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }

  private static List<Found> tokens(String text) {
    List<Found> found = new ArrayList<>();
    TokenShapes.find(
        text,
        token -> {
          if (token.holder() != TokenShapes.Holder.ANYONE) {
            found.add(new Found(token.name(), text.substring(token.start(), token.end())));
          }
        });
    return found;
  }

  private static boolean isPresent(String value) {
    return !Values.isStatus(value) && !value.equals(Text.MASK);
  }
}
