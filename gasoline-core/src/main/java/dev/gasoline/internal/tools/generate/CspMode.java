package dev.gasoline.internal.tools.generate;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.pilot.Refusal;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.OutputFile;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a Content Security Policy under which the observed pages run. */
final class CspMode extends Mode {
  enum Strictness {
    STRICT,
    MODERATE,
    REPORT_ONLY
  }

  private static final Param<Strictness> MODE =
      Param.choice("mode", "", Strictness.class).orElse(Strictness.MODERATE);
  private static final Param<List<String>> EXCLUDE =
      Param.texts("exclude_origins", "").orElse(List.of());
  private static final OutputFile FILE =
      new OutputFile("csp.txt", "txt", "^default-src 'self'.*; base-uri 'self'");

  private static final String INLINE = "'unsafe-inline'";
  private static final String INLINE_SCRIPT =
      "script:not([src], [type*=json], [type*=template]), [href^='javascript:' i], [action^='javascript:' i], iframe[srcdoc],"
          + " iframe[src^='data:'], iframe[src^='blob:'], iframe[src^='javascript:'], "
          + Stream.of(
                  ("click dblclick load error submit reset change input invalid select focus blur focusin focusout keydown keyup keypress"
                          + " mousedown mouseup mouseover mouseout mouseenter mouseleave mousemove pointerdown pointerup touchstart touchend"
                          + " scroll wheel resize toggle paste copy contextmenu dragstart dragover drop play ended beforeunload")
                      .split(" ", -1))
              .map(event -> "[on" + event + "]")
              .collect(Collectors.joining(", "));

  CspMode() {
    super("csp", "A policy that lets the page run.", MODE, EXCLUDE, Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    ReadScope scope = call.scope();
    CaptureStore store = call.workspace().store();
    // The window still knows what the store has dropped since the last capture.
    List<Event> seen =
        Stream.of(
                store.requests().events().stream(),
                store.sockets().events().stream(),
                store.logs().events().stream(),
                store.pageEvents().events().stream(),
                Reviews.latest(call).snapshot().events(Event.class))
            .<Event>flatMap(events -> events)
            .filter(event -> scope.covers(event.stamp()) && event.stamp().page().startsWith("http"))
            .toList();
    String origin =
        seen.stream()
            .map(Event::stamp)
            .max(Comparator.comparingLong(Stamp::navigation).thenComparingLong(Stamp::sequence))
            .map(stamp -> Urls.origin(stamp.page()))
            .orElseThrow(
                () ->
                    new ToolException(
                        "nothing_captured",
                        "The tab has shown no page.",
                        "Load and use the app first."));
    Policy policy =
        new Policy(
            origin,
            call.get(EXCLUDE).stream().map(CspMode::originOrHost).collect(Collectors.toSet()));
    seen.forEach(policy::add);
    long pages =
        seen.stream()
            .map(event -> event.stamp().page())
            .filter(page -> Urls.origin(page).equals(origin))
            .map(UrlTemplate::page)
            .distinct()
            .count();
    Strictness mode = call.get(MODE);
    ObjectNode reply =
        Json.object()
            .put(
                "header",
                "Content-Security-Policy" + (mode == Strictness.REPORT_ONLY ? "-Report-Only" : ""))
            .put("origin", origin)
            .put("pages", pages);
    ArrayNode warnings = reply.putArray("warnings");
    if (mode == Strictness.MODERATE) {
      policy.allow("script-src", INLINE, "'unsafe-eval'", "data:", "blob:");
      policy.allow("style-src", INLINE, "data:", "blob:");
      policy.allow("worker-src", "data:");
      warnings.add(
          "It limits origins, but allows inline scripts and eval, so it does not stop script injection. Try mode strict.");
    } else {
      allowWhatThePageHolds(call, policy, pages, warnings);
    }
    if (store.requests().dropped() > 0) {
      warnings.add("Older requests are no longer held, so an origin may be missing.");
    }
    if (!policy.leftOut().isEmpty()) {
      warnings.add(
          "The pages use these origins, which it blocks: "
              + Text.clip(String.join(", ", policy.leftOut()), 500));
    }
    return FILE.deliver(call, reply, "policy", TextNode.valueOf(policy.text()));
  }

  /** Only the open page can be searched, so any other is taken to have inline code. */
  private static void allowWhatThePageHolds(
      Call call, Policy policy, long pages, ArrayNode warnings) {
    if (pages > 1 || mayHold(call, INLINE_SCRIPT)) {
      policy.allow("script-src", INLINE);
      warnings.add(
          pages > 1
              ? "Inline code is allowed, as only the open page can be searched for it. Clear, and load one page, to judge that one."
              : "Inline scripts or handlers are allowed, as the page may have some. Move them into files, or give them nonces.");
    }
    if (pages > 1
        || mayHold(
            call, "style, [style], iframe[srcdoc], iframe[src^='data:'], iframe[src^='blob:']")) {
      policy.allow("style-src", INLINE);
    }
    for (String scheme : List.of("data:", "blob:")) {
      if (pages > 1 || mayHold(call, "script[src^='" + scheme + "']")) {
        policy.allow("script-src", scheme);
      }
      if (pages > 1 || mayHold(call, "link[rel~=stylesheet][href^='" + scheme + "']")) {
        policy.allow("style-src", scheme);
      }
    }
    warnings.add("It forbids eval, whose use cannot be observed. Try it as report_only first.");
  }

  private static boolean mayHold(Call call, String selector) {
    try {
      return !call.session()
          .view()
          .query(call.tab(), ElementQuery.first(1, selector))
          .elements()
          .isEmpty();
    } catch (Refusal | BrowserException unreadable) {
      return true;
    }
  }

  private static String originOrHost(String given) {
    String text = given.strip().toLowerCase(Locale.ROOT);
    return text.matches("[a-z0-9.-]+")
        ? text
        : Urls.requireOrigin(text.replaceFirst("^ws(s?://)", "http$1"));
  }
}
