package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ActionWords;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A translation key or a template's placeholder, where the baseline has words. */
public final class TranslationKey implements DifferenceKind {
  private static final Pattern KEY =
      Pattern.compile(
          "[A-Za-z][\\w-]*(?:[.:][A-Za-z_][\\w-]*)+|[A-Z]{2,}(?:_[A-Z0-9]+)+|[a-z]+(?:_[a-z0-9]+){2,}"
              + "|.*(?:\\{\\{[^{}]+}}|\\$\\{[\\w.]+}|%\\{\\w+}|\\?\\?\\??[\\w.]+\\?\\?|(?i:translation missing|missing translation)).*");
  private static final Pattern FILE_OR_HOST =
      Pattern.compile(
          "(?i).*\\.(com|org|net|io|dev|app|de|uk|test|local|[cm]?[jt]sx?|json|ya?ml|xml|md|txt|csv|html?|css|pdf|png|jpe?g|svg|zip|gz|py|java|go|rs|sh)");

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    return Stream.concat(inTexts(step), inNamesOfControls(step));
  }

  /** A button with only an icon shows its name as a tooltip. */
  private static Stream<StepDifference> inNamesOfControls(StepComparison step) {
    Function<PageControl, String> name = found -> found.control().selectors().name();
    List<PageControl> ours =
        step.preview.after().controls().stream()
            .filter(
                found ->
                    found.fixture()
                        && isKey(name.apply(found))
                        && !step.preview.after().content().shows(name.apply(found)))
            .toList();
    List<PageControl> theirs = step.baseline.after().controls();
    return ours.stream()
        .filter(
            found ->
                step.isOnOnePage()
                    && theirs.stream().map(name).noneMatch(name.apply(found)::equals))
        .flatMap(
            found ->
                ControlMatcher.best(found.control(), theirs)
                    .map(name)
                    .filter(words -> Masks.hasLetters(words) && !isKey(words))
                    .stream()
                    .map(words -> raw(step, name.apply(found), words)));
  }

  private static StepDifference raw(StepComparison step, String key, String words) {
    return new StepDifference(
            Rule.TRANSLATION_KEY,
            Severity.WARNING,
            "key " + Masks.skeletonOf(step.masks.apply(key)),
            "The page shows the key %s, the baseline shows %s"
                .formatted(step.phrases.quote(key), step.phrases.quote(words)),
            "A translation is missing, or was not looked up.")
        .tracing(Set.of("translation"));
  }

  private static Stream<StepDifference> inTexts(StepComparison step) {
    Alignment alignment = step.alignment();
    // Another change in the same place may have kept a key from being matched.
    Stream<Alignment.Match> unmatched =
        alignment.onlyOnPreview().stream()
            .filter(ours -> isKey(wordsOf(ours)))
            .flatMap(
                ours ->
                    alignment.onlyOnBaseline().stream()
                        .filter(theirs -> theirs.item.place().equals(ours.item.place()))
                        .limit(1)
                        .map(theirs -> new Alignment.Match(theirs, ours)));
    return Stream.concat(alignment.matches().stream(), unmatched)
        .filter(
            match ->
                !match.hasSameText()
                    && match.preview().item.kind() != Item.Kind.CODE
                    && match.preview().item.kind() != Item.Kind.PICTURE)
        .filter(
            match ->
                isKey(wordsOf(match.preview()))
                    && Masks.hasLetters(match.baseline().text)
                    && !isKey(wordsOf(match.baseline())))
        .filter(
            match ->
                !step.data.baselineHasShown(match.preview().text)
                    && (step.hasEqualData() || cannotBeData(match)))
        .map(
            match -> {
              String key = wordsOf(match.preview());
              return raw(step, key, wordsOf(match.baseline()))
                  .claiming(
                      match.preview().item.isWords()
                          ? new Claim.Page(Claim.Part.WORDS, List.of(key), Claim.Outcome.ABSENT)
                          : null)
                  .marking(List.of(match));
            });
  }

  private static String wordsOf(MaskedItem each) {
    return each.item.isWords() ? each.item.text() : each.item.name();
  }

  private static boolean isKey(String text) {
    // Among other words, only a long key is one.
    return Stream.concat(
            Stream.of(text),
            Stream.of(text.split(" ", -1))
                .filter(word -> word.matches("[a-z]+[._]\\w+[._][\\w.]*\\w") && word.contains(".")))
        .anyMatch(part -> KEY.matcher(part).matches() && !FILE_OR_HOST.matcher(part).matches());
  }

  /**
   * A user's name may look like a short key, but it is not built like a long one, and not named
   * after the baseline's words.
   */
  private static boolean cannotBeData(Alignment.Match match) {
    List<String> parts = ActionWords.wordsOf(wordsOf(match.preview()));
    return match.preview().row.isEmpty()
        && (parts.size() > 2
            || !Collections.disjoint(parts, ActionWords.wordsOf(wordsOf(match.baseline()))));
  }
}
