package dev.gasoline.internal.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.BrowserSource;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.drive.page.Polling;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.testing.Site;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** A browser behind the port, a site for it to visit, and what it has captured. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BrowserFixture {
  protected static final String SECRET = "hunter2-4711";
  protected static final CommandLimits PATIENT =
      new CommandLimits(Duration.ofSeconds(30), List.of());
  protected static final CommandLimits HASTY = new CommandLimits(Duration.ofMillis(200), List.of());

  protected final List<Event> events = new CopyOnWriteArrayList<>();
  protected Site site;
  protected Browser browser;
  private int pages;

  /** The kind of browser under test. It is opened once for the class. */
  protected abstract BrowserSource source();

  @BeforeAll
  void openBrowser() {
    site = new Site();
    site.file("/favicon.ico", "image/x-icon", "");
    browser = open(source(), events);
  }

  protected static Browser open(BrowserSource source, List<Event> events) {
    List<String> secrets = List.of(SECRET);
    return source.open(
        "test", new Recorder(new Redactor(secrets, List.of()), url -> false, events::add));
  }

  @AfterEach
  void leaveOneUsableTab() {
    if (browser.activeTab().isPresent() && browser.page(null).dialog() != null) {
      run(new Command.AnswerDialog(true, null));
    }
    browser.tabs().stream().skip(1).forEach(tab -> run(new Command.CloseTab(tab.id())));
    events.clear();
  }

  @AfterAll
  void closeBrowser() {
    browser.close();
    site.close();
  }

  protected String serve(String body) {
    String path = "/page" + ++pages;
    site.page(path, body);
    return path;
  }

  /** The URL of a page on another site. */
  protected String elsewhere(String body) {
    return site.urlOn("localhost", serve(body));
  }

  /** A page that comes once its tab is known, since no extension can hold a new tab back. */
  protected String serveToPopup(String body) {
    String path = "/page" + ++pages;
    int tabs = Math.max(1, browser.tabs().size());
    AtomicBoolean served = new AtomicBoolean();
    site.handle(
        path,
        exchange -> {
          if (!served.getAndSet(true)) {
            await(() -> browser.tabs().size() > tabs);
          }
          Site.reply(exchange, 200, "text/html", Site.document(body));
        });
    return path;
  }

  protected Outcome visit(String body) {
    return run(new Command.Navigate(site.url(serve(body))));
  }

  protected Outcome run(Command command) {
    return browser.perform(command, PATIENT);
  }

  protected Outcome click(String selector) {
    return run(new Command.Click(selector, 1));
  }

  protected Outcome type(String selector, String text) {
    return run(new Command.Type(selector, text, true, false));
  }

  protected JsonNode js(String script) {
    return run(new Command.Execute(script, false)).value();
  }

  protected String text(String script) {
    return js(script).asText();
  }

  protected BrowserException failure(Command command, CommandLimits terms, Reason reason) {
    BrowserException failure =
        catchThrowableOfType(BrowserException.class, () -> browser.perform(command, terms));
    assertThat(failure).as("the failure of %s", command).isNotNull();
    assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
    return failure;
  }

  protected <T extends Event> List<T> captured(Class<T> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  protected static void await(BooleanSupplier condition) {
    Deadline deadline = Deadline.after(Duration.ofSeconds(30));
    while (!condition.getAsBoolean()) {
      if (deadline.hasPassed()) {
        fail("The condition did not come true.");
      }
      Polling.pause(20);
    }
  }
}
