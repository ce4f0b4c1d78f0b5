package dev.gasoline.patrol.internal.actions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.SameSiteAttribute;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.stream.Stream;

/** Cookies as they cross Patrol's bridge. */
final class PatrolCookies {
  private PatrolCookies() {}

  /** The cookie of {@code addCookie}. With neither a URL nor a domain it is for the active page. */
  static Cookie read(ActionQueue.Call call, String pageUrl) {
    JsonNode fields = call.params;
    Cookie cookie = new Cookie(call.text("name"), call.text("value"));
    String path = fields.hasNonNull("path") ? call.text("path") : "/";
    if (fields.hasNonNull("domain")) {
      cookie.setDomain(call.text("domain")).setPath(path);
    } else {
      String url = fields.hasNonNull("url") ? call.text("url") : Urls.origin(pageUrl);
      if (fields.hasNonNull("path")) {
        cookie.setDomain(Urls.host(url)).setPath(path);
      } else {
        cookie.setUrl(url);
      }
    }
    if (fields.hasNonNull("expires")) {
      cookie.setExpires(fields.path("expires").asDouble());
    }
    if (fields.hasNonNull("httpOnly")) {
      cookie.setHttpOnly(fields.path("httpOnly").asBoolean());
    }
    if (fields.hasNonNull("secure")) {
      cookie.setSecure(fields.path("secure").asBoolean());
    }
    if (fields.hasNonNull("sameSite")) {
      cookie.setSameSite(sameSite(call.text("sameSite")));
    }
    return cookie;
  }

  /** In the shape that Playwright for Node gives them. */
  static List<ObjectNode> describe(List<Cookie> cookies) {
    return cookies.stream()
        .map(
            cookie ->
                Json.object()
                    .put("name", cookie.name)
                    .put("value", cookie.value)
                    .put("domain", cookie.domain)
                    .put("path", cookie.path)
                    .put("expires", cookie.expires)
                    .put("httpOnly", cookie.httpOnly)
                    .put("secure", cookie.secure)
                    .put("sameSite", cookie.sameSite == null ? null : word(cookie.sameSite)))
        .toList();
  }

  private static SameSiteAttribute sameSite(String given) {
    return Stream.of(SameSiteAttribute.values())
        .filter(value -> value.name().equalsIgnoreCase(given))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "sameSite is \"" + given + "\", not Lax, Strict or None."));
  }

  private static String word(SameSiteAttribute value) {
    return value.name().charAt(0) + Text.label(value).substring(1);
  }
}
