package dev.gasoline.store;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.TemplateText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to get into one side of a preview check. In any value, {@code ${NAME}} stands for an
 * environment variable.
 *
 * <pre>{@code
 * Auth.NONE.withHeader("x-vercel-protection-bypass", "${VERCEL_AUTOMATION_BYPASS_SECRET}")
 * }</pre>
 *
 * @param headers by name in lower case; sent to the side's own origin only
 * @param cookies by name; set for the side's own host
 * @param basic {@code user:password}, for when the side's own origin asks for them
 * @param state the name of a saved state, or the path of a storage-state file
 * @param login steps that sign in
 * @param loginOrigins other origins that those steps may visit, such as an identity provider's
 * @param expect text that the first page shows only to someone who is signed in
 */
public record Auth(
    Map<String, TemplateText> headers,
    Map<String, TemplateText> cookies,
    @Nullable TemplateText basic,
    @Nullable String state,
    List<Instruction> login,
    List<String> loginOrigins,
    @Nullable String expect) {

  private static final String TOKEN = "[\\w!#$%&'*+.^`|~-]{1,200}";
  private static final Set<String> BROWSERS_OWN =
      Set.of(
          "connection",
          "content-length",
          "cookie",
          "cookie2",
          "host",
          "keep-alive",
          "set-cookie",
          "te",
          "trailer",
          "transfer-encoding",
          "upgrade");

  /** No credentials. */
  public static final Auth NONE =
      new Auth(Map.of(), Map.of(), null, null, List.of(), List.of(), null);

  /** Checks the names and origins. A bad name is not quoted, since it may be the secret. */
  public Auth {
    Map<String, TemplateText> named = new TreeMap<>();
    headers.forEach((name, value) -> named.put(headerName(name), value));
    headers = Map.copyOf(named);
    cookies = Map.copyOf(cookies);
    if (!cookies.keySet().stream().allMatch(name -> name.matches("[^\\s;=\\p{Cntrl}]{1,200}"))) {
      throw new IllegalArgumentException(
          "a cookie's name has from 1 to 200 characters, and no space, \";\" or \"=\".");
    }
    if (basic != null && !basic.template().contains(":") && basic.variables().isEmpty()) {
      throw new IllegalArgumentException("write basic auth like user:${PASSWORD}.");
    }
    login = List.copyOf(login);
    loginOrigins = loginOrigins.stream().map(Urls::requireOrigin).toList();
  }

  /** Also sends a header. */
  public Auth withHeader(String name, String value) {
    Map<String, TemplateText> header = Map.of(name, new TemplateText(value));
    return and(new Auth(header, Map.of(), null, null, List.of(), List.of(), null));
  }

  /** Also sets a cookie. */
  public Auth withCookie(String name, String value) {
    Map<String, TemplateText> cookie = Map.of(name, new TemplateText(value));
    return and(new Auth(Map.of(), cookie, null, null, List.of(), List.of(), null));
  }

  /** Answers a challenge with {@code user:password}. */
  public Auth withBasic(String pair) {
    return new Auth(headers, cookies, new TemplateText(pair), state, login, loginOrigins, expect);
  }

  /** Starts from a saved state of this name, or from the storage-state file at this path. */
  public Auth withState(String nameOrPath) {
    return new Auth(headers, cookies, basic, nameOrPath, login, loginOrigins, expect);
  }

  /** Signs in by these steps, which may visit these other origins. */
  public Auth withLogin(List<Instruction> steps, String... origins) {
    return new Auth(headers, cookies, basic, state, steps, List.of(origins), expect);
  }

  /** Counts as signed in only if the first page shows this text. */
  public Auth expecting(String text) {
    return new Auth(headers, cookies, basic, state, login, loginOrigins, text);
  }

  /**
   * These together with narrower ones, which win where both give a value. The narrower login steps
   * come first, as a host's password comes before the app's.
   */
  public Auth and(Auth narrower) {
    return new Auth(
        merged(headers, narrower.headers),
        merged(cookies, narrower.cookies),
        narrower.basic == null ? basic : narrower.basic,
        narrower.state == null ? state : narrower.state,
        Stream.concat(narrower.login.stream(), login.stream()).toList(),
        Stream.concat(narrower.loginOrigins.stream(), loginOrigins.stream()).toList(),
        narrower.expect == null ? expect : narrower.expect);
  }

  private static Map<String, TemplateText> merged(
      Map<String, TemplateText> first, Map<String, TemplateText> second) {
    Map<String, TemplateText> all = new TreeMap<>(first);
    all.putAll(second);
    return all;
  }

  private static String headerName(String given) {
    String name = given.strip().toLowerCase(Locale.ROOT);
    if (!name.matches(TOKEN)) {
      throw new IllegalArgumentException(
          "a header's name consists of letters, digits and dashes, like X-Api-Key.");
    } else if (BROWSERS_OWN.contains(name) || name.startsWith("proxy-")) {
      throw new IllegalArgumentException(
          "only the browser can set the header "
              + name
              + (name.contains("cookie") ? ". Give it as a cookie." : "."));
    }
    return name;
  }
}
