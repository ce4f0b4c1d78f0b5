package dev.gasoline.internal.browser;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to bring a page back. It is not redacted, and may hold a login.
 *
 * @param url the page
 * @param cookies those that the page's URL gets
 * @param localStorage by key
 * @param sessionStorage by key
 * @param fields the values of form fields by CSS selector, without secret fields
 * @param scrollX how far the page is scrolled to the right
 * @param scrollY how far it is scrolled down
 */
public record PageState(
    String url,
    List<Cookie> cookies,
    Map<String, String> localStorage,
    Map<String, String> sessionStorage,
    Map<String, String> fields,
    int scrollX,
    int scrollY) {

  /**
   * A cookie.
   *
   * @param name its name
   * @param value its value
   * @param domain its host, with a leading dot if subdomains get it
   * @param path its path
   * @param expires epoch seconds, or -1 if it ends with the browser
   * @param httpOnly whether scripts cannot read it
   * @param secure whether it needs HTTPS
   * @param sameSite {@code Strict}, {@code Lax} or {@code None}, if set
   */
  public record Cookie(
      String name,
      String value,
      String domain,
      String path,
      long expires,
      boolean httpOnly,
      boolean secure,
      @Nullable String sameSite) {}
}
