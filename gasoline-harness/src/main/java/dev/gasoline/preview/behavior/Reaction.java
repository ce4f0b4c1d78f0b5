package dev.gasoline.preview.behavior;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Endpoints;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Plan;
import dev.gasoline.plan.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one step did on one side.
 *
 * @param from where it was made; null for a step that opens a page
 * @param to where it led
 * @param events what was captured meanwhile
 * @param opened whether it opened a dialog, window, download or file chooser
 */
public record Reaction(
    Step step, @Nullable State from, State to, Snapshot events, boolean opened, Sites sites) {
  private static final double SHARED_BY_ONE_PAGE = 0.75;

  /**
   * A page at one moment.
   *
   * @param page its name on every side
   * @param document changes when it is loaded again
   */
  public record State(String page, long document, Look look) {}

  /** What a stored baseline keeps of it. */
  public List<Plan.Seen> seen() {
    List<Plan.Seen> seen = new ArrayList<>();
    if (step instanceof Step.Use use && use.gesture() == Gesture.USE && isPlainToSee()) {
      seen.add(Plan.Seen.EFFECT);
    }
    if (after().content() >= BlankPages.LEAST_CONTENT) {
      seen.add(Plan.Seen.CONTENT);
    }
    if (BrokenText.in(after()).findAny().isEmpty()) {
      seen.add(Plan.Seen.SOUND_TEXT);
    }
    return seen;
  }

  /** Whether it sent something that the server may have kept. */
  public boolean wrote() {
    return writes().anyMatch(hop -> hop.status() > 0 && hop.status() < 400);
  }

  /** Whether it left the page in another state, seen or not. */
  public boolean changedPage() {
    return !before().markup().equals(after().markup())
        || !before().pieces().equals(after().pieces());
  }

  /** Whether it did more than take something away, as any click beside an open menu does. */
  public boolean showedSomething() {
    return opened || !added().isEmpty() || requests().findAny().isPresent();
  }

  /** Whether the sides got replies of such different sizes that what they show is not compared. */
  public boolean hadOtherDataThan(Reaction other) {
    return Data.differs(this, other);
  }

  /** Whether it typed a value that no page can have had before. */
  boolean typedFresh() {
    return step instanceof Step.Use use
        && use.entries().stream().anyMatch(entry -> entry.value().contains(Step.FRESH));
  }

  Look before() {
    return from == null ? Look.NONE : from.look();
  }

  Look after() {
    return to.look();
  }

  /** Whether both began on one page, which may have got a new path. */
  boolean beganLike(Reaction other) {
    if (from == null || other.from == null || from.page().equals(other.from.page())) {
      return true;
    }
    List<Look.Piece> content =
        before().pieces().stream().filter(piece -> !piece.framing()).toList();
    int shared = content.size() - without(content, other.before().pieces()).size();
    return shared >= SHARED_BY_ONE_PAGE * Math.max(content.size(), other.before().content());
  }

  /** Whether both steps began on the very same page, word for word. */
  boolean beganJustAs(Reaction other) {
    return before().pieces().equals(other.before().pieces());
  }

  boolean moved() {
    return from != null && !from.page().equals(to.page());
  }

  /** Whether it brought a new document, or the same one again. */
  boolean loaded() {
    return from == null || from.document() != to.document();
  }

  /** Whether it did more than fill in its own fields, and a person or the server would notice. */
  public boolean isPlainToSee() {
    boolean inputIsOurs =
        step instanceof Step.Use use
            && (!use.entries().isEmpty() || use.control().kind() == Control.Kind.TOGGLE);
    Function<Look, List<Look.Piece>> shown =
        look -> look.pieces().stream().filter(piece -> !(inputIsOurs && piece.isInput())).toList();
    return moved() || opened || wrote() || !shown.apply(before()).equals(shown.apply(after()));
  }

  /** The pieces that there are more of now, as often as there are more. */
  List<Look.Piece> added() {
    return without(after().pieces(), moved() && loaded() ? List.of() : before().pieces());
  }

  List<Look.Piece> removed() {
    return without(before().pieces(), after().pieces());
  }

  static <T> List<T> without(List<T> all, List<T> some) {
    Map<T, Integer> left = new HashMap<>();
    some.forEach(item -> left.merge(item, 1, Integer::sum));
    List<T> rest = new ArrayList<>();
    for (T item : all) {
      if (left.merge(item, -1, Integer::sum) < 0) {
        rest.add(item);
      }
    }
    return rest;
  }

  /** Its calls to the app's own API, and the documents that it loaded. */
  Stream<Snapshot.Sighting> calls() {
    return events.sightings().stream()
        .filter(
            seen ->
                seen.event() instanceof RequestEvent hop
                    && (hop.request().type().isApi()
                        || hop.request().type() == Request.Type.DOCUMENT)
                    && !sites.isThirdParty(hop.request().url()));
  }

  Stream<RequestEvent> requests() {
    return calls().map(seen -> (RequestEvent) seen.event());
  }

  Stream<RequestEvent> writes() {
    return requests().filter(RequestEvent::mayWrite);
  }

  String endpoint(RequestEvent hop) {
    return Endpoints.key(hop, sites);
  }

  /** The step as the subject of a sentence. */
  String subject() {
    if (!(step instanceof Step.Use use)) {
      return to.page();
    }
    String label = use.control().label();
    return switch (use.gesture()) {
      case USE, MISUSE ->
          switch (use.control().kind()) {
            case FIELD -> "Enter in " + label;
            case SELECT -> "A choice in " + label;
            case LINK, BUTTON, TOGGLE -> "A click on " + label;
          };
      case TYPE -> "Typing in " + label;
      case ESCAPE -> "Escape in " + label;
      case DOUBLE_CLICK -> "A double click on " + label;
      case HOVER -> "Hovering over " + label;
      case SCROLL -> "Scrolling " + label;
    };
  }

  /** The same for the same step in another run. */
  String key() {
    if (!(step instanceof Step.Use use) || from == null) {
      return to.page();
    }
    return from.page() + " " + use.gesture() + " " + use.control().identity();
  }
}
