package dev.gasoline.internal.explore.compare;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.behavior.BlankPage;
import dev.gasoline.internal.explore.compare.behavior.BrokenText;
import dev.gasoline.internal.explore.compare.behavior.DeadControl;
import dev.gasoline.internal.explore.compare.behavior.FailedSearch;
import dev.gasoline.internal.explore.compare.behavior.FailureMessage;
import dev.gasoline.internal.explore.compare.behavior.LostControls;
import dev.gasoline.internal.explore.compare.behavior.LostEffect;
import dev.gasoline.internal.explore.compare.behavior.MultipliedRequests;
import dev.gasoline.internal.explore.compare.behavior.SlowerStep;
import dev.gasoline.internal.explore.compare.content.ChangedContent;
import dev.gasoline.internal.explore.compare.content.FormDefault;
import dev.gasoline.internal.explore.compare.content.LinkTarget;
import dev.gasoline.internal.explore.compare.content.LostOptions;
import dev.gasoline.internal.explore.compare.content.MissingValue;
import dev.gasoline.internal.explore.compare.content.NewRow;
import dev.gasoline.internal.explore.compare.content.RowCount;
import dev.gasoline.internal.explore.compare.content.RowOrder;
import dev.gasoline.internal.explore.compare.content.SentValue;
import dev.gasoline.internal.explore.compare.content.TranslationKey;
import dev.gasoline.internal.explore.compare.content.UnsavedValue;
import dev.gasoline.internal.explore.compare.content.WrongCell;
import dev.gasoline.internal.explore.compare.content.WrongValue;
import dev.gasoline.internal.explore.compare.layout.ChangedStyle;
import dev.gasoline.internal.explore.compare.layout.CutOffText;
import dev.gasoline.internal.explore.compare.layout.LostStyles;
import dev.gasoline.internal.explore.compare.layout.OverlappingText;
import dev.gasoline.internal.explore.compare.layout.ScrollJump;
import dev.gasoline.internal.explore.compare.layout.SidewaysOverflow;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.SideData;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tells how a step differs between the sides. It learns their data as a check goes on. Not
 * thread-safe.
 */
public final class StepComparator {
  /** An error explains the differences of its step that come after it here. */
  private final List<DifferenceKind> kinds =
      List.of(
          new BlankPage(),
          new FailureMessage(),
          new DeadControl(),
          new UnsavedValue(),
          new BrokenText(),
          new LostEffect(),
          new FailedSearch(),
          new LostControls(),
          new MultipliedRequests(),
          new SlowerStep(),
          new RowCount(),
          new RowOrder(),
          new NewRow(),
          new WrongValue(),
          new MissingValue(),
          new WrongCell(),
          new LostOptions(),
          new LinkTarget(),
          new FormDefault(),
          new SentValue(),
          new TranslationKey(),
          new LostStyles(),
          new CutOffText(),
          new OverlappingText(),
          new SidewaysOverflow(),
          new ScrollJump(),
          new ChangedContent(),
          new ChangedStyle());

  private final Masks masks;
  private final Phrases phrases;
  private final SideData data;

  public StepComparator(CheckSetup setup) {
    masks = new Masks(setup.sites(), setup.starts());
    phrases = new Phrases(setup::redact);
    data = new SideData(masks);
  }

  /** What is known of the sides' data so far. */
  public SideData data() {
    return data;
  }

  /** Takes in a step of the search, as evidence of whether the sides have the same data. */
  public void learnFrom(ObservedStep step) {
    comparisonOf(step).filter(StepComparison::isOnOnePage).ifPresent(data::learnFrom);
  }

  /** The differences that each look at the preview shows, as the last one shows them. */
  public List<StepDifference> differences(ObservedStep step) {
    List<StepDifference> all = new ArrayList<>(differences(step, step.lastLook()));
    for (Observation earlier : step.preview().subList(0, step.preview().size() - 1)) {
      Set<String> keys =
          differences(step, earlier).stream().map(StepDifference::key).collect(toSet());
      all.removeIf(difference -> !keys.contains(difference.key()));
    }
    return all;
  }

  private List<StepDifference> differences(ObservedStep step, Observation preview) {
    Plan.Visit planned = step.expected().planned();
    if (!preview.wasMade()) {
      return LostControls.obstructed(preview, step.expected().mustExist()).toList();
    } else if (step.baseline() == null && planned != null && preview.reachedAPage()) {
      return mostTelling(
          kinds.stream().flatMap(kind -> kind.against(planned.seen(), preview, phrases)));
    }
    return comparisonOf(step, preview)
        .map(both -> mostTelling(kinds.stream().flatMap(kind -> kind.find(both))))
        .orElse(List.of());
  }

  private static List<StepDifference> mostTelling(Stream<StepDifference> found) {
    List<StepDifference> kept = new ArrayList<>();
    found.forEachOrdered(
        next -> {
          if (kept.stream()
              .noneMatch(earlier -> earlier.key().equals(next.key()) || explains(earlier, next))) {
            kept.add(next);
          }
        });
    return kept;
  }

  private static boolean explains(StepDifference earlier, StepDifference later) {
    if (later.isNote()) {
      return !earlier.isNote()
          && (earlier.severity() == Severity.ERROR
              || earlier.partsTheSides()
              || later.liesIn(earlier));
    }
    boolean ofBehavior =
        earlier.rule().category() == Category.BEHAVIOR
            && later.rule().category() == Category.BEHAVIOR;
    return later.rule() != Rule.MULTIPLIED_REQUESTS
        && (earlier.severity() == Severity.ERROR
            || (ofBehavior && (earlier.partsTheSides() || later.partsTheSides())));
  }

  /** Whether the preview answered the step in a way of its own, as by asking first. */
  public boolean tookAnotherWay(ObservedStep step) {
    return comparisonOf(step).map(StepComparison::tookAnotherWay).orElse(true);
  }

  /** Whether the sides are on one page, whose values cannot be compared as they stand. */
  public boolean lacksEqualData(ObservedStep step) {
    return comparisonOf(step)
        .filter(both -> both.isOnOnePage() && !both.hasEqualData())
        .isPresent();
  }

  /**
   * Whether the preview's API gave nothing that the baseline's lacks, so that its page can read the
   * baseline's replies.
   */
  public static boolean canReadBaselinesReplies(Observation baseline, Observation preview) {
    Function<Observation, Stream<String>> fields =
        side ->
            side.replies().stream()
                .flatMap(
                    call ->
                        call.shape().stream()
                            .filter(line -> !line.matches(".*:(null|absent)"))
                            .map(line -> call.endpoint() + line));
    Set<String> known = fields.apply(baseline).collect(toSet());
    return !known.isEmpty() && fields.apply(preview).allMatch(known::contains);
  }

  /** Whether a difference marks a text that this other look at the preview does not show. */
  public boolean marksTextBeyond(
      StepDifference difference, Observation preview, Observation other) {
    Set<String> shown =
        other.after().content().items().stream()
            .map(item -> masks.apply(item.text()))
            .collect(toSet());
    List<Item> items = preview.after().content().items();
    return difference.regions().get(Side.PREVIEW).stream()
        .flatMap(span -> items.subList(span.from(), span.to()).stream())
        .anyMatch(item -> !shown.contains(masks.apply(item.text())));
  }

  /** What a stored baseline keeps of a step. */
  public static List<Plan.Seen> toStore(Observation seen) {
    List<Plan.Seen> kept = new ArrayList<>();
    if (seen.reachedAPage()) {
      // In another layout, a press on a whole panel meets something else.
      if (seen.step() instanceof Step.Use use
          && use.gesture() == Gesture.USE
          && seen.isPlainToSee()
          && seen.partMet().isEmpty()) {
        kept.add(Plan.Seen.EFFECT);
      }
      if (seen.after().content().size() > 0) {
        kept.add(Plan.Seen.CONTENT);
      }
      if (BrokenText.in(seen.after()).findAny().isEmpty()) {
        kept.add(Plan.Seen.SOUND_TEXT);
      }
    }
    seen.control()
        .filter(PageControl::belongsToDesign)
        .ifPresent(control -> kept.add(Plan.Seen.FIXTURE));
    return kept;
  }

  private Optional<StepComparison> comparisonOf(ObservedStep step) {
    return comparisonOf(step, step.lastLook());
  }

  private Optional<StepComparison> comparisonOf(ObservedStep step, Observation preview) {
    return Optional.ofNullable(step.baseline())
        .filter(baseline -> baseline.reachedAPage() && preview.reachedAPage())
        .map(
            baseline -> new StepComparison(baseline, preview, step.history(), masks, data, phrases))
        .filter(StepComparison::beganOnOnePage);
  }
}
