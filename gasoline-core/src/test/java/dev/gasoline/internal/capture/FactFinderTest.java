package dev.gasoline.internal.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Body;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import java.util.List;
import org.junit.jupiter.api.Test;

class FactFinderTest {
  private static final String URL = "http://shop.test/api";

  @Test
  void readsTheFlagsOfCookiesThatAreSetAndNotOfThoseRemoved() {
    String cookies =
        """
        sid=abc; HttpOnly; SECURE; SameSite = Lax
        theme=dark
        gone=; Path=/
        old=1; Max-Age=0
        older=1; Expires=Thu, 01 Jan 1970 00:00:00 GMT
        no cookie
        """;

    assertThat(facts(URL, "", "", new Header("Set-Cookie", cookies)).cookies())
        .containsExactly(
            new Facts.Cookie("sid", true, true, "lax"),
            new Facts.Cookie("theme", false, false, ""));
  }

  @Test
  void readsTheShapeOfAJsonReplyOnly() {
    assertThat(facts(URL, "", "{\"items\":[{\"price\":3}]}", json()).shape())
        .contains("$.items[].price:number");
    assertThat(facts(URL, "", "{\"items\":", json()).shape()).isEmpty();
    assertThat(facts(URL, "", "{\"a\":1}", new Header("Content-Type", "text/html")).shape())
        .isEmpty();
  }

  @Test
  void readsTheErrorsOfABatchOfGraphQlCalls() {
    Facts facts =
        facts(
            URL,
            "[{\"query\":\"query Cart { id }\"},{\"query\":\"mutation Add { id }\"}]",
            "[{\"errors\":[{\"message\":\"No cart\"},{}]},{\"errors\":[{\"message\":\"No cart\"}]}]",
            json());

    assertThat(facts.graphQl())
        .isEqualTo(new Facts.GraphQl("Add,Cart", false, List.of("No cart", "(no message)")));
  }

  @Test
  void namesExposedCredentialsWithoutTheirValues() {
    Facts facts =
        facts(
            URL + "?password=plum-orchard-42",
            "",
            "{\"user\":{\"password\":\"plum-orchard-42\"}}",
            json());

    assertThat(facts.exposures())
        .extracting(Facts.Exposure::place)
        .containsExactly(Facts.Place.URL, Facts.Place.RESPONSE_BODY);
    assertThat(facts.toString()).doesNotContain("plum");
  }

  private static Header json() {
    return new Header("Content-Type", "Application/JSON; charset=utf-8");
  }

  private static Facts facts(String url, String sent, String got, Header header) {
    return FactFinder.of(
        new RequestEvent(
            new Stamp(0, 0, "browser", "1", 1, url, Stamp.Source.PAGE, null),
            "1",
            0,
            new Request(
                "POST",
                url,
                Request.Type.FETCH,
                List.of(),
                new Body(sent, 0, 0, false, null),
                null),
            new Response(
                200,
                List.of(header),
                Response.ServedBy.NETWORK,
                null,
                0,
                0,
                new Body(got, 0, 0, false, null)),
            null,
            new RequestEvent.Timing(1, 2, true),
            Facts.NONE));
  }
}
