package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.plan.Control;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A control as one reading of a page found it. Its text is not redacted.
 *
 * @param control how to know it again
 * @param selector finds exactly this element, for as long as the page stays as it is
 * @param revealer a selector of what the mouse must rest on for it to show, or empty
 * @param url where a link leads; otherwise empty
 * @param newTab whether a link opens another tab
 * @param acts whether a link's markup suggests that it does more than show a page
 * @param approaches how to try it; none for a field that is only filled in for a button's sake
 * @param covered whether a dialog is in its way
 * @param fixture whether it belongs to the app's design, and not to its data as a row's button does
 * @param framing whether it belongs to the navigation, header or footer
 * @param traits what else its place or markup says about it
 * @param madeUp the digits of a made-up value that it or its row shows; otherwise empty
 * @param handler a digest of the function that listens to it, or empty
 * @param sampled whether it is only one of the things in a container that listens
 * @param middle for a whole panel, which of its parts a press would meet; otherwise empty
 * @param cues more words on what it does: its form's action, and its icon's classes
 * @param fields the indexes, in the page, of the fields to fill in before it is used
 * @param input what it takes, if it is a field
 */
public record PageControl(
    Control control,
    String selector,
    String revealer,
    String url,
    boolean newTab,
    boolean acts,
    List<Approach> approaches,
    boolean covered,
    boolean disabled,
    boolean fixture,
    boolean framing,
    Set<Trait> traits,
    String madeUp,
    String handler,
    boolean sampled,
    String middle,
    String cues,
    List<Integer> fields,
    Input input) {
  /** A reading lists no more of a select's options. */
  private static final int MAX_OPTIONS = 1000;

  /**
   * Whether its loss would be a fault. Rows come and go with the data, and a cookie banner with the
   * deployment.
   */
  public boolean belongsToDesign() {
    return fixture && usable() && !ControlWords.belongsToConsent(control);
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** The link that this control turned out to be, when it opened a page in another window. */
  public PageControl asLinkTo(String address, String page) {
    return new PageControl(
        new Control(Control.Kind.LINK, control.selectors(), "", page, control.shape()),
        selector,
        revealer,
        address,
        true,
        false,
        List.of(Approach.USE),
        false,
        false,
        fixture,
        false,
        Set.of(Trait.PROMINENT),
        madeUp,
        "",
        false,
        "",
        "",
        List.of(),
        input);
  }

  public boolean usable() {
    return !approaches.isEmpty();
  }

  /**
   * What a field takes.
   *
   * @param type its input type, or {@code textarea} or {@code select}
   * @param hints its autocomplete and inputmode attributes
   * @param filled whether it has a value or is ticked
   * @param content a digest of its text
   * @param length of its text
   * @param options a select's labels; empty text stands for an option that cannot be chosen
   * @param sought for a search field, a word that the page shows; otherwise empty
   */
  public record Input(
      String type,
      String hints,
      boolean filled,
      String content,
      int length,
      boolean required,
      String min,
      String max,
      int minLength,
      int maxLength,
      String placeholder,
      String pattern,
      List<String> options,
      int selected,
      String sought) {}

  /**
   * The option with this label or, where it has been reworded, the one that would be chosen anew.
   */
  public Optional<String> optionFor(String label) {
    return (lacksOption(label)
            ? input.options().stream().skip(otherOption()).findFirst()
            : Optional.of(label))
        .filter(text -> !text.isEmpty());
  }

  /** Whether it is a select whose options are all known. */
  public boolean listsAllOptions() {
    return control.kind() == Control.Kind.SELECT && input.options().size() < MAX_OPTIONS;
  }

  /** Whether it is a select, all of whose options are known, and none has this label. */
  public boolean lacksOption(String label) {
    return listsAllOptions() && !input.options().contains(label);
  }

  /** The first harmless option that is not chosen yet, or else the chosen one. */
  public int otherOption() {
    List<String> options = input.options();
    return IntStream.range(0, options.size())
        .filter(
            i ->
                i != input.selected()
                    && !options.get(i).isEmpty()
                    && !ControlWords.isRisky(options.get(i)))
        .findFirst()
        .orElse(Math.max(0, input.selected()));
  }
}
