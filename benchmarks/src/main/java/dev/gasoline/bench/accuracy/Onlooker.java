package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.Cookie;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Words what a page shows and sends as facts. It shares no code with the check's capture. */
final class Onlooker {
  private static final String LOOK = Resources.function(Onlooker.class, "look.js");
  private static final Pattern IDS =
      Pattern.compile("[0-9a-f-]{32,36}|127\\.0\\.0\\.1:\\d+|(?<=\\.)[0-9a-f]{8}(?=\\.)");
  private static final int SLOW_MS = 1000;

  private final Page page;
  private final Pattern noise;
  private final List<String> events = new ArrayList<>();
  private final List<Response> responses = new ArrayList<>();
  private final Set<Object> pending = new HashSet<>();
  private int messages;

  Onlooker(Page page, Pattern noise) {
    this.page = page;
    this.noise = noise;
    page.onPageError(error -> events.add("error " + Text.clip(error.replace('\n', ' '), 160)));
    page.onConsoleMessage(
        message -> {
          if (message.text().equals(Mutation.WITNESS)) {
            events.add(Trace.WITNESSED);
          } else if (message.type().equals("error")
              && !message.text().startsWith("Failed to load resource")) {
            events.add("error " + Text.firstLine(message.text()));
          }
        });
    page.onDialog(
        dialog -> {
          events.add("dialog " + dialog.message());
          dialog.accept();
        });
    page.onRequest(
        request -> {
          // Playwright never says that the script of a shared worker has arrived.
          if (!request.url().contains("sharedworker")) {
            pending.add(request);
          }
        });
    page.onRequestFinished(pending::remove);
    page.onRequestFailed(pending::remove);
    page.onResponse(responses::add);
    page.onWebSocket(
        socket -> {
          socket.onFrameReceived(frame -> messages++);
          socket.onSocketError(error -> events.add("socket failed"));
          socket.onClose(closed -> events.add("socket closed"));
        });
  }

  /** Waits until the page is at rest, and returns what is there and what happened on the way. */
  Set<String> settle() {
    List<String> seen = List.of();
    for (int looks = 0, calm = 0; calm < 3 && looks < 60; looks++) {
      page.waitForTimeout(200);
      List<String> now = look();
      calm = now.equals(seen) && pending.isEmpty() ? calm + 1 : 0;
      seen = now;
    }
    pending.clear();
    List<String> facts = new ArrayList<>(seen);
    List<Response> answered = List.copyOf(responses);
    responses.clear();
    answered.forEach(response -> describe(response, facts));
    for (Cookie cookie : page.context().cookies()) {
      facts.add("cookie " + cookie.name + " HttpOnly=" + cookie.httpOnly + " " + cookie.sameSite);
    }
    if (messages > 2) {
      facts.add("socket talks");
    }
    facts.addAll(Set.copyOf(events));
    events.clear();
    Map<String, Integer> counts = new TreeMap<>();
    steady(facts).forEach(fact -> counts.merge(fact, 1, Integer::sum));
    Set<String> counted = new TreeSet<>();
    counts.forEach((fact, count) -> counted.add(count == 1 ? fact : fact + " x" + count));
    return counted;
  }

  private List<String> look() {
    List<String> facts = new ArrayList<>(List.of("url " + page.url()));
    for (Frame frame : page.frames()) {
      try {
        ((List<?>) requireNonNull(frame.evaluate(LOOK)))
            .forEach(fact -> facts.add(fact.toString()));
      } catch (PlaywrightException e) {
        facts.add("navigating");
      }
    }
    return steady(facts);
  }

  private List<String> steady(List<String> facts) {
    return facts.stream()
        .filter(fact -> !noise.matcher(fact).find())
        .map(fact -> IDS.matcher(fact).replaceAll("*"))
        .toList();
  }

  private static void describe(Response response, List<String> facts) {
    String type = response.request().resourceType();
    String url = response.url().replaceFirst("^http://127\\.0\\.0\\.1:\\d+", "");
    if (type.equals("font") || type.equals("other") || !response.url().startsWith("http")) {
      return;
    }
    facts.add(
        "request %s %s %d %s"
            .formatted(
                response.request().method(),
                url,
                response.status(),
                requireNonNullElse(response.request().postData(), ""))
            .strip());
    if (response.request().timing().responseStart > SLOW_MS) {
      facts.add("slow " + url);
    }
    Map<String, String> headers = response.headers();
    facts.add(
        "size "
            + url
            + " "
            + Long.parseLong(headers.getOrDefault("content-length", "0")) / 100_000
            + "00 kB");
    if (type.equals("document")) {
      headers.keySet().forEach(name -> facts.add("header " + name));
    }
    if (headers.getOrDefault("content-type", "").contains("json")) {
      try {
        fields("field " + url + " ", Json.parseOrMissing(response.text()), facts);
      } catch (PlaywrightException e) {
        facts.add("unread " + url);
      }
    }
  }

  private static void fields(String path, JsonNode value, List<String> facts) {
    facts.add(path + " " + Text.label(value.getNodeType()));
    if (value.isArray() && !value.isEmpty()) {
      fields(path + "[]", value.get(0), facts);
    }
    value
        .properties()
        .forEach(field -> fields(path + "." + field.getKey(), field.getValue(), facts));
  }
}
