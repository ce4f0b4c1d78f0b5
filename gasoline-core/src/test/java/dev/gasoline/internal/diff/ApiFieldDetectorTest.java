package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.Request;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiFieldDetectorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'id':1,'total':2}             | {'id':1}                | field total is gone
      {'total':2}                    | {}                      | field total is gone
      {'total':2}                    | {'sum':2}               | field total is gone
      {'user':{'id':1,'age':2}}      | {'user':{'id':1,'years':2}} | field user.age is gone
      {'total':2}                    | {'total':'2'}           | field total changed from number to string
      {'id':1,'cart':{'a':1,'b':2}}  | {'id':1}                | field cart is gone
      {'items':[{'id':1,'price':2}]} | {'items':[{'id':1}]}    | field items[].price is gone
      [{'id':1}]                     | {'items':[{'id':1}]}    | the reply changed from array to object
      """)
  void aDroppedOrRetypedFieldIsOneError(String before, String after, String what) {
    assertThat(
            regressions(
                baseline().get("/api/cart").json(before), preview().get("/api/cart").json(after)))
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("GET /api/cart: " + what, Severity.ERROR));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'id':1}                       | {'id':2.5,'points':3}
      {'items':[{'id':1}]}           | {'items':[{'id':1},{'id':2}]}
      {'items':[{'id':1}]}           | {'items':[]}
      {'items':[]}                   | {'items':[{'id':1}]}
      [{'id':1},{'id':2,'sale':5}]   | [{'id':1},{'id':2}]
      [{'id':1,'sale':5},{'id':2}]   | [{'id':1},{'id':2}]
      {'user':{'name':'Ann'}}        | {'user':null}
      {'note':null}                  | {'note':'Hello'}
      {'id':1,'note':null}           | {'id':1}
      {'stock':{'17':{'left':1}}}    | {'stock':{'42':{'left':3}}}
      {'stock':{'espresso':1}}       | {'stock':{}}
      {'stock':{'tea':1,'milk':2}}   | {'stock':{'soda':3}}
      {'by':{'oslo':{'left':1}}}     | {'by':{'rome':{'left':3}}}
      """)
  void otherDataAndNewFieldsAreHarmless(String before, String after) {
    assertThat(
            regressions(
                baseline().get("/api/cart").json(before), preview().get("/api/cart").json(after)))
        .isEmpty();
  }

  @Test
  void aFieldThatOnlySomeRepliesHaveIsOptional() {
    String with = "{'id':1,'note':'Hello'}";
    Visit always = baseline().get("/api/items/1").json(with);
    Visit sometimes = preview().get("/api/items/1").json(with).get("/api/items/2").json("{'id':2}");

    assertThat(regressions(always, sometimes)).isEmpty();
    assertThat(regressions(sometimes, baseline().get("/api/items/2").json("{'id':2}"))).isEmpty();
  }

  @Test
  void aGraphQlQueryMayAskForLessButItsTypesMayNotChange() {
    Visit before = baseline().graphQl("Cart").json("{'data':{'id':1,'total':2}}");

    assertThat(regressions(before, preview().graphQl("Cart").json("{'data':{'id':1}}"))).isEmpty();
    assertThat(regressions(before, preview().graphQl("Cart").json("{'data':{'id':'1'}}")))
        .hasSize(1);
  }

  @Test
  void translationsAndManifestsChangeWithTheCode() {
    Visit before =
        baseline()
            .get("/locales/en.json")
            .json("{'a':1,'b':1}")
            .get("/site.webmanifest")
            .as(Request.Type.OTHER)
            .json("{'a':1,'b':1}");
    Visit after =
        preview()
            .get("/locales/en.json")
            .json("{'a':1}")
            .get("/site.webmanifest")
            .as(Request.Type.OTHER)
            .json("{'a':1}");

    assertThat(regressions(before, after)).isEmpty();
  }
}
