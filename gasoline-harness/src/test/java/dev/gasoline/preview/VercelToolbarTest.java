package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Report;
import dev.gasoline.testing.Site;
import io.undertow.server.HttpHandler;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/**
 * Like Vercel, the preview appends a toolbar to each page and script that is asked for without the
 * header. The toolbar sends OPTIONS to the app, which answers with 400, as Next.js does.
 */
class VercelToolbarTest extends Guarded {
  private static final String SKIP = "x-vercel-skip-toolbar";
  private static final String TOOLBAR = ";fetch('/', {method: 'OPTIONS'})";

  @Test
  void theToolbarIsKeptOutAndNoOtherOriginSeesTheHeader() {
    List<String> crossOrigin = new CopyOnWriteArrayList<>();
    HttpHandler shared =
        exchange -> {
          crossOrigin.add(exchange.getRequestMethod() + " " + header(exchange, SKIP));
          exchange.getResponseHeaders().add(new HttpString("Access-Control-Allow-Origin"), "*");
          Site.reply(exchange, 200, "text/javascript", "");
        };
    try (Site thirdParty = new Site()) {
      thirdParty.handle("/shared/*", shared);
      baseline.handle("/shared/*", shared);
      String elsewhere = thirdParty.urlOn("stats.test", "/shared/");
      both(site -> site.handle("/away", redirect(elsewhere + "redirected")));
      serve(
          baseline,
          "fetch('%1$sapi'); import('%1$smodule.js'); fetch('/away')".formatted(elsewhere),
          "");
      // As previews often do, it also calls production's API.
      serve(
          preview,
          "fetch('%1$sapi'); import('%1$smodule.js'); fetch('/away'); fetch('%2$sapi'); import('%2$smodule.js')"
              .formatted(elsewhere, baseline.urlOn("shop.test", "/shared/")),
          TOOLBAR);

      assertClean(run());

      assertThat(thirdParty.requests())
          .containsOnly("GET /shared/api", "GET /shared/module.js", "GET /shared/redirected");
    }
    assertThat(preview.requests()).contains("GET /app.js").doesNotContain("OPTIONS /");
    assertThat(baseline.requests()).contains("GET /shared/api", "GET /shared/module.js");
    assertThat(crossOrigin).containsOnly("GET ");
  }

  @Test
  void theAppsOwnFailingOptionsRequestIsFound() {
    serve(baseline, "", "");
    serve(preview, "fetch('/', {method: 'OPTIONS'})", TOOLBAR);

    assertThat(onlyRegression(run()).title()).contains("OPTIONS", "400");
  }

  private Report run() {
    return check(preview.urlOn("pr.test", "/")).against(baseline.urlOn("shop.test", "/")).run();
  }

  private static void serve(Site site, String script, String toolbar) {
    String body = "<h1>Shop</h1><p>Fresh fruit, every day.</p><script src=/app.js></script>";
    HttpHandler home =
        when(SKIP, "1", page(200, body), page(200, body + "<script>" + toolbar + "</script>"));
    site.handle(
        "/",
        exchange ->
            (exchange.getRequestMethod().equals(Methods.OPTIONS) ? page(400, "") : home)
                .handleRequest(exchange));
    site.handle("/app.js", when(SKIP, "1", script(script), script(script + toolbar)));
  }

  private static HttpHandler script(String source) {
    return exchange -> Site.reply(exchange, 200, "text/javascript", source);
  }
}
