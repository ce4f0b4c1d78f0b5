package dev.gasoline.preview;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a page offers at one moment.
 *
 * @param url the page's address
 * @param isPage false for an image, JSON or the like, and for the browser's own pages
 * @param document changes when the page is loaded again
 * @param look what it shows
 * @param limits what a limit kept from being read
 */
record Survey(
    String url,
    boolean isPage,
    long document,
    Look look,
    List<Found> controls,
    List<String> limits) {
  Optional<Found> find(Control wanted) {
    return Likeness.best(wanted, controls.stream().filter(found -> !found.covered()).toList());
  }

  List<Found> offering(Set<Control.Kind> kinds) {
    return controls.stream()
        .filter(found -> !found.covered() && kinds.contains(found.control().kind()))
        .toList();
  }

  /** Whether any control can be used. The page itself always takes scrolling and keys. */
  boolean offersAnything() {
    return controls.stream().anyMatch(found -> found.usable() && !found.control().isPage());
  }

  /** Whether it has controls, and something lies over all of them. */
  boolean isAllCovered() {
    return !offersAnything() && controls.stream().anyMatch(Found::covered);
  }

  boolean covers(Control wanted) {
    return Likeness.best(wanted, controls).filter(Found::covered).isPresent();
  }

  /** The step that tries a control in this way, with values for its fields. */
  Step stepFor(Found found, Approach approach) {
    if (found.newTab()) {
      return new Step.Open(Urls.path(found.url()));
    }
    List<Step.Entry> entries = new ArrayList<>();
    Set<String> tickedGroups = new HashSet<>();
    for (Found field : approach.fillsIn() ? fieldsOf(found) : List.<Found>of()) {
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
      }
    }
    return new Step.Use(entries, found.control(), approach.gesture);
  }

  /** The ways of trying a control that make sense here. */
  Stream<Approach> approachesTo(Found found) {
    return found.approaches().stream()
        .filter(
            approach ->
                approach != Approach.INVALID
                    || fieldsOf(found).stream()
                        .anyMatch(field -> FormValues.unfit(field, approach).isPresent()));
  }

  /** The first harmless button that goes with a field, or else the field if it takes Enter. */
  Optional<Found> senderOf(Control field) {
    return controls.stream()
        .filter(found -> found.approaches().contains(Approach.EMPTY))
        .filter(found -> !Cues.isRisky(found) && !Cues.dismisses(found.control()))
        .filter(found -> fieldsOf(found).stream().anyMatch(own -> own.control().equals(field)))
        .min(Comparator.comparing(found -> found.control().kind() == Control.Kind.FIELD));
  }

  private List<Found> fieldsOf(Found found) {
    return found.fields().stream().map(controls::get).toList();
  }

  /** Whether the page is a sign-in form and little else. */
  boolean isLoginWall(boolean redirected) {
    List<Found> fields =
        controls.stream()
            .filter(found -> found.control().kind() == Control.Kind.FIELD && !found.covered())
            .toList();
    List<Found> passwords =
        fields.stream().filter(found -> found.input().type().equals("password")).toList();
    if (passwords.size() != 1
        || fields.size() > 2
        || passwords.get(0).input().hints().contains("new-password")) {
      return false;
    }
    Predicate<Found> leadsIntoApp =
        found ->
            found.usable()
                && found.fields().isEmpty()
                && found.approaches().contains(Approach.USE)
                && found.control().kind() != Control.Kind.TOGGLE
                && (found.url().isEmpty()
                    || (Urls.origin(found.url()).equals(Urls.origin(url))
                        && !found.url().equals(url)))
                && !Cues.belongsToSignIn(found.control());
    return redirected || controls.stream().noneMatch(leadsIntoApp);
  }
}
