package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.ActionWords;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A control to try once, in one way. */
final class Task {
  /** A field with this much text holds a document, and not a value. */
  private static final int DOCUMENT = 80;

  /**
   * Where a control was seen.
   *
   * @param screen the screen that pays for the action
   * @param routes how to get to the control
   */
  record Home(Screen screen, ScreenRoutes routes) {}

  final String key;

  /** Shared by controls of one name on one page. A stored baseline knows them by it. */
  final String name;

  final Pair<PageControl> found;
  final Approach approach;
  final boolean risky;

  /** Shared by the links of one list, and by one control's copies in other rows and pages. */
  final String repeatKey;

  /** Shared by controls that look alike and have one handler, whatever they are called. */
  final String handlerKey;

  /** Shared by one control under each fragment of a URL, or in the navigation of every page. */
  final String duplicateKey;

  /** In the order they were found; never empty once the frontier holds the task. */
  final List<Home> homes = new ArrayList<>();

  /** See {@link Candidate}. */
  final int sample;

  final String form;

  final boolean searches;

  /** Shared by all searches, and by the controls of one page that offer the same piece of work. */
  final String workKey;

  /** Whether it is no longer to be chosen, which it also is not if it was left alone. */
  boolean done;

  boolean wasUsed;

  /** Whether it is a control that has been used, under new words. */
  boolean isRenamed;

  /** Whether it is a link to a record that the check itself has made. */
  boolean leadsToOwnRecord;

  int revisits;

  Task(String key, Candidate offer, String page) {
    this.key = key;
    found = offer.found();
    approach = offer.approach();
    sample = offer.sample();
    searches = offer.searches();
    form = offer.form();
    name = Candidates.name(page, found.lead(), approach);
    risky =
        approach != Approach.HOVER
            && approach != Approach.SCROLL
            && found.values().anyMatch(ControlWords::isRisky);
    Control control = offer.control();
    String look = approach + " " + control.kind() + " " + control.shape() + " ";
    String css = control.selectors().css();
    String document = found.lead().framing() ? "" : page.replaceFirst("#.*", "");
    // One form's "Save" is not another's, nor is one panel's.
    String place =
        isLink()
            ? ""
            : (found.lead().fields().isEmpty() ? "" : document) + Candidates.panelOf(control);
    String folder = control.href().replaceFirst("(?<=.)/[^/]*$", "");
    repeatKey =
        look
            + place
            + form
            + (isLink() ? folder : ControlMatcher.withoutNumbers(control.selectors().name()));
    handlerKey =
        approach
            + " "
            + control.kind()
            + " "
            + (isData() ? page + control.selectors().role() : ControlMatcher.outlineOf(control))
            + " "
            + folder
            + handler();
    duplicateKey = Candidates.key(document, found.lead(), approach) + css + form + handler();
    workKey =
        searches
            ? "search"
            : isLink()
                ? key
                : ActionWords.commandOf(control.selectors().name())
                    .map(word -> page + " " + word)
                    .orElse(key);
  }

  /** The page on which it was first seen. */
  String page() {
    return homes.get(0).screen().page;
  }

  /** Whether a control such as "New" has brought it up as an entry of a menu. */
  boolean isInMenuOfCreations() {
    return control().selectors().role().equals("menuitem")
        && homes.get(0).screen().routes.direct().last().lead() instanceof Step.Use opener
        && ActionWords.creates(opener.control().selectors().name());
  }

  /** The moves that lead into the part of its page where it was first seen, such as a panel. */
  Route branch() {
    Route route = homes.get(0).routes().direct();
    return route.without(Math.min(2, route.size()), route.size());
  }

  /** Whether it leads to another window, so that its address is opened in its place. */
  boolean opensByAddress() {
    return found.values().allMatch(PageControl::newTab);
  }

  /** A digest of what listens to it, or empty. */
  String handler() {
    return found.lead().handler();
  }

  /** Whether the page itself calls it a control. */
  boolean isRealButton() {
    return !control().selectors().role().matches("link|img|none|presentation|") && !isData();
  }

  /** Whether it would close what holds other controls, or take a document that they need. */
  boolean disrupts() {
    return (!isLink() && ControlWords.dismisses(control())) || typesOverADocument();
  }

  boolean typesOverADocument() {
    return control().kind() == Control.Kind.FIELD && found.lead().input().length() >= DOCUMENT;
  }

  /** Whether it is a part of a table or list. */
  boolean isData() {
    return control().selectors().role().matches("row|(grid)?cell|option|(list|tree)item");
  }

  Control control() {
    return found.lead().control();
  }

  boolean isLink() {
    return control().kind() == Control.Kind.LINK;
  }

  /** Whether only a pointing cursor or an empty link suggests that it does something. */
  boolean mayBeDecoration() {
    PageControl lead = found.lead();
    return control().kind() == Control.Kind.BUTTON
        && approach == Approach.USE
        && found.values().allMatch(each -> each.handler().isEmpty())
        && !isRealButton()
        && lead.cues().matches("(?s)#?( .*)?");
  }

  /** The home with the fewest moves to it, on this page if there is one. */
  Home nearestHome(String page) {
    return homes.stream()
        .min(
            Comparator.comparing((Home home) -> !home.screen().page.equals(page))
                .thenComparing(home -> home.routes().direct().size()))
        .orElseThrow();
  }
}
