package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Words and pictures that were changed, added or removed. Each key holds both texts, so that a
 * second look tells noise.
 */
public final class ChangedContent implements DifferenceKind {
  private static final int MOST = 100;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    if (!step.hadSameInput() || step.tookAnotherWay()) {
      return Stream.empty();
    }
    Alignment alignment = step.alignment();
    Phrases phrases = step.phrases;
    Set<MaskedItem> data = step.hasEqualData() ? Set.of() : mayBeData(alignment);
    Predicate<MaskedItem> counts =
        each ->
            !each.item.echoes()
                && !data.contains(each)
                && (each.item.isWords()
                    ? Masks.hasLetters(each.text) || Masks.hasDigits(each.text)
                    : each.text.contains("."));
    Function<MaskedItem, String> name =
        each ->
            each.item.isWords()
                ? phrases.quote(each.item.text())
                : "The picture " + phrases.plain(each.item.name());
    TextClaims claims = new TextClaims(step);
    Stream<StepDifference> changed =
        alignment.matches().stream()
            .filter(
                match ->
                    counts.test(match.baseline())
                        && counts.test(match.preview())
                        && differs(step, match))
            .map(
                match ->
                    note(
                            match.baseline().text + " → " + match.preview().text,
                            name.apply(match.baseline())
                                + " is now "
                                + phrases.quote(
                                    match.preview().item.isWords()
                                        ? match.preview().item.text()
                                        : match.preview().item.name()))
                        .claiming(claims.count(List.of(match.baseline()), List.of(match.preview())))
                        .marking(List.of(match)));
    Stream<StepDifference> added =
        alignment.onlyOnPreview().stream()
            .filter(counts)
            .map(
                each ->
                    note("→ " + each.text, name.apply(each) + " is new")
                        .claiming(claims.count(List.of(), List.of(each)))
                        .marking(List.of(), List.of(each.span())));
    Stream<StepDifference> removed =
        alignment.onlyOnBaseline().stream()
            .filter(counts)
            .map(
                each ->
                    note(each.text + " →", name.apply(each) + " is gone")
                        .claiming(claims.count(List.of(each), List.of()))
                        .marking(List.of(each.span()), List.of()));
    return Stream.of(changed, added, removed).flatMap(notes -> notes.limit(MOST));
  }

  private static boolean differs(StepComparison step, Alignment.Match match) {
    // A label may say that a number is an id, and a picture's name may hold the hash of its build.
    Function<MaskedItem, String> plain =
        each ->
            each.item.isWords()
                ? step.masks.apply(match.baseline().label + " " + each.text)
                : each.text.replaceFirst("[-.][\\w-]{6,}(?=\\.\\w+$)", "");
    return !plain.apply(match.baseline()).equals(plain.apply(match.preview()));
  }

  /** With other data, that is all in the rows of lists, and any figure. */
  private static Set<MaskedItem> mayBeData(Alignment alignment) {
    return Stream.of(alignment.baseline, alignment.preview)
        .flatMap(
            page ->
                Stream.concat(
                    page.items.stream()
                        .filter(each -> !each.skeleton.equals(each.text) || !each.item.isWords()),
                    page.lists.stream()
                        .filter(
                            rows ->
                                rows.isData()
                                    || (rows.list.kind() == ItemList.Kind.LIST && rows.isContent()))
                        .flatMap(rows -> rows.rows.stream())
                        .flatMap(row -> row.items.stream())))
        .collect(toSet());
  }

  private static StepDifference note(String change, String title) {
    return new StepDifference(Rule.CHANGED_CONTENT, Severity.NOTE, "words " + change, title, title);
  }
}
