package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.ActionWords;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Trait;
import dev.gasoline.internal.plan.Control;

/** What a control seems to be for, and what that is worth to someone who checks an app. */
enum Purpose {
  /** Answers a cookie banner, which may be in the way of all else. */
  CONSENT(200),
  /** Shows more of the navigation. */
  MENU(80),
  /** Leads to where something is made. */
  CREATION(76),
  /** Opens one item of a list. */
  ITEM(70),
  /** A link that stands out, or leads to where something is changed. */
  CALL_TO_ACTION(67),
  NAVIGATION(66),
  LINK(58),
  /** Sends a form. What it saves changes other pages, so those are seen first. */
  FORM(52),
  SEARCH(46),
  /** A button whose words say that it does a piece of work. */
  COMMAND(44),
  BUTTON(36),
  /** Shows a known page in another way, as a filter does. */
  VIEW(36),
  /** A link in the footer, or one with no word to it, such as a count. */
  SIDE_LINK(32),
  TOGGLE(24),
  /** A part of the page that holds other controls, and listens for their sake. */
  PANEL(24),
  /** Tries a control again or in a lesser way, or follows a link to a page that has been seen. */
  MINOR(22);

  final int worth;

  Purpose(int worth) {
    this.worth = worth;
  }

  /** {@code isKnown} says of a link whether its page has been seen. */
  static Purpose of(Task task, boolean isKnown) {
    PageControl found = task.found.lead();
    String name = task.control().selectors().name();
    boolean isCommand = ActionWords.commandOf(name).isPresent();
    if (task.approach.isMinor() || task.isRenamed || task.typesOverADocument()) {
      return MINOR;
    } else if (task.isLink()) {
      return isKnown ? ofKnownLink(task) : ofLink(task, isCommand);
    } else if (ControlWords.consents(task.control())) {
      return CONSENT;
    } else if (sendsFields(task, isCommand)) {
      return task.searches ? SEARCH : FORM;
    } else if (found.is(Trait.OPENS_MENU) && found.framing() && !found.is(Trait.IN_FOOTER)) {
      return MENU;
    } else if (task.control().kind() == Control.Kind.TOGGLE
        || found.is(Trait.SWITCHES)
        || found.is(Trait.IN_FOOTER)
        || ActionWords.toggles(name)) {
      return TOGGLE;
    } else if (found.is(Trait.IN_POPUP) && task.isInMenuOfCreations()) {
      return CREATION;
    } else if (!found.middle().isEmpty() && !task.isRealButton() && !task.isData()) {
      return PANEL;
    } else if (task.isData() && !found.is(Trait.IN_POPUP)) {
      return ITEM;
    }
    // A button beside fields may well send them.
    boolean maySend = found.approaches().contains(Approach.EMPTY) && !task.searches;
    return isCommand || maySend || task.control().selectors().role().equals("tab")
        ? COMMAND
        : BUTTON;
  }

  private static boolean sendsFields(Task task, boolean isCommand) {
    PageControl found = task.found.lead();
    return !found.fields().isEmpty()
        && (task.control().kind() == Control.Kind.FIELD
            || found.is(Trait.SUBMITS)
            || (isCommand
                && !task.searches
                && (found.disabled() || found.approaches().contains(Approach.EMPTY))));
  }

  private static Purpose ofLink(Task task, boolean isCommand) {
    PageControl found = task.found.lead();
    boolean isWordless = ActionWords.wordsOf(task.control().selectors().name()).isEmpty();
    if (found.is(Trait.IN_FOOTER)
        || Links.leadsToAFile(found.url())
        || (isWordless && !found.framing() && !found.is(Trait.LEADS_ROW))) {
      return SIDE_LINK;
    } else if (ActionWords.creates(task.control().selectors().name())) {
      return CREATION;
    } else if (isCommand || (found.is(Trait.PROMINENT) && !found.framing())) {
      return CALL_TO_ACTION;
    } else if (found.framing()) {
      return NAVIGATION;
    }
    return found.is(Trait.LEADS_ROW) ? ITEM : LINK;
  }

  private static Purpose ofKnownLink(Task task) {
    if (task.revisits > 0) {
      return LINK;
    }
    return task.sample > 0 || task.found.lead().url().contains("?") ? VIEW : MINOR;
  }
}
