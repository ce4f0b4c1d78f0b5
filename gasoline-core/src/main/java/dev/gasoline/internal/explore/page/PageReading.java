package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a page shows and offers at one moment.
 *
 * @param url the page's address
 * @param name its name on every side, such as {@code /product/{id}}
 * @param isPage false for an image, JSON or the like, and for the browser's own pages
 * @param document changes when the page is loaded again
 * @param limits what a limit kept from being read
 */
public record PageReading(
    String url,
    String name,
    boolean isPage,
    long document,
    PageContent content,
    List<PageControl> controls,
    List<String> limits) {
  /** Stands for a page that was not read, or could not be. */
  public static final PageReading NONE =
      new PageReading("", "", false, 0, PageContent.NONE, List.of(), List.of());

  public boolean wasRead() {
    return !url.isEmpty();
  }

  public Optional<PageControl> find(Control wanted) {
    return ControlMatcher.best(
        wanted, controls.stream().filter(found -> !found.covered()).toList());
  }

  public List<PageControl> offering(Set<Control.Kind> kinds) {
    return controls.stream()
        .filter(found -> !found.covered() && kinds.contains(found.control().kind()))
        .toList();
  }

  /** Whether any control can be used. The page itself always takes scrolling and keys. */
  public boolean offersAnything() {
    return controls.stream().anyMatch(found -> found.usable() && !found.control().isPage());
  }

  /** Whether it has controls, and something lies over all of them. */
  public boolean isAllCovered() {
    return !offersAnything() && controls.stream().anyMatch(PageControl::covered);
  }

  public boolean covers(Control wanted) {
    return ControlMatcher.best(wanted, controls).filter(PageControl::covered).isPresent();
  }

  /**
   * The step that tries a control in this way, with values for its fields.
   *
   * @param entered what earlier steps have put into fields. These fields are filled in again, so
   *     that the step does not depend on those steps
   */
  public Step stepFor(PageControl found, Approach approach, Map<Control, String> entered) {
    if (found.newTab()) {
      return new Step.Open(Urls.path(found.url()));
    }
    List<Step.Entry> entries = new ArrayList<>();
    Set<String> tickedGroups = new HashSet<>();
    for (PageControl field : approach.fillsIn() ? fieldsOf(found) : List.<PageControl>of()) {
      Control control = field.control();
      Optional<String> unfit =
          control.kind() != Control.Kind.FIELD
              ? Optional.empty()
              : FormValues.unfit(field, approach);
      boolean needed =
          control.kind() == Control.Kind.TOGGLE
              ? field.input().required()
                  && !field.input().filled()
                  && tickedGroups.add(control.field())
              : !field.input().filled() || field.equals(found);
      if (unfit.isPresent() || (needed && approach != Approach.EMPTY)) {
        entries.add(new Step.Entry(control, unfit.orElseGet(() -> FormValues.of(field))));
      } else if (approach != Approach.EMPTY
          && control.kind() != Control.Kind.TOGGLE
          && entered.containsKey(control)) {
        // A list keeps its choice. Earlier text may have been wrong on purpose.
        entries.add(
            new Step.Entry(
                control,
                control.kind() == Control.Kind.SELECT
                    ? entered.get(control)
                    : FormValues.of(field)));
      }
    }
    return new Step.Use(entries, found.control(), approach.gesture);
  }

  /** The ways of trying a control that make sense here. */
  public Stream<Approach> approachesTo(PageControl found) {
    return found.approaches().stream()
        .filter(
            approach ->
                approach != Approach.INVALID
                    || fieldsOf(found).stream()
                        .anyMatch(field -> FormValues.unfit(field, approach).isPresent()));
  }

  /** The first harmless button that goes with a field, or else the field if it takes Enter. */
  public Optional<PageControl> senderOf(Control field) {
    return controls.stream()
        .filter(found -> found.approaches().contains(Approach.EMPTY))
        .filter(found -> !ControlWords.isRisky(found) && !ControlWords.dismisses(found.control()))
        .filter(found -> fieldsOf(found).stream().anyMatch(own -> own.control().equals(field)))
        .min(Comparator.comparing(found -> found.control().kind() == Control.Kind.FIELD));
  }

  /** Whether a control sends text fields that are all for searching. */
  public boolean searchesWith(PageControl found) {
    List<PageControl> fields =
        fieldsOf(found).stream()
            .filter(field -> field.control().kind() == Control.Kind.FIELD)
            .toList();
    return !fields.isEmpty()
        && fields.stream().noneMatch(field -> field.input().sought().isEmpty());
  }

  /**
   * Names the fields that a button sends, which tells one step of a form from the next. It is empty
   * for a row's button, which stands for those of all rows.
   */
  public String formOf(PageControl found) {
    return found.control().kind() == Control.Kind.BUTTON && found.fixture()
        ? fieldsOf(found).stream()
            .map(PageControl::control)
            .map(
                field ->
                    field.identity()
                        + " "
                        + ControlMatcher.withoutNumbers(field.selectors().name()))
            .collect(Collectors.joining(" "))
        : "";
  }

  private List<PageControl> fieldsOf(PageControl found) {
    return found.fields().stream().map(controls::get).toList();
  }

  /** Whether the page is a sign-in form and little else. */
  public boolean isLoginWall(boolean redirected) {
    List<PageControl> fields =
        controls.stream()
            .filter(found -> found.control().kind() == Control.Kind.FIELD && !found.covered())
            .toList();
    List<PageControl> passwords =
        fields.stream().filter(found -> found.input().type().equals("password")).toList();
    if (passwords.size() != 1
        || fields.size() > 2
        || passwords.get(0).input().hints().contains("new-password")) {
      return false;
    }
    Predicate<PageControl> leadsIntoApp =
        found ->
            found.usable()
                && found.fields().isEmpty()
                && found.approaches().contains(Approach.USE)
                && found.control().kind() != Control.Kind.TOGGLE
                && (found.url().isEmpty()
                    || (Urls.origin(found.url()).equals(Urls.origin(url))
                        && !found.url().equals(url)))
                && !ControlWords.belongsToSignIn(found.control());
    return redirected || controls.stream().noneMatch(leadsIntoApp);
  }
}
