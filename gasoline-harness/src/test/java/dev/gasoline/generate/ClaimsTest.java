package dev.gasoline.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.reproduce.RegressionTests;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.testing.GeneratedCode;
import dev.gasoline.testing.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the test of each claim about content and layout on a good page and on a bad one. */
@Tag("slow")
class ClaimsTest {
  private static final String GOOD =
      """
      <style>
      .name { overflow: hidden; line-height: 1 }
      .tag { color: rgb(0, 128, 0) }
      ul { background: rgb(0, 0, 9) }
      </style>
      <p>Total <b id=total></b></p>
      <ul><li>Apples</li><li>Pears (ripe)</li></ul>
      <a href="/orders/17?tab=items"><span>Your order</span></a>
      <p class=name>Ethiopia Yirgacheffe natural process</p>
      <p>Price</p><p class=tag>In stock</p>
      <div id=banner>Free shipping</div>
      <label>Note <input id=note></label>
      <label>Size <select id=size><option value=s>Small<option value=l selected>Large<option>Tall</select></label>
      <button onclick="save()">Save</button>
      <script>
      total.append('$', '582');
      note.value = localStorage.note ?? '';
      function save() {
        const count = 2;
        localStorage.note = note.value;
        fetch('/api/json', {method: 'POST', body: JSON.stringify({items: [{count}]})});
        fetch('/api/form', {method: 'POST', body: new URLSearchParams({count})});
        const parts = new FormData();
        parts.set('count', count);
        fetch('/api/parts', {method: 'POST', body: parts});
      }
      </script>
      """;

  private static final String BAD =
      GOOD.replace("'582'", "'572'")
          .replace("Apples", "Pears (ripe)")
          .replace("<option>Tall", "")
          .replace("tab=items", "tab=bill")
          .replace(" selected", "")
          .replace("note = note.value", "note = note.value.replace(/\\d/g, '0')")
          .replace("count = 2", "count = 20")
          .replace("const parts", "fetch('/api/slow'); const parts")
          .replace(
              "</style>",
              """
              .tag { color: red }
              ul { background: none }
              @media (width < 500px) {
                .name { width: 90px; white-space: nowrap; text-overflow: ellipsis }
                .tag { margin-top: -32px }
                #banner { width: 600px }
              }
              </style>""");

  private static final Control NOTE = control(Control.Kind.FIELD, "textbox", "Note");
  private static final Control SAVE = control(Control.Kind.BUTTON, "button", "Save");
  private static final Step OPEN = new Step.Open("/");
  private static final Step SAVING =
      new Step.Use(List.of(new Step.Entry(NOTE, "Gift " + Step.FRESH)), SAVE);

  /** A claim, what its test says on the bad page, and its steps. */
  private record Case(Claim claim, String fault, List<Step> steps) {
    Case(Claim claim, String fault) {
      this(claim, fault, List.of(OPEN));
    }
  }

  @TempDir Path project;

  @Test
  void contentIsAsserted() throws Exception {
    check(
        new Case(new Claim.Shows(List.of("Total", "$582")), "no text after ^Total$ matches"),
        new Case(new Claim.Repeats("Pears (r…", 1), "2 texts match"),
        new Case(
            new Claim.HasOption(control(Control.Kind.SELECT, "combobox", "Size"), "Tall"),
            "no option matches ^Tall$"),
        new Case(
            new Claim.LinksTo("Your order", "/orders/{id}?tab=items"),
            "leads to /orders/17?tab=bill"),
        new Case(
            new Claim.Holds(control(Control.Kind.SELECT, "combobox", "Size"), "Large"),
            "holds \"Small\""),
        new Case(
            new Claim.Holds(NOTE, "Gift " + Step.FRESH),
            "holds \"Gift 00000000\"",
            List.of(OPEN, SAVING, OPEN)));
  }

  @Test
  void aStepsRequestsAreAsserted() throws Exception {
    List<Step> steps = List.of(OPEN, SAVING);
    String other = "count that was sent does not match ^2$";
    check(
        new Case(new Claim.Sends("POST /api/json", "$.items[].count", "2"), other, steps),
        new Case(new Claim.Sends("POST /api/form", "count", "2"), other, steps),
        new Case(new Claim.Sends("POST /api/parts", "count", "2"), other, steps),
        new Case(new Claim.TakesUnder(2000), "the last step took", steps));
  }

  @Test
  void layoutIsAsserted() throws Exception {
    check(
        new Case(new Claim.Uncut("Ethiopia Yirg…", Viewport.PHONE), "process\" is cut off"),
        new Case(new Claim.Apart("Price", "In stock", Viewport.PHONE), "overlaps"),
        new Case(new Claim.FitsWidth(Viewport.PHONE), "too wide for a window of 390 px"),
        new Case(
            new Claim.HasStyle("Pears (ripe)", "background-color", "rgb(0, 0, 9)"),
            "background-color is"),
        new Case(new Claim.HasStyle("In stock", "color", "rgb(0, 128, 0)"), "is rgb(255, 0, 0)"));
  }

  private void check(Case... cases) throws Exception {
    List<String> names = new ArrayList<>();
    for (Case one : cases) {
      Finding finding =
          new Finding(
              "c" + names.size(),
              Status.NEW,
              Severity.WARNING,
              Rule.LOST_EFFECT,
              "It differs",
              "/",
              List.of(),
              Evidence.of(""),
              null,
              one.claim());
      GeneratedTest test =
          new RegressionTests("http://localhost", false)
              .addTo(finding, one.steps())
              .evidence()
              .test();
      String name = "LostEffect_" + finding.id() + "Test";
      Files.writeString(project.resolve(name + ".java"), test.source());
      Files.writeString(project.resolve("GasolineSteps.java"), test.helpers());
      names.add(name);
    }
    GeneratedCode code = new GeneratedCode(project, Map.of());
    code.compile();

    try (Site good = app(GOOD);
        Site bad = app(BAD)) {
      assertThat(code.test(good.url("/"), names))
          .isEqualTo(names.stream().map(name -> "Passed " + name).toList());
      assertThat(code.testToFail(bad.url("/"), names))
          .zipSatisfy(
              List.of(cases),
              (line, one) -> assertThat(line).contains("It still occurs", one.fault()));
    }
  }

  private static Site app(String page) {
    return new Site()
        .page("/", page)
        .json("/api/json", 200, "{}")
        .json("/api/form", 200, "{}")
        .json("/api/parts", 200, "{}")
        .handle(
            "/api/slow",
            exchange -> {
              Thread.sleep(2500);
              Site.reply(exchange, 200, "application/json", "{}");
            });
  }

  private static Control control(Control.Kind kind, String role, String name) {
    return new Control(kind, new Selectors("", "", role, name, ""), "", "", "");
  }
}
