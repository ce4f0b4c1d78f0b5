package dev.gasoline.internal.explore.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Trait;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The controls of the present page, paired between the sides.
 *
 * @param page the page's name on every side; empty if there is no page
 * @param byKey a few links stand for all with their URL template, and one row's button for every
 *     row's
 */
record Candidates(String page, Map<String, Candidate> byKey) {
  static final Candidates NONE = new Candidates("", Map.of());

  private static final int MAX_SAMPLES = 5;
  private static final Pattern NEAREST_ID = Pattern.compile("^#\\S+");
  private static final Pattern INDEXES = Pattern.compile(":nth-of-type\\(\\d+\\)");

  static Candidates in(Pair<PageReading> pages, CheckSetup setup, OwnRecords ownRecords) {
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
    List<Pair<PageControl>> paired =
        ControlMatcher.pairUp(
            usable.on(Side.BASELINE).orElse(List.of()), usable.on(Side.PREVIEW).orElse(List.of()));
    Map<String, List<Candidate>> alike = new LinkedHashMap<>();
    for (Pair<PageControl> found : paired) {
      boolean searches = pages.get(found.leadSide()).searchesWith(found.lead());
      String form = pages.get(found.leadSide()).formOf(found.lead());
      // A listener that one side has lost is still tried on both.
      found.sides().stream()
          .flatMap(side -> pages.get(side).approachesTo(found.get(side)))
          .distinct()
          .forEach(
              approach ->
                  alike
                      .computeIfAbsent(
                          key(page, found.lead(), approach) + form, first -> new ArrayList<>())
                      .add(new Candidate(found, approach, 0, searches, form)));
    }
    // The best is the same on both sides, may be used, and was there before us.
    Comparator<Candidate> bestFirst =
        Comparator.comparingInt((Candidate offer) -> -offer.found().sides().size())
            .thenComparing(offer -> !offer.leadsToOnePage())
            .thenComparing(offer -> setup.refusal(offer.found()).isPresent())
            .thenComparing(offer -> ownRecords.creationOf(offer.found().lead()).isPresent());
    Map<String, Candidate> byKey = new LinkedHashMap<>();
    alike.forEach(
        (key, offers) -> {
          offers.sort(bestFirst);
          byKey.put(key, offers.get(0));
          furtherSamples(offers, bestFirst)
              .forEach(offer -> byKey.put(keyOfSample(key, offer.sample()), offer));
        });
    return new Candidates(page, byKey);
  }

  /** Links to other records, from the far end of the list, which is least like its start. */
  private static Stream<Candidate> furtherSamples(
      List<Candidate> offers, Comparator<Candidate> bestFirst) {
    Candidate first = offers.get(0);
    if (first.approach() != Approach.USE || !Links.namesARecord(Urls.path(first.url()))) {
      return Stream.empty();
    }
    Set<String> urls = new HashSet<>(Set.of(first.url()));
    List<Candidate> others =
        offers.stream()
            .filter(offer -> bestFirst.compare(offer, first) == 0 && urls.add(offer.url()))
            .toList();
    return IntStream.range(1, Math.min(MAX_SAMPLES, others.size() + 1))
        .mapToObj(number -> others.get(others.size() - number).asSample(number));
  }

  static String keyOfSample(String key, int number) {
    return key + " " + number;
  }

  Candidate get(String key) {
    return requireNonNull(byKey.get(key));
  }

  /** The keys that tell this screen from others. */
  Set<String> mainKeys() {
    return byKey.keySet().stream()
        .filter(key -> !get(key).approach().isMinor() && get(key).sample() == 0)
        .collect(toSet());
  }

  /** The kinds of control that the page has of its own, apart from its navigation. */
  Set<String> outlines() {
    return byKey.values().stream()
        .filter(offer -> !offer.found().lead().framing() && !offer.control().isPage())
        .map(
            offer ->
                offer.control().kind() == Control.Kind.LINK
                    ? ControlMatcher.outlineOf(offer.control())
                    : offer.control().identity())
        .collect(toSet());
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
        found.fields().isEmpty() || found.is(Trait.MAY_SEND_FORM)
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
