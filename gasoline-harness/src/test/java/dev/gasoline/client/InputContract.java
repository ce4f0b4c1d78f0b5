package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.GasolineClient;
import dev.gasoline.browser.FormField;
import dev.gasoline.browser.MouseButton;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.results.ActionResult;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Clicks with each button and at points, drags, forms, covers and ambiguous selectors. */
public interface InputContract extends ContractFixture {

  @Test
  default void clicksWithEachButtonAndAtPoints() {
    site().page("/other", "Other");
    open(
        """
        <canvas id=c width=300 height=2000 style="position: absolute; left: 100px; top: 50px"
          onclick="document.title = event.offsetX + ',' + event.offsetY"
          oncontextmenu="event.preventDefault(); menu.open()"></canvas><a href=/other>Other</a>
        """);

    assertThat(client().clickAt(130, 90).title()).isEqualTo("30,40");
    assertThat(client().clickAt("#c", 20, 1900).title()).isEqualTo("20,1900");
    assertThatThrownBy(() -> client().clickAt("#c", 300, 0))
        .hasMessageContaining("is 300 by 2000 pixels, so the point lies outside it");
    assertThatThrownBy(() -> client().clickAt(9000, 0))
        .hasMessageContaining("outside the viewport");

    assertThat(client().click("#c", MouseButton.RIGHT).errors()).hasSize(1);
    assertThat(client().errors().get(0).action().type()).isEqualTo("right_click");

    ActionResult middle = client().click("a", MouseButton.MIDDLE);
    assertThat(middle.url()).isEqualTo(site().url("/"));
    assertThat(middle.openedTabs()).extracting(TabInfo::url).containsExactly(site().url("/other"));
    client().switchTab(middle.openedTabs().get(0).id());
    client().closeTab();
  }

  @Test
  default void dragsByHtmlAndByPointerAndIsBlamedForWhatThatBreaks() {
    open(
        """
        <style>div { width: 200px; height: 60px; margin: 20px; user-select: none }</style>
        <div id=card draggable=true
          ondragstart="event.dataTransfer.setData('text', 'card'); done.style.visibility = 'visible'">Card</div>
        <div id=knob onpointerdown="this.setPointerCapture(event.pointerId)"
          onpointermove="if (event.buttons && !this.moved) { this.moved = true; slider.start() }"
          onpointerup="document.title = document.elementFromPoint(event.x, event.y).id">Knob</div>
        <div id=end>End</div>
        <div id=done style="visibility: hidden; margin-top: 1500px" ondragover="event.preventDefault()"
          ondrop="document.title = event.dataTransfer.getData('text'); board.save()">Done</div>
        """);

    assertThat(client().drag("#knob", "#end").title()).isEqualTo("end");
    assertThat(client().drag("#card", "#done").title()).isEqualTo("card");

    assertThat(client().errors())
        .extracting(error -> error.action().type(), error -> error.action().selectors().id())
        .containsExactly(tuple("drag_start", "knob"), tuple("drag", "card"));
    client().snapshot("dragged");
    open("");
    client().snapshot("plain");
    assertThat(client().compare("plain", "dragged").findings())
        .filteredOn(finding -> finding.title().startsWith("ReferenceError"))
        .extracting(finding -> finding.steps().get(finding.steps().size() - 1))
        .containsExactlyInAnyOrder(
            "Drag element \"Knob\" to \"end\"", "Drag element \"Card\" to \"done\"");
  }

  @Test
  default void fillsInAFormToAState() {
    site().page("/sent", "Thanks");
    open(
        """
        <form action=/sent><label>Name <input name=n value=old></label>
        <label>Land <select name=l onchange="setTimeout(() => town.add(new Option('Bern')), 100)">
          <option>France<option value=ch>Switzerland</select></label>
        <select id=town name=t></select>
        <select id=tags name=g multiple><option>a<option>b<option>c</select>
        <label><input type=checkbox name=news checked hidden> News</label>
        <label><input type=checkbox name=terms checked> Terms</label>
        <label><input type=radio name=s value=s checked> Small</label>
        <label><input type=radio name=s value=l> Large</label>
        <span role=switch aria-checked=false onclick="this.ariaChecked = true; document.title = 'on'">Dark</span>
        <button>Send</button></form>
        """);

    client()
        .fillForm(
            FormField.of("label=Name", "true"),
            FormField.of("label=Land", "Switzerland"),
            FormField.of("#town", "Bern"),
            FormField.of("#tags", "a", "c"),
            FormField.of("text=News", false),
            FormField.of("label=Terms", true),
            FormField.of("[name=s]", "Large"));

    assertThat(client().check("role=switch").title()).isEqualTo("on");
    assertThatThrownBy(
            () ->
                client()
                    .fillForm(FormField.of("label=Terms", true), FormField.of("label=Terms", "x")))
        .hasMessageContaining(
            "takes true or false. That is field 2 of 2; those before it are filled in.");
    assertThat(client().click("button").url())
        .isEqualTo(site().url("/sent?n=true&l=ch&t=Bern&g=a&g=c&terms=on&s=l"));
  }

  @Test
  default void aFormIsFilledAsThePageLeavesItAfterEachField() {
    open(
        """
        <label><input type=radio name=a value=false> No</label><label><input type=radio name=a value=true> Yes</label>
        <select onchange="setTimeout(() => zip.value = '', 100)"><option>A<option>B</select><input id=zip>
        <input type=checkbox id=reverted onclick="setTimeout(() => checked = false, 30)">
        <input type=checkbox id=asks onclick="confirm('Sure?')">
        """);

    client()
        .fillForm(
            FormField.of("[name=a]", "true"),
            FormField.of("select", "B"),
            FormField.of("#zip", "a long postal code"));

    assertThat(client().isChecked("label=Yes")).isTrue();
    assertThat(client().value("#zip")).isEqualTo("a long postal code");
    client().check("label=No");
    assertThat(client().isChecked("label=No")).isTrue();
    assertThatThrownBy(() -> client().within(Duration.ofMillis(300)).check("#reverted"))
        .hasMessageContaining("was clicked, but did not change its state");
    assertThatThrownBy(
            () -> client().fillForm(FormField.of("#asks", true), FormField.of("#zip", "")))
        .hasMessageContaining("\"Sure?\". That is field 1 of 2; those after it are not filled in.");
    client().acceptDialog();
  }

  @Test
  default void clicksALayerOfTheControlsOwnTileAndNamesAnyOtherCover() {
    open(
        """
        <style>.tile { position: relative; width: 200px; height: 80px }
          .layer, .stretched::after { content: ''; position: absolute; inset: 0 }</style>
        <div class=tile><h2>Linked</h2><a class=stretched href=#linked>More</a></div>
        <div class=tile onclick="document.title = 'tile'"><button>Layered</button><div class=layer></div></div>
        <div class=tile style="cursor: pointer"><button onclick="document.title = 'loaded'">Loading</button><div class=layer id=veil></div></div>
        <div class=tile><button>Asked</button>
          <div style="position: fixed; left: 0; top: 250px; width: 300px; height: 300px" onclick="this.remove()">Cookies</div></div>
        """);
    GasolineClient brisk = client().within(Duration.ofMillis(300));

    ActionResult linked = client().click("text=Linked");
    assertThat(linked.url()).endsWith("#linked");
    assertThat(linked.hint())
        .startsWith("A layer over its tile took the input: link \"More\" [ref=");
    assertThat(brisk.click("text=Layered").title()).isEqualTo("tile");
    client().evaluate("setTimeout(() => veil.remove(), 1200), 0");
    assertThat(client().click("text=Loading").title()).isEqualTo("loaded");

    assertThatThrownBy(() -> brisk.drag("text=Loading", "text=Asked"))
        .hasMessageContaining("is covered by <div> \"Cookies\"");
    String covered = catchThrowable(() -> brisk.click("text=Asked")).getMessage();
    assertThat(covered).containsPattern("is covered by <div> \"Cookies\" \\[ref=e\\d+]");
    client().click(covered.replaceFirst("(?s).*\\[ref=(e\\d+)].*", "$1"));
    assertThat(client().click("text=Asked").hint()).isNull();
  }

  @Test
  default void saysHowManyElementsASelectorMatched() {
    open(
        "<button>Edit</button><button>Edit</button><button>Edit</button><input disabled><input disabled>");

    ActionResult any = client().click("text=Edit");

    assertThat(any.matched()).isEqualTo(3);
    assertThat(any.hint()).startsWith("\"text=Edit\" matched 3 elements");
    assertThat(client().click("text=Edit >> nth=1").matched()).isZero();
    assertThatThrownBy(() -> client().within(Duration.ofMillis(100)).click("input"))
        .hasMessageContaining("\"input\", the best of 2 matches, is disabled");
  }
}
