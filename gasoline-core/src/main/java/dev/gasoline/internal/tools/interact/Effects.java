package dev.gasoline.internal.tools.interact;

import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Mock;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.NewProblems;
import dev.gasoline.internal.tools.Noise;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one command caused: the events of the tabs that it touched, from its start on. */
final class Effects {
  private static final int MAX_FAULTS = 10;
  private static final int MAX_CALLS = 8;
  private static final int MAX_AMBIGUOUS = 3;
  private static final int MAX_TEXT = 500;

  private final Call call;
  private final CaptureStore store;
  private final PageText page;
  private final ReadScope start;
  private final long cursor;

  private Effects(Call call) {
    this.call = call;
    store = call.workspace().store();
    page = new PageText(call);
    call.session().view().drain();
    start = new ReadScope(call.session().id(), call.session().view().activeTab().orElse(null));
    cursor = store.cursor();
  }

  /** Call this just before the command. */
  static Effects before(Call call) {
    return new Effects(call);
  }

  ActionResult of(String action, Outcome outcome) {
    List<ReadScope> touched = touched(outcome);
    List<NewProblems> trouble =
        touched.stream().map(tab -> NewProblems.after(cursor, tab, call.workspace())).toList();
    List<PageError> errors = all(trouble, NewProblems::errors);
    List<NetworkEntry> failed = all(trouble, NewProblems::failedRequests);
    List<RequestEvent> hops =
        store.requests().after(cursor).stream()
            .filter(hop -> touched.stream().anyMatch(tab -> tab.covers(hop.stamp())))
            .toList();
    List<String> calls = calls(hops);
    // Errors come first, then failed requests; a third of the reply is left for the rest.
    List<PageError> shownErrors = fitting(errors, MAX_FAULTS, call.maxChars() * 2 / 5);
    List<NetworkEntry> shownFailed = fitting(failed, MAX_FAULTS, call.maxChars() / 5);
    List<String> shownCalls = fitting(calls, MAX_CALLS, call.maxChars() / 15);
    int omitted =
        errors.size()
            + failed.size()
            + calls.size()
            - (shownErrors.size() + shownFailed.size() + shownCalls.size());
    TabInfo tab = outcome.tab() == null ? null : redacted(outcome.tab());
    ReadScope here = new ReadScope(start.session(), tab == null ? null : tab.id());
    Dialog dialog = outcome.dialog();
    Element element = outcome.element();
    return new ActionResult(
        true,
        action,
        tab == null ? null : tab.url(),
        tab == null ? null : tab.title(),
        tab == null ? null : tab.id(),
        store.pageEvents().after(cursor).stream()
            .anyMatch(event -> event instanceof NavigationEvent && here.covers(event.stamp())),
        hops.stream()
            .filter(hop -> hop.loadsPage() && hop.status() > 0 && here.covers(hop.stamp()))
            .reduce((earlier, later) -> later)
            .map(RequestEvent::status)
            .orElse(null),
        !outcome.settled() && dialog == null,
        dialog == null ? null : new Dialog(dialog.type(), shown(dialog.message())),
        hint(outcome, omitted, touched),
        element == null || action.equals("fill_form") ? null : describe(element),
        outcome.ambiguous().values().stream().reduce(0, Math::max),
        element == null || !action.equals("highlight") ? null : element.bounds(),
        outcome.opened().stream().limit(MAX_CALLS).map(this::redacted).toList(),
        outcome.downloads().stream()
            .map(new DownloadFolder(call.workspace().project(), page::text)::keep)
            .toList(),
        shownErrors,
        shownFailed,
        shownCalls,
        omitted,
        trouble.stream().mapToLong(NewProblems::hidden).sum(),
        action.equals("emulate") ? outcome.overrides().emulation() : null,
        action.equals("mock")
            ? outcome.overrides().mocks().stream().map(rule -> describe(rule.mock())).toList()
            : null,
        outcome.value() == null ? null : page.result(outcome.value()));
  }

  /** Other tabs go on by themselves, and what they do is not this command's doing. */
  private List<ReadScope> touched(Outcome outcome) {
    List<ReadScope> tabs =
        Stream.concat(Stream.ofNullable(outcome.tab()), outcome.opened().stream())
            .map(tab -> new ReadScope(start.session(), tab.id()))
            .toList();
    return Stream.concat(
            tabs.stream(), Stream.of(start).filter(first -> first.tab() != null || tabs.isEmpty()))
        .distinct()
        .toList();
  }

  private List<String> calls(List<RequestEvent> hops) {
    Noise noise = new Noise(call.workspace());
    return hops.stream()
        .filter(hop -> hop.request().type().isApi())
        .filter(hop -> !NetworkEntry.wentWrong(hop) && !noise.hides(hop))
        .map(
            hop -> {
              String url = hop.request().url();
              boolean own = Urls.origin(url).equals(Urls.origin(hop.stamp().page()));
              String end = hop.failure() == null ? "pending" : Text.label(hop.failure().kind());
              return hop.request().method()
                  + " "
                  + Text.clip(own ? Urls.path(url) : url, 200)
                  + " "
                  + (hop.status() > 0 ? String.valueOf(hop.status()) : end)
                  + (hop.isMocked() ? " (mocked)" : "");
            })
        .distinct()
        .toList();
  }

  private @Nullable String hint(Outcome outcome, int omitted, List<ReadScope> touched) {
    List<String> sentences = new ArrayList<>();
    outcome.ambiguous().entrySet().stream()
        .limit(MAX_AMBIGUOUS)
        .forEach(
            one ->
                sentences.add(
                    "\"%s\" matched %d elements, and the best was used. For another, add \" >> nth=1\" or give a ref."
                        .formatted(page.text(one.getKey(), 100), one.getValue())));
    if (outcome.layer() != null) {
      sentences.add("A layer over its tile took the input: " + describe(outcome.layer()) + ".");
    }
    Optional.ofNullable(nextStep(outcome, omitted, touched)).ifPresent(sentences::add);
    return sentences.isEmpty() ? null : String.join(" ", sentences);
  }

  private @Nullable String nextStep(Outcome outcome, int omitted, List<ReadScope> touched) {
    Optional<String> gap =
        store.pageEvents().after(cursor).stream()
            .filter(event -> touched.stream().anyMatch(tab -> tab.covers(event.stamp())))
            .flatMap(
                event -> event instanceof GapEvent one ? Stream.of(one.reason()) : Stream.empty())
            .findFirst();
    if (outcome.dialog() != null) {
      return "The page is blocked until interact dialog answers it.";
    } else if (gap.isPresent()) {
      return "Some effects may be missing: " + gap.get() + ".";
    } else if (!outcome.settled()) {
      return "The page was still at work. Use wait_for, then observe errors.";
    } else if (!outcome.opened().isEmpty()) {
      return "switch_tab goes to a tab that the page opened.";
    }
    return omitted > 0 ? "observe errors and observe network list the rest." : null;
  }

  private String describe(Mock mock) {
    return (mock.method() == null ? "" : mock.method() + " ")
        + page.text(mock.url(), 200)
        + " "
        + mock.status();
  }

  private String describe(Element element) {
    return (element.role().isEmpty() ? element.tag() : element.role())
        + (element.name().isEmpty() ? "" : " \"" + shown(element.name()) + "\"")
        + (element.ref().isEmpty() ? "" : " [ref=" + element.ref() + "]");
  }

  private TabInfo redacted(TabInfo tab) {
    return new TabInfo(tab.id(), page.url(tab.url()), shown(tab.title()), tab.active());
  }

  private String shown(String text) {
    return page.text(text, MAX_TEXT);
  }

  private static <T> List<T> all(List<NewProblems> trouble, Function<NewProblems, List<T>> part) {
    return trouble.stream().map(part).flatMap(List::stream).distinct().toList();
  }

  /** The first entries within a count and a size, but never none. */
  private static <T> List<T> fitting(List<T> entries, int most, int chars) {
    int kept = 0;
    int left = chars;
    while (kept < Math.min(most, entries.size())) {
      left -= Json.tree(entries.get(kept)).toString().length();
      if (left < 0 && kept > 0) {
        break;
      }
      kept++;
    }
    return entries.subList(0, kept);
  }
}
