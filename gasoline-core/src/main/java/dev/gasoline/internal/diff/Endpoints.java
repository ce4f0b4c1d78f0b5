package dev.gasoline.internal.diff;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.report.Severity;

/** Names what a request calls. */
public final class Endpoints {
  private Endpoints() {}

  /** The same on every side: {@code POST /graphql (Orders)}. */
  public static String key(RequestEvent hop, Sites sites) {
    return name(hop, sites.resource(hop.request().url()));
  }

  /** The same, with the parameters that choose what the endpoint does, such as {@code action}. */
  public static String keyWithAction(RequestEvent hop, Sites sites) {
    return key(hop, sites) + QueryAction.queryOf(hop.request().url());
  }

  /** For a reader, with the real path. */
  static String shown(RequestEvent hop, Sites sites) {
    return name(hop, address(hop, sites));
  }

  /** Without the query, and without the origin if that is the app's own. */
  static String address(RequestEvent hop, Sites sites) {
    return Text.clip(sites.shown(hop.request().url()).replaceFirst("(?s)[?#].*", ""), 120);
  }

  private static String name(RequestEvent hop, String address) {
    Facts.GraphQl call = hop.facts().graphQl();
    return hop.request().method()
        + " "
        + address
        + (call == null ? "" : " (" + call.operation() + ")");
  }

  /** A third party's trouble is a warning; the app's own is an error. */
  static Severity severity(String url, Event event, Sites sites) {
    return sites.isInForeignFrame(event) || !sites.isTheApps(url)
        ? Severity.WARNING
        : Severity.ERROR;
  }
}
