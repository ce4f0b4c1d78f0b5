package dev.gasoline.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.report.Category;
import dev.gasoline.report.Finding;
import dev.gasoline.testing.Site;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PageCaptureTest extends CaptureFixture {
  @Test
  void recordsWhatAUserDoesInOrder() {
    show(
        """
        <form onsubmit="return false" style="height: 300vh">
          <label>Name <input id=name></label>
          <select aria-label=Size><option>Small<option>Large</select>
          <button data-testid=save><b>Save</b></button>
        </form>
        """);
    drive(
        tab -> {
          tab.locator("#name").pressSequentially("Ada");
          tab.press("#name", "Escape");
          tab.selectOption("select", "Large");
          tab.click("b");
          tab.mouse().wheel(0, 200);
        });

    assertThat(await(6, this::actions))
        .extracting(
            action -> action.kind().name(), action -> action.target().name(), ActionEvent::value)
        .containsExactly(
            tuple("INPUT", "Name", "Ada"),
            tuple("KEYPRESS", "Name", "Escape"),
            tuple("SELECT", "Size", "Large"),
            tuple("CLICK", "Save", ""),
            tuple("SUBMIT", "", ""),
            tuple("SCROLL", "", "200"));
    assertThat(actions().get(3).target().testId()).isEqualTo("save");
  }

  @Test
  void givesSelectorsThatFindTheElementAgainAndSkipsGeneratedIds() {
    show(
        """
        <ul id=cart><li><button>Remove</button><li><button id=radix-4711 class=target>Remove</button></ul>
        <div id=host><template shadowrootmode=open><button class=target>Inside</button></template></div>
        """);
    evaluate("document.querySelector('button').click()");
    drive(tab -> tab.locator(".target").all().forEach(button -> button.click()));

    List<Selectors> found = actions().stream().map(ActionEvent::target).toList();
    assertThat(found)
        .containsExactly(
            new Selectors("", "", "button", "Remove", "#cart > li:nth-of-type(2) > button"),
            new Selectors("", "", "button", "Inside", "#host >> button"));
    drive(
        tab ->
            found.forEach(
                target ->
                    assertThat(tab.locator(target.css()).getAttribute("class"))
                        .isEqualTo("target")));
  }

  @Test
  void describesAControlWithoutANameAsAPersonWould() {
    show(
        """
        <style>.it { display: inline-block; min-width: 20px; min-height: 20px }</style>
        <header><a href=#>Shop</a><nav><details><summary class=it><svg class="svg octicon-three-bars" width=9 height=9></svg></summary></details></nav></header>
        <ul><li><input type=checkbox class="it toggle"><label>Buy milk</label><button class="it destroy"></button></ul>
        <table><tr><td>Ada<td>Admin<td><button class=it><i class="fa-solid fa-pencil"></i></button></table>
        <div><span hidden>Secret</span><span>Quantity</span><input class="it px-2 flex" type=number></div>
        <div role=dialog><button class=it id=closeBtn></button></div>
        <div><textarea>typed</textarea><button class="it css-1x9k"></button></div>
        <footer><span class=it><svg width=9 height=9><use href="#icon-github"/></svg></span></footer>
        <form onsubmit="return false"><p>Sign up<input name=children aria-label=Children><button class=it>Go</button></form>
        """);
    drive(tab -> tab.locator(".it").all().forEach(control -> control.click()));

    assertThat(actions())
        .map(action -> new Move(Move.Kind.CLICK, action.target(), "", "").describe())
        .containsExactly(
            "Click the menu button in the header",
            "Click the checkbox beside \"Buy milk\"",
            "Click the delete button beside \"Buy milk\"",
            "Click the edit button beside \"Ada\"",
            "Click the spinbutton beside \"Quantity\"",
            "Click the close button in the dialog",
            "Click the button",
            "Click the github icon in the footer",
            "Click button \"Go\"",
            "Click the form with \"Sign up\"");
  }

  @Test
  void redactsADescription() {
    show("<p>ghp_" + "a1B2c3".repeat(6) + "<button style='height: 20px'></button>");
    drive(tab -> tab.locator("button").click());

    assertThat(actions())
        .map(action -> action.target().description())
        .containsExactly("button beside \"[redacted]\"");
  }

  @Test
  void recordsAnActionOnceWhenTheTabIsWatchedAnew() {
    show("<button>Pay</button>");
    watch(Gasoline.builder());

    drive(tab -> tab.click("button"));

    assertThat(actions()).hasSize(1);
  }

  @Test
  void measuresAllSixVitals() {
    show(
        """
        <div id=banner></div><h1>Prices</h1>
        <button onclick="const end = performance.now() + 60; while (performance.now() < end); this.textContent = 'Done'">Work</button>
        """);
    await(1, () -> vitals().containsKey(Metric.LCP) ? List.of("painted") : List.of());
    evaluate("banner.style.height = '300px'");
    await(1, () -> vitals().getOrDefault(Metric.CLS, 0.0) > 0 ? List.of("shifted") : List.of());
    drive(tab -> tab.click("button"));
    await(1, () -> vitals().getOrDefault(Metric.INP, 0.0) >= 56 ? List.of("answered") : List.of());

    Map<Metric, Double> vitals = gasoline.snapshot().loads().get(0).vitals();
    assertThat(vitals).containsOnlyKeys(Metric.values());
    assertThat(vitals.get(Metric.TTFB))
        .isPositive()
        .isLessThan(vitals.get(Metric.FCP))
        .isLessThan(vitals.get(Metric.LOAD));
    assertThat(vitals.get(Metric.LCP)).isGreaterThanOrEqualTo(vitals.get(Metric.FCP));
  }

  @Test
  void recordsAccessibilityViolationsUnderAStrictPolicy() {
    serve(
        "/",
        200,
        "text/html",
        Site.document("<button id=close></button>"),
        "Content-Security-Policy",
        "script-src 'none'");
    visit(site.url("/"));

    gasoline.auditAccessibility();

    assertThat(pageEvents(AccessibilityEvent.class).get(0).violations())
        .extracting(AccessibilityEvent.Violation::rule, AccessibilityEvent.Violation::selector)
        .containsExactly(tuple("button-name", "#close"));
    assertThat(evaluate("typeof axe")).isEqualTo("undefined");
    assertThat(findings()).extracting(Finding::category).containsExactly(Category.ACCESSIBILITY);
  }

  private List<ActionEvent> actions() {
    return gasoline.captured().actions().events();
  }

  private Map<Metric, Double> vitals() {
    return pageEvents(VitalEvent.class).stream()
        .collect(
            Collectors.toMap(VitalEvent::metric, VitalEvent::value, (earlier, later) -> later));
  }
}
