package dev.gasoline.internal.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Mock;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.drive.page.Polling;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.testing.SecretsPage;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every implementation of the port does. A subclass names the kind of browser. */
public abstract class BrowserContract extends BrowserFixture {
  private static final String LOG = "<script>log = []</script>";
  private static final String LOG_CLICKS =
      "<script>log = []; onclick = e => log.push(e.composedPath()[0].id)</script>";

  @Nested
  class Input {
    @Test
    void clicksAndHoversWithRealEvents() {
      visit(
          LOG
              + """
          <style>#menu a { display: none } #menu:hover a { display: inline }</style>
          <div id=menu>Menu <a href=#in>Inner</a></div><div style=height:3000px></div>
          <button id=b onclick="log.push(event.isTrusted + ' ' + event.detail)" ondblclick="log.push('double')">B</button>""");

      run(new Command.Click("#b", 2));
      run(new Command.Hover("#menu"));

      assertThat(click("text=Inner").tab().url()).endsWith("#in");
      assertThat(text("log.join()")).isEqualTo("true 1,true 2,double");
    }

    @Test
    void sendsKeysAsAKeyboardDoes() {
      visit(
          LOG
              + """
          <input id=f onkeydown="log.push([event.key, event.code, event.keyCode, +event.shiftKey, +event.ctrlKey].join(' '))">""");

      type("#f", "aB?é😀");
      assertThat(text("f.value")).isEqualTo("aB?é😀");
      run(new Command.KeyPress(null, "ctrl+a"));
      run(new Command.KeyPress("#f", "Backspace"));

      assertThat(js("log").valueStream().map(JsonNode::asText))
          .containsExactly(
              "a KeyA 65 0 0",
              "B KeyB 66 1 0",
              "? Slash 191 1 0",
              "é  0 0 0",
              "Control ControlLeft 17 0 1",
              "a KeyA 65 0 1",
              "Backspace Backspace 8 0 0");
      assertThat(text("f.value")).isEmpty();
      assertThat(failure(new Command.KeyPress(null, "Entr"), PATIENT, Reason.UNSUPPORTED).hint())
          .contains("Did you mean Enter?");
    }

    @Test
    void fillsEveryKindOfField() {
      visit(
          LOG
              + """
          <form onsubmit="log.push('sent'); return false"><input id=mail type=email value=ann></form>
          <input id=day type=date onchange="log.push(value)"><input id=n type=number value=1>
          <label>Note <textarea id=note>old</textarea></label><div id=rich contenteditable><p>old</p></div>
          <input id=gone value=old><input id=pw type=password>""");

      run(new Command.Type("#mail", "@b.test", false, true));
      type("#day", "2031-02-03");
      type("#n", "-2.5");
      type("label=Note", "a\nb");
      type("#rich", "新しい");
      type("#gone", "");

      assertThat(type("#pw", "correct-horse").element().value()).isEqualTo("[redacted]");
      assertThat(
              text(
                  "[mail.value, n.value, note.value, rich.innerText, gone.value, pw.value, log].join('|')"))
          .isEqualTo("ann@b.test|-2.5|a\nb|新しい||correct-horse|sent,2031-02-03");
      assertThat(captured(ActionEvent.class).toString())
          .contains("2031-02-03")
          .doesNotContain("correct-horse");
      assertThat(
              failure(
                  new Command.Type("#day", "3.2.31", true, false),
                  PATIENT,
                  Reason.ELEMENT_NOT_USABLE))
          .hasMessage("The element \"#day\" is a date field, and takes a value like 2030-12-31.");
    }

    @Test
    void choosesOptionsByValueOrLabel() {
      visit(
          LOG
              + """
          <select id=one onchange="log.push(value)"><option value=s>Small<option value=l>Large</select>
          <select id=many multiple><option>a<option selected>b<option>c</select>""");

      assertThat(run(new Command.Select("#one", List.of("Large"))).element().value())
          .isEqualTo("Large");
      assertThat(run(new Command.Select("#many", List.of("a", "c"))).element().value())
          .isEqualTo("a, c");

      assertThat(text("log.join()")).isEqualTo("l");
      assertThat(
              failure(
                  new Command.Select("#one", List.of("Huge")), HASTY, Reason.ELEMENT_NOT_USABLE))
          .hasMessageContaining("has no option \"Huge\"; it has \"Small\", \"Large\"");
    }

    @Test
    void uploadsToAnInputAndThroughAChooser(@TempDir Path folder) throws IOException {
      List<Path> files = List.of(Files.writeString(folder.resolve("a.txt"), "hello"));
      visit(
          LOG
              + """
          <script>read = async e => log.push(await e.target.files[0].text())</script>
          <input id=f type=file style=display:none onchange=read(event)>
          <button onclick="Object.assign(document.createElement('input'), {type: 'file', onchange: read}).click()">Pick</button>""");

      run(new Command.Upload("#f", files));
      run(new Command.Upload("text=Pick", files));

      await(() -> text("log.join()").equals("hello,hello"));
    }

    @Test
    void turnsTheWheelAndScrollsIntoView() {
      visit("<div style=height:3000px></div><p id=far>Far</p><div style=height:3000px></div>");

      run(new Command.Scroll(null, 0, 400));
      assertThat(browser.page(null).viewport().y()).isEqualTo(400);

      Box far = run(new Command.Scroll("#far", 0, 0)).element().bounds();
      assertThat(far.y()).isBetween(0, browser.page(null).viewport().height());
    }

    @Test
    void ticksAStyledCheckboxThroughItsLabel() {
      visit(
          """
          <label><input id=a type=checkbox style=display:none><span>Hidden</span></label>
          <label style=position:relative><input id=b type=checkbox><span style=position:absolute;inset:0></span>Overlaid</label>""");

      click("#a");
      click("role=checkbox[name=Overlaid]");

      assertThat(text("[a.checked, b.checked].join()")).isEqualTo("true,true");
    }

    @Test
    void waitsUntilTheTargetIsThereUncoveredEnabledAndAtRest() {
      visit(
          """
          <div id=veil style=position:fixed;inset:0></div>
          <script>
          start = () => {
            const steps = [
              () => veil.insertAdjacentHTML('beforebegin', '<button id=b disabled onclick="at = getBoundingClientRect().x">B</button>'),
              () => veil.remove(),
              () => { b.disabled = false; b.animate({translate: ['0', '300px']}, {duration: 250, fill: 'forwards'}) }];
            setInterval(() => steps.shift()?.(), 150);
          }
          </script>""");
      js("start()");

      click("#b");

      assertThat(js("at").asInt()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void clicksWhatPulsesInPlace() {
      visit(
          """
          <style>@keyframes pulse { to { transform: scale(1.2) } }</style>
          <button id=b style="animation: pulse 1s infinite" onclick="clicked = true">B</button>""");

      click("#b");

      assertThat(js("clicked").asBoolean()).isTrue();
    }

    @Test
    void saysWhyAnElementCannotBeUsed() {
      visit(
          """
          <style>@keyframes drift { to { translate: 900px } }</style>
          <button id=hidden style=display:none>A</button><button id=off disabled>B</button><input id=fixed readonly>
          <p><button id=moving style="animation: drift 9s linear infinite">D</button></p>
          <p style=position:relative><button id=under>C</button><span id=banner style=position:absolute;inset:0>Cookies</span>""");

      Map.of(
              "#hidden",
              "is not visible",
              "#off",
              "is disabled",
              "#moving",
              "keeps moving",
              "#under",
              "is covered by <span id=\"banner\"> \"Cookies\" [ref=e0]")
          .forEach(
              (selector, why) ->
                  assertThat(
                          failure(new Command.Click(selector, 1), HASTY, Reason.ELEMENT_NOT_USABLE)
                              .getMessage()
                              .replaceAll("=e\\d+", "=e0"))
                      .isEqualTo("The element \"%s\" %s (waited 200 ms).", selector, why));
      assertThat(
              failure(
                  new Command.Type("#fixed", "x", true, false), HASTY, Reason.ELEMENT_NOT_USABLE))
          .hasMessageContaining("is read-only");
    }
  }

  @Nested
  class Finding {
    @Test
    void takesEveryKindOfSelectorAndPrefersAVisibleExactControl() {
      visit(
          """
          <h1>Save</h1><button style=display:none>Save</button><button>Save all</button><button id=save> Save </button>
          <label for=mail>E-mail</label><input id=mail placeholder="you@example.test">
          <a id=close href=# aria-label=Close>x</a><input id=on type=checkbox checked><input type=checkbox>
          <my-card><template shadowrootmode=open><div><button id=deep>It's deep</button></div></template></my-card>""");

      Map.ofEntries(
              Map.entry("text=save", "save"), Map.entry("role=button[name=\"Save\"]", "save"),
              Map.entry("label=E-mail", "mail"), Map.entry("placeholder=you@", "mail"),
              Map.entry("aria-label=Close", "close"), Map.entry("role=checkbox[checked]", "on"),
              Map.entry("#deep", "deep"), Map.entry("my-card >> div > button", "deep"),
              Map.entry("my-card button", "deep"), Map.entry("text=It's deep", "deep"),
              Map.entry("button >> nth=2", "save"), Map.entry("button:has-text(\"deep\")", "deep"))
          .forEach(
              (selector, id) ->
                  assertThat(run(new Command.Hover(selector)).element().attributes())
                      .as(selector)
                      .containsEntry("id", id));
      assertThat(browser.query(null, ElementQuery.first(2, "role=button")).total()).isEqualTo(4);
      assertThat(browser.query(null, ElementQuery.first(2, "role=button")).elements()).hasSize(2);
      List.of("a[", "txt=Save", "role=button[nam=x]", "text=", "")
          .forEach(bad -> failure(new Command.Click(bad, 1), PATIENT, Reason.INVALID_SELECTOR));
    }

    @Test
    void reachesIntoFramesOfThisSiteAndOfOthers() {
      String inner =
          serve(
              "<div style=height:900px></div><input id=f><button onclick='textContent = f.value'>Inner</button>");
      String middle =
          elsewhere(
              "<div style=height:900px></div><iframe style='border:9px solid;padding:7px' src="
                  + site.url(inner)
                  + "></iframe>");
      visit(
          """
          <iframe id=near srcdoc="<button onclick='textContent=1+1'>Near</button>"></iframe>
          <div style=height:2000px></div><iframe width=500 height=300 style=scale:.7 src=%s></iframe>"""
              .formatted(middle));

      type("#f", "typed");
      click("text=Inner");
      click("#near >> button");

      assertThat(String.join("\n", browser.outline(null, null)))
          .contains("button \"2\"", "    - button \"typed\"");
    }

    @Test
    void listsTheNearestControlsWithSelectorsThatWork() {
      visit(LOG_CLICKS + "<a href=#>Home</a><button id=b>Save order</button>");

      BrowserException failure =
          failure(new Command.Click("text=Safe order", 1), HASTY, Reason.ELEMENT_NOT_FOUND);

      assertThat(failure).hasMessage("Nothing matched \"text=Safe order\" within 200 ms.");
      assertThat(failure.hint())
          .startsWith("The nearest controls: role=button[name=\"Save order\"] (e");
      click(failure.hint().replaceFirst(".*?: (.*?) \\(e.*", "$1"));
      assertThat(text("log.join()")).isEqualTo("b");
    }

    @Test
    void outlinesThePage() {
      visit(
          """
          <nav aria-label=Main><a href=/cart?x=1><img alt=Cart src=data:,></a></nav><h2>Your <b>order</b></h2>
          <p>Total: <b>12</b></p><p hidden>Unseen</p>
          <form><label>Name <input name=children value=Ann required></label><input name=matches type=password aria-label=Password value=swordfish>
          <label><input name=getAttribute type=checkbox checked>Gift</label><select aria-label=Size><option>S<option selected>M</select></form>
          <ul><li>One</ul><div style=cursor:pointer>More</div>
          <x-y><template shadowrootmode=open><button disabled><slot></slot></button></template>Pay</x-y>""");

      assertThat(String.join("\n", browser.outline(null, null)).replaceAll("ref=e\\d+", "ref"))
          .isEqualTo(
              """
              - navigation "Main"
                - link "Cart" [ref] -> /cart?x=1
              - heading "Your order" [level=2]
              - text: Total: 12
              - form
                - textbox "Name" [required] [ref]: Ann
                - textbox "Password" [ref]: [redacted]
                - checkbox "Gift" [checked] [ref]
                - combobox "Size" [ref]: M
                  - option "S"
                  - option "M" [selected]
              - list
                - listitem: One
              - generic [clickable] [ref]: More
              - button "Pay" [disabled] [ref]""");
      assertThat(browser.outline(null, "ul")).containsExactly("- list", "  - listitem: One");
      assertThat(browser.query(null, ElementQuery.first(1, "[type=password]")).toString())
          .doesNotContain("swordfish");
    }

    @Test
    void recordsStableSelectorsWhateverFieldsAndIdsAreCalled() {
      visit(
          "<form><input name=children><input name=parentElement><input name=localName><button type=button>A</button><button type=button id='dXNlcjox+Zw=='>B</button></form>");

      click("text=B");

      assertThat(captured(ActionEvent.class).toString())
          .contains("html > body > form > button:nth-of-type(2)")
          .doesNotContain("dXNlcjox");
    }

    @Test
    void takesReferencesUntilTheyAreStale() {
      visit("<button onclick='if (++value > 2) this.remove()' value=0>Go</button><input>");
      String button = browser.query(null, ElementQuery.first(1, "button")).elements().get(0).ref();
      String field = browser.query(null, ElementQuery.first(1, "input")).elements().get(0).ref();
      assertThat(browser.outline(null, null).get(0)).endsWith("[ref=" + button + "]");

      List.of(button, "ref=" + button, "[ref=" + button + "]").forEach(BrowserContract.this::click);

      assertThat(failure(new Command.Click(button, 1), PATIENT, Reason.ELEMENT_NOT_FOUND))
          .hasMessageContaining("is stale");
      run(new Command.Refresh());
      assertThat(failure(new Command.Click(field, 1), PATIENT, Reason.ELEMENT_NOT_FOUND))
          .hasMessageContaining("is stale");
    }

    @Test
    void waitsForWhatShowsAndGoes() {
      visit(
          "<p id=spin>Working</p><script>later = () => setInterval(() => { window.spin?.replaceWith('All done'); location.hash = 'ok' }, 400)</script>");
      assertThat(failure(new Command.WaitFor("#spin", null, null, true), HASTY, Reason.TIMEOUT))
          .hasMessage("The element \"#spin\" did not go within 200 ms.");
      js("later()");

      assertThat(run(new Command.WaitFor(null, "all done", "#ok", false)).tab().url())
          .endsWith("#ok");
      run(new Command.WaitFor("#spin", "Working", null, true));
    }
  }

  @Nested
  class Rest {
    @Test
    void returnsFromAClickWithItsRequestErrorAndDrawingDone() {
      site.handle(
          "/api/save",
          exchange -> {
            Polling.pause(300);
            Site.reply(exchange, 500, "application/json", "{}");
          });
      visit(
          """
          <button onclick="fetch('/api/save').then(r => { out.textContent = r.status; throw new Error('not saved') })">Save</button><p id=out>""");

      assertThat(click("text=Save").settled()).isTrue();

      assertThat(captured(RequestEvent.class))
          .anyMatch(request -> request.request().url().endsWith("/api/save"));
      assertThat(captured(ErrorEvent.class).toString()).contains("not saved");
      assertThat(text("out.textContent")).isEqualTo("500");
    }

    @Test
    void followsADebounceAlsoInAFrame() {
      String search =
          """
          <input id=%s oninput="clearTimeout(window.t); t = setTimeout(() => fetch('/api/find/' + value), 300)">""";
      site.json("/api/find/*", 200, "[]");
      visit(
          search.formatted("a") + "<iframe src=" + elsewhere(search.formatted("b")) + "></iframe>");

      type("#a", "top");
      assertThat(site.requests()).contains("GET /api/find/top");
      type("#b", "frame");
      assertThat(site.requests()).contains("GET /api/find/frame");
    }

    @Test
    void followsANavigationAndAPopup() {
      String next =
          serve(
              "<script>document.title = 'Next'; console.error('from next')</script><button onclick=window.close()>Close</button>");
      String first =
          visit("<a href=%s target=_blank>Out</a><a href=%s>On</a>".formatted(next, next))
              .tab()
              .id();

      Outcome popup = click("text=Out");
      assertThat(popup.tab().id()).isEqualTo(first);
      assertThat(popup.opened()).extracting(TabInfo::title).containsExactly("Next");
      assertThat(captured(ErrorEvent.class)).hasSize(1);

      run(new Command.SwitchTab(popup.opened().get(0).id()));
      click("text=Close");
      await(() -> browser.activeTab().orElseThrow().equals(first));
      assertThat(click("text=On").tab().title()).isEqualTo("Next");
      assertThat(captured(ErrorEvent.class)).hasSize(2);
    }

    @Test
    void isNotHeldUpByPollingStreamsOrEndlessAnimation() {
      site.json("/api/poll", 200, "{}");
      CountDownLatch over = new CountDownLatch(1);
      site.handle(
          "/api/events",
          exchange -> {
            exchange.getResponseHeaders().put(Headers.CONTENT_TYPE, "text/event-stream");
            exchange.getOutputStream().write('\n');
            exchange.getOutputStream().flush();
            over.await();
          });
      try {
        Outcome loaded =
            visit(
                """
            <style>@keyframes spin { to { rotate: 1turn } }</style><p style="animation: spin .3s infinite">*</p><p id=clock></p><button>Go</button>
            <script>
            setInterval(() => fetch('/api/poll'), 100); new EventSource('/api/events');
            (function tick() { clock.textContent = performance.now(); requestAnimationFrame(tick) })();
            </script>""");

        assertThat(loaded.settled()).isTrue();
        assertThat(click("button").settled()).isTrue();
      } finally {
        over.countDown();
      }
    }

    @Test
    void isNotHeldUpByASocketThatNeverStopsSending() {
      site.socket("/beat", (exchange, channel) -> channel.resumeReceives());

      Outcome loaded =
          visit(
              "<script>w = new WebSocket(`ws://${location.host}/beat`); w.onopen = () => setInterval(() => w.send('.'), 50)</script>");

      assertThat(loaded.settled()).isTrue();
    }

    @Test
    @Tag("slow")
    void givesUpOnAnUnansweredRequestAndRecordsItAgainOnceItHangs() {
      CountDownLatch over = new CountDownLatch(1);
      site.handle("/api/never", exchange -> over.await());
      try {
        assertThat(visit("<button>Go</button><script>fetch('/api/never')</script>").settled())
            .isFalse();
        assertThat(captured(RequestEvent.class))
            .anyMatch(request -> request.response() == null && !request.hangs());
        assertThat(click("button").settled()).isTrue();

        await(
            () -> {
              browser.drain();
              return captured(RequestEvent.class).stream().anyMatch(RequestEvent::hangs);
            });
      } finally {
        over.countDown();
      }
    }
  }

  @Nested
  class Navigation {
    @Test
    void movesThroughTheHistory() {
      run(
          new Command.NewTab(
              site.url(
                  serve(
                      "<script>document.title = sessionStorage.n = +(sessionStorage.n ?? 0) + 1</script>")),
              false));
      failure(new Command.Back(), PATIENT, Reason.NAVIGATION_FAILED);
      assertThat(run(new Command.Refresh()).tab().title()).isEqualTo("2");
      String first = browser.page(null).tab().url();
      run(new Command.Navigate(site.url("/missing")));
      assertThat(browser.page(null).status()).isEqualTo(404);
      js("history.pushState(0, '', '/pushed')");

      assertThat(run(new Command.Back()).tab().url()).isEqualTo(site.url("/missing"));
      assertThat(run(new Command.Back()).tab().url()).isEqualTo(first);
      assertThat(run(new Command.Forward()).tab().url()).isEqualTo(site.url("/missing"));
      assertThat(browser.page(null).readyState()).isEqualTo("complete");
    }

    @Test
    void saysWhyAPageDidNotLoadAndGoesOn() {
      CountDownLatch over = new CountDownLatch(1);
      site.handle("/slow", exchange -> over.await());
      site.handle("/hang-up", exchange -> exchange.getConnection().close());
      visit("<p>Start</p>");

      assertThat(failure(new Command.Navigate(site.url("/slow")), HASTY, Reason.NAVIGATION_FAILED))
          .hasMessageContaining("no page came within 200 ms");
      over.countDown();
      assertThat(text("document.body.innerText")).isEqualTo("Start");
      assertThat(
              failure(
                  new Command.Navigate(site.url("/hang-up")), PATIENT, Reason.NAVIGATION_FAILED))
          .hasMessageContaining("net::ERR_");
      failure(new Command.Refresh(), PATIENT, Reason.NAVIGATION_FAILED);
      assertThat(
              failure(new Command.Navigate("data:text/html,x"), PATIENT, Reason.NAVIGATION_FAILED))
          .hasMessageContaining("only http and https");
      assertThat(visit("<p>Again</p>").settled()).isTrue();
    }

    @Test
    void opensSwitchesAndClosesTabs() {
      TabInfo first = visit("<p>First</p>").tab();
      TabInfo second = run(new Command.NewTab(site.url(serve("<p>Second</p>")), false)).tab();

      assertThat(browser.tabs()).extracting(TabInfo::active).containsExactly(false, true);
      assertThat(browser.outline(first.id(), null)).containsExactly("- text: First");
      assertThat(run(new Command.SwitchTab(first.id())).tab()).isEqualTo(first);
      assertThat(text("document.body.innerText")).isEqualTo("First");
      run(new Command.SwitchTab(second.id()));
      assertThat(run(new Command.CloseTab(null)).tab().id()).isEqualTo(first.id());
      assertThat(failure(new Command.SwitchTab(second.id()), PATIENT, Reason.TAB_NOT_FOUND).hint())
          .isEqualTo("The open tabs are " + first.id() + ".");
    }

    @Test
    void aMockAnswersOnlyForPagesOnAllowedOrigins() {
      site.file("/who", "text/plain", "server");
      String other = elsewhere("");
      String own = visit("<iframe srcdoc=Inner></iframe>").tab().url();
      CommandLimits limited = new CommandLimits(PATIENT.timeout(), List.of(Urls.origin(own)));
      String ask = "fetch('/who').then((reply) => reply.text())";
      browser.perform(new Command.AddMock(Mock.of("/who").withBody("mock")), limited);
      try {
        assertThat(text(ask)).isEqualTo("mock");
        assertThat(text("frames[0]." + ask)).isEqualTo("mock");
        run(new Command.Navigate(other));
        assertThat(text(ask)).isEqualTo("server");
        run(new Command.Navigate(Urls.origin(other) + "/who"));
        assertThat(text("document.body.innerText")).isEqualTo("server");
      } finally {
        run(new Command.ClearMocks(null));
      }
    }

    @Test
    void actsOnlyOnAllowedOrigins() {
      CommandLimits limited = new CommandLimits(PATIENT.timeout(), List.of(site.url("")));
      String other = elsewhere("<input id=theirs>");
      visit("<input id=ours><iframe src=" + other + "></iframe>");

      browser.perform(new Command.Type("#ours", "x", true, false), limited);
      browser.perform(new Command.KeyPress(null, "Tab"), limited);
      Stream.of(
              new Command.KeyPress(null, "y"),
              new Command.Click("#theirs", 1),
              new Command.Click("iframe", 1),
              new Command.Navigate(other))
          .forEach(command -> failure(command, limited, Reason.ORIGIN_NOT_ALLOWED));
      assertThat(browser.query(null, ElementQuery.first(2, "input")).elements())
          .extracting(Element::value)
          .containsExactly("x", "");

      run(new Command.Navigate(other));
      Stream.of(new Command.Execute("1", false), new Command.SaveState(), new Command.Refresh())
          .forEach(command -> failure(command, limited, Reason.ORIGIN_NOT_ALLOWED));
    }

    @Test
    void savesAndRestoresState() {
      visit(
          """
          <script>atStart = [localStorage.a, localStorage.b, sessionStorage.c, document.cookie].join()</script>
          <input id=f><input id=c type=checkbox><input type=password value=swordfish><div style=height:4000px></div>""");
      js(
          "localStorage.a = 1; sessionStorage.c = 3; document.cookie = 'k=v'; f.value = 'kept'; c.checked = true; scrollTo(0, 500)");
      PageState state = run(new Command.SaveState()).state();
      js(
          "localStorage.a = 9; localStorage.b = 2; sessionStorage.clear(); document.cookie = 'k=w'; document.cookie = 'x=y'");
      visit("");

      run(new Command.RestoreState(state));

      assertThat(state.toString()).doesNotContain("swordfish");
      assertThat(text("[atStart, f.value, c.checked, scrollY].join(' ')"))
          .isEqualTo("1,,3,k=v kept true 500");
      js("localStorage.a = 5; document.cookie = 'k=; max-age=0'");
      run(new Command.Refresh());
      assertThat(text("localStorage.a")).isEqualTo("5");
    }
  }

  @Nested
  class Dialogs {
    @Test
    void returnsWithAConfirmFromATimerAndRefusesOtherCommandsUntilItIsAnswered() {
      visit(
          "<button onclick=\"setTimeout(() => { console.error('asking'); said = confirm('Sure?') && prompt('Who?') })\">Go</button>");
      Dialog confirm = new Dialog("confirm", "Sure?");

      assertThat(click("button").dialog()).isEqualTo(confirm);

      assertThat(captured(ErrorEvent.class)).hasSize(1);
      assertThat(failure(new Command.Execute("1", false), PATIENT, Reason.DIALOG_OPEN))
          .hasMessageContaining("Sure?");
      assertThatThrownBy(() -> browser.outline(null, null)).hasMessageContaining("Sure?");
      assertThat(browser.page(null).readyState()).isEqualTo("blocked");
      assertThat(browser.tabs()).extracting(TabInfo::title).containsExactly("Test");
      assertThat(run(new Command.AnswerDialog(true, null)).dialog())
          .isEqualTo(new Dialog("prompt", "Who?"));
      assertThat(run(new Command.AnswerDialog(true, "Ann")).dialog()).isNull();
      assertThat(text("said")).isEqualTo("Ann");
      failure(new Command.AnswerDialog(true, null), PATIENT, Reason.NO_DIALOG);
    }

    @Test
    void returnsWithAnAlertOnLoadOrFromAScript() {
      assertThat(visit("<script>alert('Hello')</script><p>After</p>").dialog())
          .isEqualTo(new Dialog("alert", "Hello"));
      run(new Command.AnswerDialog(true, null));
      assertThat(browser.outline(null, null)).containsExactly("- text: After");

      assertThat(run(new Command.Execute("window.said = confirm('Again')", false)).dialog())
          .isNotNull();
      run(new Command.AnswerDialog(false, null));
      assertThat(text("said")).isEqualTo("false");
    }

    @Test
    void returnsWithALeavePagePrompt() {
      String here =
          visit("<button onclick='onbeforeunload = e => e.preventDefault()'>Edit</button>")
              .tab()
              .url();
      Command leave = new Command.Navigate(site.url(serve("")));
      click("button");

      assertThat(run(leave).dialog().type()).isEqualTo("beforeunload");
      Outcome stayed = run(new Command.AnswerDialog(false, null));
      assertThat(stayed.tab().url()).isEqualTo(here);
      assertThat(stayed.settled()).isTrue();

      run(leave);
      assertThat(run(new Command.AnswerDialog(true, null)).tab().url()).isNotEqualTo(here);
    }

    @Test
    void failsACommandThatADialogStopsBeforeItHasActed() {
      CountDownLatch waiting = new CountDownLatch(1);
      site.handle("/api/cue", exchange -> waiting.await());
      visit(
          "<script>ask = () => { fetch('/api/cue').then(() => setInterval(alert, 300, 'Now')) }</script>");
      browser.perform(new Command.Execute("ask()", false), HASTY);
      waiting.countDown();

      failure(new Command.Click("#never", 1), PATIENT, Reason.DIALOG_OPEN);

      String blocked = browser.activeTab().orElseThrow();
      run(new Command.NewTab(null, false));
      run(new Command.CloseTab(blocked));
    }

    @Test
    void answersAPopupsDialogSinceItHaltsTheOpener() {
      visit(
          "<button onclick=\"window.open('%s')\">Go</button>"
              .formatted(serveToPopup("<script>alert('In popup')</script>")));

      assertThat(click("button").dialog()).isEqualTo(new Dialog("alert", "In popup"));
      run(new Command.AnswerDialog(true, null));

      assertThat(text("1 + 1")).isEqualTo("2");
    }
  }

  @Nested
  class Scripts {
    @Test
    void givesBoundedJsonUnderAStrictPolicy() {
      site.handle(
          "/strict",
          exchange -> {
            exchange
                .getResponseHeaders()
                .put(Headers.CONTENT_SECURITY_POLICY, "default-src 'none'");
            Site.reply(exchange, 200, "text/html", "<title>T</title><p id=p>Hi</p>");
          });
      run(new Command.Navigate(site.url("/strict")));

      Map.ofEntries(
              Map.entry("1 + 1;", "2"),
              Map.entry("document.title // note", "\"T\""),
              Map.entry("{a: 1, b: undefined}", "{\"a\":1}"),
              Map.entry("const a = 2; return a * 2", "4"),
              Map.entry("let nothing", "null"),
              Map.entry("() => 7", "7"),
              Map.entry("new Promise(done => setTimeout(done, 5, 'late'))", "\"late\""),
              Map.entry("await Promise.resolve([10n, NaN, undefined])", "[\"10\",\"NaN\",null]"),
              Map.entry("new Map([['k', new Set([1])]])", "{\"k\":[1]}"),
              Map.entry("const a = {}; a.self = a; return a", "{\"self\":\"[circular]\"}"),
              Map.entry(
                  "document.querySelectorAll('p')",
                  "[{\"node\":\"p\",\"id\":\"p\",\"text\":\"Hi\"}]"))
          .forEach((script, json) -> assertThat(js(script)).as(script).hasToString(json));
      assertThat(js("new TypeError('kept')").path("message").asText()).isEqualTo("kept");
      assertThat(js("Array(1e5).fill('x'.repeat(1e6))").toString())
          .hasSizeLessThan(110_000)
          .contains("more characters");
    }

    @Test
    void runsAScriptOnceAndInTheWorldAskedFor() {
      visit("<script>count = 0</script>");

      assertThat(text("console.error('once'), ++count")).isEqualTo("1");

      assertThat(captured(ErrorEvent.class)).hasSize(1);
      assertThat(
              run(new Command.Execute(
                      "typeof count + typeof gasolineReport + document.title", true))
                  .value()
                  .asText())
          .isEqualTo("undefinedundefinedTest");
    }

    @Test
    void keepsAScriptsFaultsOutOfTheCapturedErrors() {
      visit("");

      Map.of(
              "1 +* 2",
              "SyntaxError",
              "missing.x",
              "ReferenceError: missing is not defined",
              "Promise.reject(new RangeError('no'))",
              "RangeError: no",
              "throw 'plain'",
              "plain")
          .forEach(
              (script, message) ->
                  assertThat(
                          failure(
                              new Command.Execute(script, false), PATIENT, Reason.EXECUTION_ERROR))
                      .hasMessageContaining(message));

      browser.drain();
      assertThat(captured(ErrorEvent.class)).isEmpty();
    }

    @Test
    void stopsAnEndlessScriptOrPromiseAndKeepsThePage() {
      visit("<script>kept = 'yes'</script>");

      assertThat(
              failure(
                  new Command.Execute("await 0; while (true) {}", false),
                  HASTY,
                  Reason.EXECUTION_TIMEOUT))
          .hasMessageContaining("was stopped");
      failure(new Command.Execute("new Promise(() => {})", false), HASTY, Reason.EXECUTION_TIMEOUT);

      assertThat(text("kept")).isEqualTo("yes");
    }
  }

  @Nested
  class Pictures {
    private static final String OVERLAYS = "document.querySelectorAll('#gasoline-highlight')";

    @Test
    void highlightsOneElementForAWhileAndLetsClicksThrough() {
      visit(
          LOG_CLICKS
              + "<p id=a>A</p><div style=height:200px></div><button id=b>B</button><div style=height:3000px></div>");

      run(new Command.Highlight("#a", Duration.ofMinutes(1)));
      Box bounds = run(new Command.Highlight("#b", Duration.ofMinutes(1))).element().bounds();
      run(new Command.Scroll(null, 0, 100));
      click("#b");

      assertThat(text("log.join()")).isEqualTo("b");
      assertThat(
              text(
                  "[..." + OVERLAYS + "].map(o => Math.round(o.getBoundingClientRect().y)).join()"))
          .isEqualTo("" + (bounds.y() - 100));
      run(new Command.Highlight("#b", Duration.ofMillis(50)));
      await(() -> js(OVERLAYS).isEmpty());
    }

    @Test
    void coversSecretsInEveryFrameAndAllDownThePage() throws IOException {
      String secrets =
          "<input type=password value=swordfish style=background:red><p>Key <b style=color:red;font-size:30px>"
              + SECRET
              + "</b></p>";
      visit(
          secrets
              + "<p id=plain style=background:lime;width:90px;height:40px></p><iframe src="
              + elsewhere(secrets)
              + "></iframe><div style=height:2000px></div>"
              + secrets);

      BufferedImage viewport = picture(null, false);
      BufferedImage whole = picture(null, true);
      BufferedImage part = picture("#plain", false);

      assertThat(viewport.getHeight()).isEqualTo(browser.page(null).viewport().height());
      assertThat(whole.getHeight()).isGreaterThan(2000);
      assertThat(List.of(part.getWidth(), part.getHeight())).containsExactly(90, 40);
      assertThat(List.of(viewport, whole, part))
          .allMatch(image -> count(image, Color.GREEN) > 3000 && count(image, Color.RED) == 0);
      assertThat(text("CSS.highlights.size + document.getAnimations().length")).isEqualTo("0");
    }

    @Test
    void coversAllThatTheRedactorMasksAndLeavesThePageAsItWas() {
      visit(SecretsPage.body(SECRET, serve(SecretsPage.FRAME), elsewhere(SecretsPage.FRAME)));
      String before = text(SecretsPage.STATE);

      String picture = browser.screenshot(null, null, false);

      assertThat(SecretsPage.red(picture)).isZero();
      assertThat(SecretsPage.green(picture)).isGreaterThan(2000);
      assertThat(text(SecretsPage.STATE)).isEqualTo(before);
    }

    private BufferedImage picture(String selector, boolean fullPage) throws IOException {
      return ImageIO.read(
          new ByteArrayInputStream(
              Base64.getDecoder().decode(browser.screenshot(null, selector, fullPage))));
    }

    private long count(BufferedImage image, Color colour) {
      int[] pixels =
          image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
      // JPEG blurs the lower bits.
      return Arrays.stream(pixels)
          .filter(pixel -> ((pixel ^ colour.getRGB()) & 0xe0e0e0) == 0)
          .count();
    }
  }
}
