package dev.gasoline.explore.search;

import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Sites;
import dev.gasoline.explore.page.Approach;
import dev.gasoline.explore.page.ControlMatcher;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.PageReading;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.internal.Text;
import dev.gasoline.plan.Control;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The controls of the present page, paired between the sides.
 *
 * @param page the page's name on every side; empty if there is no page
 * @param byKey one link stands for all with its URL template, and one row's button for every row's
 */
record Candidates(String page, Map<String, Candidate> byKey) {
  static final Candidates NONE = new Candidates("", Map.of());

  private static final Pattern NEAREST_ID = Pattern.compile("^#\\S+");
  private static final Pattern INDEXES = Pattern.compile(":nth-of-type\\(\\d+\\)");

  static Candidates in(Pair<PageReading> pages, Setup setup) {
    if (pages.sides().isEmpty()) {
      return NONE;
    }
    Sites sites = setup.sites();
    Pair<List<PageControl>> usable =
        pages.map(
            (side, page) ->
                page.controls().stream()
                    .filter(
                        found ->
                            found.usable()
                                && (found.url().isEmpty()
                                    || sites.staysOnSide(setup.starts().get(side), found.url())))
                    .toList());
    String page = sites.page(pages.lead().url());
    Map<String, Candidate> byKey = new LinkedHashMap<>();
    for (Pair<PageControl> found :
        ControlMatcher.pairUp(
            usable.on(Side.BASELINE).orElse(List.of()),
            usable.on(Side.PREVIEW).orElse(List.of()))) {
      // A listener that one side has lost is still tried on both.
      found.sides().stream()
          .flatMap(side -> pages.get(side).approachesTo(found.get(side)))
          .distinct()
          .forEach(
              approach ->
                  byKey.merge(
                      key(page, found.lead(), approach),
                      new Candidate(found, approach),
                      (first, later) -> isBetterSample(later, first, setup) ? later : first));
    }
    return new Candidates(page, byKey);
  }

  /** One that both sides have comes first, and then one that may be used. */
  private static boolean isBetterSample(Candidate later, Candidate first, Setup setup) {
    int more = later.found().sides().size() - first.found().sides().size();
    return more > 0
        || (more == 0
            && setup.refusal(first.found()).isPresent()
            && setup.refusal(later.found()).isEmpty());
  }

  /** The task's control, if every side that it is meant for offers it here. */
  Optional<Pair<PageControl>> of(Task task) {
    return Optional.ofNullable(byKey.get(task.key))
        .map(Candidate::found)
        .filter(found -> found.sides().containsAll(task.found.sides()));
  }

  /** A hash, since it is stored with a baseline and made of text that is not redacted. */
  static String name(String page, PageControl found, Approach approach) {
    return Text.hash(approach + " " + identity(page, found));
  }

  /** Two toolbars may each have a "Search". Classes tell them apart, but only within one build. */
  static String key(String page, PageControl found, Approach approach) {
    Control control = found.control();
    boolean mayHaveNamesakes =
        found.fixture()
            && control.kind() == Control.Kind.BUTTON
            && control.selectors().id().isEmpty();
    return name(page, found, approach)
        + (mayHaveNamesakes ? ControlMatcher.outlineOf(control).replaceFirst(">[^>]*$", "") : "");
  }

  private static String identity(String page, PageControl found) {
    Control control = found.control();
    if (control.kind() == Control.Kind.LINK) {
      // A word, as in ?page=cart, may choose the page; any other value is taken for an id.
      String parameters =
          found
              .url()
              .replaceFirst("#.*", "")
              .replaceFirst("^[^?]*", "")
              .replaceAll("=(?![A-Za-z_/.-]{1,30}(&|$))[^&]*", "");
      // A hash route's own parameters often name a place in its page.
      return control.href() + parameters + (found.url().matches(".*#[/!].*\\?.*") ? "#?" : "");
    }
    Selectors selectors = control.selectors();
    if (!selectors.testId().isEmpty() || !selectors.id().isEmpty()) {
      // Tabs are often numbered as rows are, but each has a name and a panel of its own.
      boolean numbered = found.fixture() && control.identity().contains("#");
      return page
          + " "
          + control.identity()
          + (numbered ? " " + ControlMatcher.withoutNumbers(selectors.name()) : "");
    }
    // "Save" in one panel is not "Save" in another, nor is one form's button another form's.
    String place =
        found.fields().isEmpty()
            ? panelOf(control)
            : ControlMatcher.withoutNumbers(INDEXES.matcher(selectors.css()).replaceAll(""));
    return page + " " + control.identity() + " " + place;
  }

  /** The nearest id, without the numbers that tell rows apart. */
  static String panelOf(Control control) {
    Matcher panel = NEAREST_ID.matcher(control.selectors().css());
    return panel.find() ? ControlMatcher.withoutNumbers(panel.group()) : "";
  }
}
