package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Message;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.project.StorageState;
import dev.gasoline.report.Verdict;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Input each side's credentials to the browser, on its own connection. A header or a password is
 * decided for each hop by that hop's origin, so a redirect carries neither elsewhere. It also asks
 * each side's host to leave its toolbar out.
 */
final class CredentialInjector {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  /**
   * Vercel appends its toolbar to a preview's pages or scripts unless their requests have this
   * header. The toolbar sends requests to the app that cannot be told from the app's own.
   */
  private static final String SKIP_TOOLBAR = "x-vercel-skip-toolbar";

  /** A script that fills an origin's web storage, and goes once it has. */
  private record Seed(String origin, String script) {}

  private final DevTools devTools;
  private final BrowserCapture capture;
  private final Map<String, SideCredentials> passes = new HashMap<>();
  private final Map<String, Seed> seeds = new ConcurrentHashMap<>();
  private final Set<String> answered = new HashSet<>();
  private final String seedScript = Resources.function(CredentialInjector.class, "seed.js");

  CredentialInjector(DevTools devTools, BrowserCapture capture, CheckSetup setup) {
    this.devTools = devTools;
    this.capture = capture;
    for (Side side : setup.starts().sides()) {
      String origin = Urls.origin(setup.starts().get(side));
      SideCredentials credentials = setup.credentials().get(side);
      SideCredentials other = passes.put(origin, credentials);
      if (other != null
          && !(other.headers.equals(credentials.headers)
              && other.basic.equals(credentials.basic))) {
        throw new CutShort(
            Verdict.AUTH_REQUIRED,
            "Both sides are on "
                + origin
                + ", so they cannot have different headers or basic auth. Give both the same.");
      }
    }
    devTools.listen(this::onMessage);
  }

  /** Widens the guard's interception. It covers both sides, so that their timings stay alike. */
  void addTo(ObjectNode fetchEnable) {
    boolean challenges =
        passes.values().stream().anyMatch(credentials -> !credentials.basic.isEmpty());
    if (challenges
        || passes.values().stream().anyMatch(credentials -> !credentials.headers.isEmpty())) {
      ArrayNode patterns = fetchEnable.put("handleAuthRequests", challenges).withArray("patterns");
      passes.keySet().forEach(origin -> patterns.addObject().put("urlPattern", origin + "/*"));
    } else if (!passes.keySet().stream().allMatch(Urls::isLoopback)) {
      ArrayNode patterns = fetchEnable.withArray("patterns");
      for (String origin : passes.keySet()) {
        patterns.addObject().put("urlPattern", origin + "/*").put("resourceType", "Script");
      }
    }
  }

  /** Adds the headers for a paused request to the command that lets it go on. */
  ObjectNode withHeaders(JsonNode request, ObjectNode command) {
    String origin = Urls.origin(request.path("url").asText());
    SideCredentials credentials = passes.get(origin);
    if (credentials == null) {
      return command;
    }
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    request.path("headers").forEachEntry((name, value) -> headers.put(name, value.asText()));
    // Any host name may be Vercel's. A request from another origin, such as the preview's call to
    // production's API, is subject to CORS and stays as the page made it.
    if (!Urls.isLoopback(origin) && headers.getOrDefault("origin", origin).equals(origin)) {
      headers.put(SKIP_TOOLBAR, "1");
    } else if (credentials.headers.isEmpty()) {
      return command;
    }
    // The browser adds cookies later, and only shows them here.
    headers.remove("cookie");
    credentials.headers.forEach(
        (name, value) ->
            headers.merge(
                name, value, (pages, ours) -> name.equals("authorization") ? pages : ours));
    ArrayNode list = command.putArray("headers");
    headers.forEach((name, value) -> list.addObject().put("name", name).put("value", value));
    return command;
  }

  /** Gives a fresh context its cookies and web storage. */
  void admit(SideCredentials credentials, String start, String context, TabProbe tab) {
    String origin = Urls.origin(start);
    StorageState state = credentials.state();
    ObjectNode command = Json.object().put("browserContextId", context);
    ArrayNode cookies = command.putArray("cookies");
    if (!credentials.hasSession()) {
      credentials.cookies.forEach(
          (name, value) ->
              cookies.addObject().put("name", name).put("value", value).put("url", origin + "/"));
    }
    state.cookies().forEach(cookie -> cookies.insert(0, parameter(cookie)));
    if (!cookies.isEmpty()) {
      set(command);
    }
    Map<String, String> local = state.localStorage().getOrDefault(origin, Map.of());
    Map<String, String> session = state.sessionStorage().getOrDefault(origin, Map.of());
    if (!local.isEmpty() || !session.isEmpty()) {
      String source = seedScript + "(..." + Json.tree(List.of(origin, local, session)) + ")";
      JsonNode added =
          tab.send(
              "Page.addScriptToEvaluateOnNewDocument",
              Json.object().put("source", source).put("worldName", "seed"),
              DEADLINE);
      seeds.put(context, new Seed(origin, added.path("identifier").asText()));
    }
  }

  List<PageState.Cookie> cookiesOf(String context) {
    return StorageState.cookiesIn(
        DevTools.await(
                devTools.send(
                    DevTools.BROWSER,
                    "Storage.getCookies",
                    Json.object().put("browserContextId", context)))
            .path("cookies"));
  }

  private void set(ObjectNode cookies) {
    try {
      DevTools.await(devTools.send(DevTools.BROWSER, "Storage.setCookies", cookies));
    } catch (BrowserException e) {
      throw String.valueOf(e.getMessage()).contains("Invalid")
          ? new CutShort(
              Verdict.AUTH_REQUIRED,
              "The browser refused a cookie that was given or saved (" + e.getMessage() + ").")
          : e;
    }
  }

  private static ObjectNode parameter(PageState.Cookie cookie) {
    ObjectNode parameter = Json.object().put("name", cookie.name());
    parameter
        .put("value", cookie.value())
        .put("domain", cookie.domain())
        .put("path", cookie.path())
        .put("httpOnly", cookie.httpOnly())
        .put("secure", cookie.secure());
    if (cookie.expires() >= 0) {
      parameter.put("expires", cookie.expires());
    }
    return cookie.sameSite() == null ? parameter : parameter.put("sameSite", cookie.sameSite());
  }

  private void onMessage(Message message) {
    JsonNode params = message.params();
    if (message.method().equals("Fetch.authRequired")) {
      answer(params);
    } else if (message.method().equals("Page.frameNavigated") && !seeds.isEmpty()) {
      String context = capture.contextOf(message.session()).orElse("");
      Seed seed = seeds.get(context);
      if (seed != null && seed.origin().equals(Urls.origin(params.at("/frame/url").asText()))) {
        seeds.remove(context);
        devTools.tell(
            message.session(),
            "Page.removeScriptToEvaluateOnNewDocument",
            Json.object().put("identifier", seed.script()));
      }
    }
  }

  /**
   * Answering, unlike sending the header unasked, fills the browser's own cache, which serves
   * sockets too. A second challenge to one request means that the password was wrong.
   */
  private void answer(JsonNode challenge) {
    String request = challenge.path("requestId").asText();
    ObjectNode command = Json.object().put("requestId", request);
    boolean foreign = capture.isForeign(challenge.path("frameId").asText());
    ObjectNode response =
        command
            .putObject("authChallengeResponse")
            .put("response", foreign ? "Default" : "CancelAuth");
    Optional.ofNullable(passes.get(Urls.origin(challenge.at("/authChallenge/origin").asText())))
        .filter(
            credentials ->
                !foreign && challenge.at("/authChallenge/source").asText().equals("Server"))
        .filter(credentials -> !credentials.basic.isEmpty() && answered.add(request))
        .ifPresent(
            credentials ->
                response
                    .put("response", "ProvideCredentials")
                    .put("username", credentials.basic.get(0))
                    .put("password", credentials.basic.get(1)));
    devTools.tell(DevTools.BROWSER, "Fetch.continueWithAuth", command);
  }
}
