package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.capture.Thrown;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Visit;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselinesTest {
  private static final Instant SAVED = Instant.ofEpochMilli(1_700_000_000_000L);
  private static final Selectors PAY =
      new Selectors("pay", "id", "button", "Pay \"now\" 😀", "#pay");

  @TempDir Path project;

  @Test
  void everyKindOfEventAndStepComesBackEqual() {
    Baseline saved = withEverything();
    baselines().save(saved);

    assertThat(baselines().load("MAIN")).isEqualTo(saved);
    assertThat(saved.snapshot().events(Event.class).<Class<?>>map(Event::getClass))
        .containsOnly(Event.class.getPermittedSubclasses());
    assertThat(saved.plan().flows().get(0).stream().<Class<?>>map(visit -> visit.step().getClass()))
        .containsOnly(Step.class.getPermittedSubclasses());
  }

  @Test
  void theFileIsVersionedAndOneMoreErrorOnlyAddsLines() throws IOException {
    Visit visit = new Visit(Visit.PRODUCTION).open("/").fails("Zebra").fails("Apple");
    List<String> before = Files.readAllLines(baselines().save(baseline("main", visit)));
    List<String> after =
        Files.readAllLines(baselines().save(baseline("main", visit.fails("Mango"))));

    assertThat(before).startsWith("{", "  \"format\": 1,");
    assertThat(after.stream().filter(line -> line.contains("\"message\""))).hasSize(3).isSorted();
    assertThat(after)
        .containsSubsequence(before.stream().filter(line -> !line.contains("taken_at")).toList());
    assertThat(file().getParent().toFile().list()).containsExactly("main.json");
  }

  @Test
  void aFileOfFormatOneKeepsOpeningAndComparing() throws IOException {
    write(fixture());
    Baseline stored = baselines().load("main");
    Snapshot now =
        new Visit(Visit.PREVIEW)
            .open("/")
            .fails("n.total is not a function")
            .get("/api/cart")
            .json("{'id':1}")
            .snapshot();

    assertThat(stored.plan().flows().get(0)).hasSize(3);
    assertThat(
            new Differ(Sites.seenIn(stored.snapshot(), now), List.of())
                .compare(stored.snapshot(), now)
                .findings())
        .extracting(Finding::status, Finding::rule)
        .containsExactlyInAnyOrder(
            tuple(Status.NEW, Rule.API_FIELD),
            tuple(Status.EXISTING, Rule.UNCAUGHT_ERROR),
            tuple(Status.UNCOMPARED, Rule.ACCESSIBILITY_VIOLATION));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileThatWindowsSavedReadsTheSame(Charset charset) throws IOException {
    write(fixture());
    Baseline clean = baselines().load("main");
    Files.writeString(file(), "\uFEFF" + fixture().replace("\n", "\r\n"), charset);

    assertThat(baselines().load("main")).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (?s).*                 | ''                      | no "format"
      (?s)^.*$               | [1]                     | no "format"
      (?s)"snapshot".*       | ''                      | not valid JSON at line
      "plan"                 | <<<<<<< HEAD "plan"     | not valid JSON at line
      "format": 1            | "format": 0             | no "format"
      "format": 1            | "format": 2, "next": 1  | Upgrade Gasoline
      "event": "error"       | "event": "surprise"     | missing or wrong at /snapshot/sightings/
      "status": 200          | "status": "fine"        | /event/response/status
      "status": 200,         | ''                      | /event/response/status
      "status": 200          | "state": 200            | unknown key at
      total:number           | total                   | has no type
      """)
  void aDamagedOrNewerFileIsNamedAndLeftAsItIs(String regex, String replacement, String reason)
      throws IOException {
    String damaged = fixture().replaceFirst(regex, replacement);
    write(damaged);

    assertThatThrownBy(() -> baselines().load("main"))
        .isInstanceOf(ProjectFileException.class)
        .hasMessageContainingAll(file().toString(), reason);
    assertThatThrownBy(() -> baselines().save(withEverything())).hasMessageContaining(reason);
    assertThat(file()).hasContent(damaged);
  }

  @Test
  void aNullInAnyPlaceIsRefusedByName() throws IOException {
    List<String> lines = fixture().lines().toList();
    Pattern value = Pattern.compile("(\"[^\"]*\"|[\\d.]+|true|false|\\[])(?=,?$)");
    int tried = 0;
    for (int i = 0; i < lines.size(); i++) {
      Matcher found = value.matcher(lines.get(i));
      if (found.find() && !lines.get(i).startsWith("  \"name\"")) {
        List<String> damaged = new ArrayList<>(lines);
        damaged.set(i, found.replaceFirst("null"));
        write(String.join("\n", damaged));
        tried++;

        assertThatThrownBy(() -> baselines().load("main"), "line %d", i + 1)
            .hasMessageContaining("main.json is not a whole baseline")
            .hasMessageNotContaining("java.");
      }
    }
    assertThat(tried).isGreaterThan(100);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "..", "../main", "a/b", "a\\b", "/main", "c:main", ".hidden", "main\n", "a\0b"
      })
  void aNameCannotLeaveTheFolder(String name) {
    assertThatThrownBy(() -> baselines().load(name)).hasMessageContaining("cannot name a baseline");
    assertThatThrownBy(() -> baselines().save(baseline(name, new Visit(Visit.PRODUCTION))))
        .hasMessageContaining("cannot name a baseline");
    assertThat(project).isEmptyDirectory();
  }

  @Test
  void anUnknownNameLeadsToTheNearestOrToAll() {
    assertThatThrownBy(() -> baselines().load("main")).hasMessageContaining("--save-baseline main");
    Stream.of("main", "v2")
        .forEach(name -> baselines().save(baseline(name, new Visit(Visit.PRODUCTION))));

    assertThatThrownBy(() -> baselines().load("mian"))
        .hasMessageEndingWith("Did you mean \"main\"?");
    assertThatThrownBy(() -> baselines().load("qa")).hasMessageEndingWith("There are: main, v2.");
  }

  @Test
  void aBaselineIsStaleAfterADayOrTheGivenAge() {
    Baseline baseline = withEverything();
    Duration day = Settings.DEFAULT.baselineMaxAge();

    assertThat(baseline.staleness(SAVED.plus(Duration.ofHours(24)), day)).isEmpty();
    assertThat(baseline.staleness(SAVED.plus(Duration.ofHours(25)), day).orElseThrow())
        .contains("\"main\" is 25 hours old, past the limit of 24 hours");
    assertThat(baseline.staleness(SAVED.plus(Duration.ofHours(25)), Duration.ofDays(7))).isEmpty();
  }

  private Baselines baselines() {
    return new Baselines(project);
  }

  private Path file() {
    return project.resolve(".gasoline/baselines/main.json");
  }

  private void write(String text) throws IOException {
    Files.createDirectories(file().getParent());
    Files.writeString(file(), text);
  }

  /** Users have files like this one, so it is never regenerated. */
  private static String fixture() throws IOException {
    try (InputStream in = BaselinesTest.class.getResourceAsStream("format-1.json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Baseline baseline(String name, Visit visit) {
    return new Baseline(name, SAVED.toEpochMilli(), Visit.PRODUCTION, Plan.NONE, visit.snapshot());
  }

  private static Baseline withEverything() {
    String url = Visit.PRODUCTION + "/";
    Stamp at =
        new Stamp(1, 2, "browser", "tab", 3, url, Stamp.Source.SERVICE_WORKER, url + "sw.js");
    Frame frame = new Frame("pay", "src/pay.js", 4, 5, url + "app.js", true, "no map");
    Thrown thrown = new Thrown("TypeError", "Line\nand \0 é", List.of(frame));
    List<Header> headers = List.of(new Header("content-type", "text/html"));
    Body body = new Body("text", 1, 2, true, "too long");
    Stream<Event> events =
        Stream.of(
            new AccessibilityEvent(
                at,
                List.of(new AccessibilityEvent.Violation("label", "minor", "Help", "input", "#a"))),
            new ActionEvent(at, ActionEvent.Kind.KEYPRESS, PAY, "Enter"),
            new ConsoleEvent(at, ConsoleEvent.Level.WARN, "a 1", "a %d", frame),
            new ErrorEvent(at, ErrorEvent.Kind.REJECTION, thrown, List.of(thrown), "%s", "r1"),
            new GapEvent(at, "lost"),
            new HotUpdateEvent(at, "src/App.jsx", "", HotUpdateEvent.Outcome.APPLIED),
            new NavigationEvent(at, true),
            new RequestEvent(
                at,
                "r1",
                1,
                new Request("POST", url, Request.Type.XHR, headers, body, "r0"),
                new Response(302, headers, Response.ServedBy.SERVICE_WORKER, url, 6, 7, body),
                new RequestEvent.Failure(RequestEvent.Failure.Kind.CORS, "No header"),
                new RequestEvent.Timing(8, 9, true),
                new Facts(
                    List.of(new Facts.Cookie("sid", true, true, "lax")),
                    List.of(new Facts.Exposure(Facts.Place.RESPONSE_BODY, "password")),
                    new Facts.GraphQl("Me", true, List.of("No")),
                    List.of("$:object"))),
            new ScriptEvent(at, url, true),
            new SocketEvent(at, "s", url, SocketEvent.Kind.CLOSED, "bye", 3, true, 1011),
            new StreamEvent(at, "r1", url, "message", "data"),
            new VitalEvent(at, Metric.CLS, 0.125));
    Control field = new Control(Control.Kind.FIELD, PAY, "email", "/a", "form input");
    List<Plan.Visit> flow =
        List.of(
            new Plan.Visit(new Step.Open("/cart"), true),
            new Plan.Visit(new Step.Use(List.of(new Step.Entry(field, Step.FRESH)), field), false),
            new Plan.Visit(new Step.Act(new Move(Move.Kind.DRAG, PAY, "Done", "")), false),
            new Plan.Visit(new Step.Wait(1500), false),
            new Plan.Visit(new Step.Resize(Viewport.PHONE), false));
    Snapshot snapshot =
        new Snapshot(
            10,
            events.map(event -> new Snapshot.Sighting(event, 2, List.of(1.5))).toList(),
            List.of(
                new Snapshot.PageLoad(
                    "browser/3", url, Map.of(Metric.LCP, 1.5, Metric.CLS, 0.0), 11)));
    return new Baseline(
        "Main", SAVED.toEpochMilli(), url, new Plan(List.of(flow), List.of("b", "a")), snapshot);
  }
}
