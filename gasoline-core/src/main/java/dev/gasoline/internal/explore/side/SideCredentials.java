package dev.gasoline.internal.explore.side;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.TemplateText;
import dev.gasoline.internal.project.StorageState;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.internal.reproduce.SignIn;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Auth;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side's credentials, with their secrets read, and the session that its login has yielded. */
public final class SideCredentials {
  private static final int TOKEN_LENGTH = 16;

  public final Auth auth;
  public final Map<String, String> headers = new TreeMap<>();
  public final Map<String, String> cookies = new TreeMap<>();

  /** The user and the password; empty without basic auth. */
  public final List<String> basic;

  private final Side side;
  private final Map<String, String> environment;
  private final List<String> secrets = new ArrayList<>();
  private final Map<String, String> flowValues = new TreeMap<>();
  private final StorageState saved;
  private volatile @Nullable StorageState session;
  private volatile boolean signsInEachTime;
  private volatile List<Step> loginSteps = List.of();
  private final @Nullable String stateFile;

  /** Throws {@link CutShort} if a secret is missing or unfit. */
  public SideCredentials(Side side, Auth auth, Map<String, String> environment, Path project) {
    this.side = side;
    this.auth = auth;
    this.environment = environment;
    auth.headers().forEach((name, value) -> headers.put(name, header(name, value)));
    auth.cookies().forEach((name, value) -> cookies.put(name, fit(value, "cookie " + name, ";")));
    basic = auth.basic() == null ? List.of() : basic(auth.basic());
    for (Instruction step : auth.login()) {
      if (step instanceof Instruction.Fill fill) {
        String text = read(fill.value());
        if (Credentials.isSensitiveName(fill.field().word())) {
          secrets.add(text);
        }
      }
    }
    saved = auth.state() == null ? StorageState.EMPTY : StorageState.read(project, auth.state());
    stateFile = auth.state() == null ? null : StorageState.pathOf(project, auth.state());
  }

  /** Reads the secrets that flows name. Steps keep the names, so that no plan holds a value. */
  public void allow(List<Flow> flows) {
    for (Flow flow : flows) {
      for (Instruction step :
          Stream.concat(flow.signIn().stream(), flow.steps().stream()).toList()) {
        // A journey's secret may be one that only its test has.
        if (step instanceof Instruction.Fill fill
            && !(flow.isJourney() && unset(fill.value()).isPresent())) {
          flowValues.put(fill.value().template(), read(fill.value()));
        }
      }
    }
  }

  /** A variable that a value names, and that is empty or not set. */
  public Optional<String> unset(TemplateText value) {
    return value.variables().stream()
        .filter(name -> environment.getOrDefault(name, "").isBlank())
        .findFirst();
  }

  /** What to type for a step's value. */
  public String filledIn(String value) {
    return flowValues.getOrDefault(value, value);
  }

  /** Notes the steps that the login's instructions came to. */
  public void signedInBy(List<Step> steps) {
    loginSteps = List.copyOf(steps);
  }

  /** How a generated test gets in. A secret that was written out is left for a variable to give. */
  public SignIn forTests(UnaryOperator<String> redact) {
    TemplateText masked = new TemplateText(Text.MASK);
    UnaryOperator<TemplateText> hide =
        value -> value.template().matches("(\\p{L}+ )?" + TemplateText.VARIABLE) ? value : masked;
    Map<String, TemplateText> safeHeaders = new TreeMap<>(auth.headers());
    safeHeaders.replaceAll((name, value) -> hide.apply(value));
    Map<String, TemplateText> safeCookies = new TreeMap<>(auth.cookies());
    safeCookies.replaceAll((name, value) -> hide.apply(value));
    TemplateText safeBasic =
        auth.basic() == null || auth.basic().template().matches("([^:]*:)?" + TemplateText.VARIABLE)
            ? auth.basic()
            : new TemplateText(
                auth.basic().template().replaceFirst("(?s):.*", "") + ":" + Text.MASK);
    Set<String> templates = new HashSet<>(flowValues.keySet());
    Stream.of(
            safeHeaders.values().stream(),
            safeCookies.values().stream(),
            Stream.ofNullable(safeBasic),
            auth.login().stream()
                .flatMap(
                    step ->
                        step instanceof Instruction.Fill fill
                            ? Stream.of(fill.value())
                            : Stream.<TemplateText>empty()))
        .flatMap(values -> values)
        .forEach(value -> templates.add(value.template()));
    return new SignIn(
        new Auth(safeHeaders, safeCookies, safeBasic, null, auth.login(), List.of(), null),
        stateFile,
        loginSteps.stream()
            .map(step -> step.map(text -> secrets.contains(text) ? Text.MASK : redact.apply(text)))
            .toList(),
        templates);
  }

  /** What must appear in no output. */
  public List<String> secrets() {
    return List.copyOf(secrets);
  }

  public boolean isEmpty() {
    return auth.equals(Auth.NONE);
  }

  /** Whether it signs in to the app, and does not only get past the host. */
  public boolean isTheApps() {
    return !cookies.isEmpty()
        || auth.state() != null
        || !auth.login().isEmpty()
        || headers.containsKey("authorization");
  }

  public String valueOf(TemplateText value) {
    return value.resolve(name -> environment.getOrDefault(name, "").replaceFirst("[\\r\\n]+$", ""));
  }

  /** What a fresh context starts with, besides the given cookies. */
  public StorageState state() {
    StorageState reused = session;
    return reused == null ? saved : reused;
  }

  public boolean hasSession() {
    return session != null;
  }

  public void reuse(StorageState session) {
    this.session = session;
  }

  public void signInEachTime() {
    session = null;
    signsInEachTime = true;
  }

  public boolean signsInEachTime() {
    return signsInEachTime;
  }

  /** The headers for a request that is made without the browser. */
  public Map<String, String> asHeaders() {
    Map<String, String> all = new TreeMap<>(headers);
    if (!basic.isEmpty()) {
      byte[] pair = String.join(":", basic).getBytes(UTF_8);
      all.putIfAbsent("authorization", "Basic " + Base64.getEncoder().encodeToString(pair));
    }
    cookies.forEach(
        (name, value) -> all.merge("cookie", name + "=" + value, (a, b) -> a + "; " + b));
    return all;
  }

  /** Masks the tokens of a state. Its other values, such as a user's id, may be part of URLs. */
  public void teach(Redactor redactor, StorageState state) {
    cookies.values().forEach(redactor::learn);
    state.cookies().stream()
        .filter(
            cookie ->
                cookie.httpOnly()
                    || Credentials.isSessionCookie(cookie.name())
                    || Credentials.isSensitiveName(cookie.name()))
        .forEach(cookie -> redactor.learn(cookie.value()));
    Stream.concat(state.localStorage().values().stream(), state.sessionStorage().values().stream())
        .flatMap(items -> items.entrySet().stream())
        .forEach(
            item -> {
              JsonNode json = Json.parseOrMissing(item.getValue());
              teach(
                  redactor,
                  item.getKey(),
                  json.isContainerNode() || json.isTextual()
                      ? json
                      : TextNode.valueOf(item.getValue()));
            });
  }

  private static void teach(Redactor redactor, String name, JsonNode value) {
    if (value.isTextual()
        && (Credentials.isSensitiveName(name) || Credentials.isSessionCookie(name))) {
      redactor.learn(value.asText());
    }
    value.forEachEntry((key, field) -> teach(redactor, key, field));
  }

  /** A state that was saved for other hosts would leave this side signed out in silence. */
  public void requireStateFor(String start) {
    String host = Urls.host(start);
    List<String> domains = saved.cookies().stream().map(PageState.Cookie::domain).toList();
    List<String> origins =
        Stream.of(saved.localStorage(), saved.sessionStorage())
            .flatMap(storage -> storage.entrySet().stream())
            .filter(items -> !items.getValue().isEmpty())
            .map(Map.Entry::getKey)
            .toList();
    boolean fits =
        origins.contains(Urls.origin(start))
            || domains.stream()
                .anyMatch(
                    domain ->
                        domain.startsWith(".")
                            ? ("." + host).endsWith(domain)
                            : host.equals(domain));
    if (auth.state() != null && !fits && auth.login().isEmpty()) {
      List<String> others =
          Stream.concat(domains.stream(), origins.stream()).distinct().limit(5).toList();
      throw new CutShort(
          Verdict.AUTH_REQUIRED,
          "The state \"%s\" holds nothing for the %s %s%s. Save one there, or use login steps."
              .formatted(
                  auth.state(),
                  side,
                  Urls.origin(start),
                  others.isEmpty() ? "" : ", only for " + String.join(", ", others)));
    }
  }

  private String header(String name, TemplateText value) {
    String text = fit(value, "header " + name, "");
    String last = text.substring(text.lastIndexOf(' ') + 1);
    if (Credentials.isSensitiveName(name)
        || (last.length() >= TOKEN_LENGTH && last.matches("[\\w.~+/=-]*\\d[\\w.~+/=-]*"))) {
      secrets.add(last);
    }
    return text;
  }

  private List<String> basic(TemplateText value) {
    List<String> pair = List.of(read(value).split(":", 2));
    if (pair.size() != 2) {
      throw unfit("basic auth", "is not of the form user:password");
    }
    secrets.add(pair.get(1));
    return pair;
  }

  private String fit(TemplateText value, String what, String forbidden) {
    String text = read(value).strip();
    if (!text.matches("[ -~]*") || (!forbidden.isEmpty() && text.contains(forbidden))) {
      throw unfit(what, "holds a line break or another character that cannot be sent in it");
    }
    return text;
  }

  private String read(TemplateText value) {
    for (String name : value.variables()) {
      secrets.add(
          Optional.ofNullable(environment.get(name))
              .filter(secret -> !secret.isBlank())
              .orElseThrow(
                  () ->
                      unfit(
                          "environment variable " + name,
                          "is empty or not set. A pull request from a fork gets no secrets")));
    }
    return valueOf(value);
  }

  private CutShort unfit(String what, String problem) {
    return new CutShort(Verdict.AUTH_REQUIRED, "The " + side + "'s " + what + " " + problem + ".");
  }
}
