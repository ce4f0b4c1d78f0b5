package dev.gasoline.internal.explore.browser;

import dev.gasoline.capture.Body;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Endpoints;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps what one visit sent and was answered, in memory and for comparison only. Thread-safe. */
final class CallLog {
  /** A longer reply is neither compared nor given to the other side. */
  private static final int MAX_REPLY = 500_000;

  private static final int MAX_REPLIES = 100;
  private static final Pattern FILE_ADDRESS =
      Pattern.compile("\\b(?:src|href|integrity|nonce)=\"[^\"]*\"");
  private static final Pattern CACHE_BUSTER = Pattern.compile("\\b1\\d{12}\\b");

  private final CheckSetup setup;
  private final Sites sites;
  private final Map<String, RequestEvent> hops = new LinkedHashMap<>();
  private final Map<String, ApiCall> replies = new LinkedHashMap<>();

  private String served = "";

  CallLog(CheckSetup setup, Sites sites) {
    this.setup = setup;
    this.sites = sites;
  }

  /** Takes in a request with its bodies, before redaction. */
  synchronized void add(RequestEvent hop) {
    if (hop.request().type().isApi() || hop.request().type() == Request.Type.DOCUMENT) {
      hops.put(hop.id() + " " + hop.hop(), hop);
    }
  }

  /** The calls to the app since the last cut. */
  synchronized List<ApiCall> cut() {
    List<ApiCall> calls = new ArrayList<>();
    if (hops.values().stream().anyMatch(hop -> hop.loadsPage() && hop.status() / 100 == 2)) {
      replies.clear();
      served = "";
    }
    for (RequestEvent hop : hops.values()) {
      ApiCall call = callOf(hop);
      if (call.isDocument() && hop.response() != null && hop.status() / 100 == 2) {
        String markup = textOf(hop.response().body());
        // A document that could not be read is like no other.
        served =
            Text.hash(
                served
                    + (markup.isEmpty() ? hop.id() : FILE_ADDRESS.matcher(markup).replaceAll("")));
      }
      if (!call.mayWrite() && !call.reply().isEmpty() && replies.size() < MAX_REPLIES) {
        replies.put(call.request(), call);
      }
      if (!(call.mayWrite()
          ? Writes.isIncidental(hop, sites)
          : sites.isThirdParty(hop.request().url()))) {
        calls.add(call);
      }
    }
    hops.clear();
    return calls;
  }

  /** The latest JSON that the present document has got for each read. */
  synchronized List<ApiCall> replies() {
    return List.copyOf(replies.values());
  }

  /** A digest of the present document and its frames, as they were served. */
  synchronized String served() {
    return served;
  }

  /**
   * The keys of a request, which are the same on every side. A third party's has its host first,
   * and then none, since a preview may call the app's API on another domain.
   */
  List<String> keysOf(String method, String url, String body) {
    String path = sites.pathOn(setup.starts().get(Side.PREVIEW), url);
    String key = method + " " + CACHE_BUSTER.matcher(path).replaceAll("") + " " + Text.hash(body);
    return sites.isThirdParty(url) ? List.of(Urls.host(url) + " " + key, key) : List.of(key);
  }

  private ApiCall callOf(RequestEvent hop) {
    Request request = hop.request();
    Response response = hop.response();
    String sent = textOf(request.body());
    String reply =
        response == null || hop.status() != 200 || hop.facts().shape().isEmpty()
            ? ""
            : textOf(response.body());
    boolean listedAsRead =
        setup.permissions().readOnly().stream()
            .anyMatch(pattern -> pattern.matcher(request.url()).find());
    Map<String, String> fields =
        SentFields.in(Header.valueOf(request.headers(), "content-type"), sent);
    fields.replaceAll((name, value) -> setup.redactor().field(name, "", value));
    return new ApiCall(
        setup.redact(Endpoints.key(hop, sites)),
        keysOf(request.method(), request.url(), sent).get(0),
        request.method().equals("GET") ? Urls.path(request.url()) : "",
        !request.type().isApi(),
        hop.mayWrite() && !listedAsRead,
        hop.failure() == null ? hop.status() : 0,
        fields,
        reply.length() > MAX_REPLY ? "" : reply,
        hop.facts().shape(),
        response == null ? 0 : response.decodedBytes(),
        hop.stamp().time(),
        hop.timing().finished() ? Math.max(1, hop.timing().durationMs()) : 0);
  }

  private static String textOf(@Nullable Body body) {
    return body == null || body.text() == null ? "" : body.text();
  }
}
