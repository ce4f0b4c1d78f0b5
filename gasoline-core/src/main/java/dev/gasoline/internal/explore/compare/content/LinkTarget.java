package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.groupingBy;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A link with the same words that leads elsewhere. */
public final class LinkTarget implements DifferenceKind {
  /** Any parameter with a number may name a record, but those for paging and sorting. */
  private static final Pattern ID_PARAMETER =
      Pattern.compile("[?&](?!(?:p|o|page|offset|limit|sort|order)=)[\\w.-]+=\\d+");

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    // A link of the design does not depend on the data. One that is only a count does.
    Stream<Alignment.Match> links =
        step.hasEqualData()
            ? step.comparableItems()
            : step.alignment().matches().stream()
                .filter(
                    match ->
                        step.hadSameInput()
                            && match.baseline().item.framing()
                            && Masks.hasLetters(match.baseline().text)
                            && isToAPageOfTheDesign(step, match));
    return links
        .filter(match -> match.hasSameText() && match.baseline().row.equals(match.preview().row))
        .filter(match -> match.baseline().item.isLink() && match.preview().item.isLink())
        .filter(match -> !leadsAsBefore(step, match))
        .collect(
            groupingBy(
                match -> keyOf(step, match.baseline()), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(group -> wrong(step, group.getKey(), group.getValue()));
  }

  /** Both sides link to both pages, so neither is a record of one side's. */
  private static boolean isToAPageOfTheDesign(StepComparison step, Alignment.Match match) {
    String theirs = match.baseline().item.target();
    String ours = match.preview().item.target();
    return step.masks.isOwn(theirs)
        && step.masks.isOwn(ours)
        && !step.masks.pageOf(theirs).equals(step.masks.pageOf(ours))
        && step.data.linksTo(Side.BASELINE, step.masks.addressOf(ours));
  }

  private static String keyOf(StepComparison step, MaskedItem link) {
    return "link " + step.scopeOf(link.item) + " " + (link.row.isEmpty() ? link.skeleton : "");
  }

  /**
   * Whether it leads to the same address, with at most more parameters, or as one of several links
   * with its words did.
   */
  private static boolean leadsAsBefore(StepComparison step, Alignment.Match match) {
    String ours = step.masks.addressOf(match.preview().item.target());
    Predicate<MaskedItem> leadsThere =
        link ->
            link.item.isLink()
                && partsOf(ours).containsAll(partsOf(step.masks.addressOf(link.item.target())));
    return leadsThere.test(match.baseline())
        || step.alignment().baseline.items.stream()
            .anyMatch(
                other ->
                    other.row.equals(match.baseline().row)
                        && other.text.equals(match.baseline().text)
                        && other.item.place().equals(match.baseline().item.place())
                        && leadsThere.test(other));
  }

  /** The path, and each parameter that has a value. */
  private static List<String> partsOf(String address) {
    return Stream.of(address.replaceFirst("#(?![/!]).*", "").split("[?&]", -1))
        .filter(part -> !part.isEmpty() && !part.endsWith("="))
        .map(part -> part.replaceFirst("(?<=.)/$", ""))
        .toList();
  }

  /** A page that has got a new path, or records that have other ids, are no fault. */
  private static boolean isFault(StepComparison step, Alignment.Match match) {
    Masks masks = step.masks;
    String theirs = match.baseline().item.target();
    String ours = match.preview().item.target();
    if (!masks.isOwn(theirs) || !masks.isOwn(ours)) {
      // Each deployment may have hosts and folders of its own on another site, as to sign in at.
      UnaryOperator<String> path =
          url -> masks.apply(Urls.path(url).replaceFirst("/?([?#].*)?$", ""));
      return (!Urls.sameSite(theirs, ours) && !path.apply(theirs).equals(path.apply(ours)))
          || step.data.linksTo(Side.BASELINE, masks.addressOf(ours));
    } else if (masks.pageOf(theirs).equals(masks.pageOf(ours))) {
      UnaryOperator<String> withoutIds =
          url ->
              Masks.skeletonOf(masks.pathOf(url))
                  + ID_PARAMETER
                      .matcher(masks.addressOf(url).replaceFirst("^[^?]*", ""))
                      .replaceAll("");
      return !withoutIds.apply(theirs).equals(withoutIds.apply(ours))
          || step.data.linksTo(Side.PREVIEW, masks.addressOf(theirs))
          || step.data.linksTo(Side.BASELINE, masks.addressOf(ours));
    }
    return step.data.linksTo(Side.BASELINE, masks.pageOf(ours))
        || step.data.linksTo(Side.PREVIEW, masks.pageOf(theirs));
  }

  private static StepDifference wrong(
      StepComparison step, String key, List<Alignment.Match> matches) {
    Phrases phrases = step.phrases;
    Function<MaskedItem, String> path =
        link ->
            phrases.plain(
                step.masks.isOwn(link.item.target())
                    ? Urls.path(link.item.target())
                    : link.item.target());
    Optional<Alignment.Match> fault =
        matches.stream().filter(match -> isFault(step, match)).findFirst();
    Alignment.Match first = fault.orElse(matches.get(0));
    String text = first.baseline().item.text();
    return new StepDifference(
            fault.isPresent() ? Rule.LINK_TARGET : Rule.CHANGED_CONTENT,
            fault.isPresent() ? Severity.WARNING : Severity.NOTE,
            key,
            "The link %s leads to %s, on the baseline to %s"
                .formatted(
                    phrases.quote(text), path.apply(first.preview()), path.apply(first.baseline())),
            Phrases.lines(
                matches.stream()
                    .map(
                        match ->
                            phrases.plain(match.baseline().item.text())
                                + ": "
                                + path.apply(match.baseline())
                                + " → "
                                + path.apply(match.preview()))))
        .tracing(
            Set.of(
                "link "
                    + step.masks.pageOf(first.baseline().item.target())
                    + step.masks.pageOf(first.preview().item.target())))
        .claiming(
            new Claim.LinksTo(
                text,
                step.masks.isOwn(first.baseline().item.target())
                    ? Urls.path(first.baseline().item.target())
                    : first.baseline().item.target()))
        .marking(matches);
  }
}
