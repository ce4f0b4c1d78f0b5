package dev.gasoline.internal.explore.confirm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.Causes;
import dev.gasoline.internal.diff.Difference;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps the rulings of a check, and folds those of one cause into one finding. */
final class Folding {
  /** The order in which regressions are confirmed and folded: what can cause others comes first. */
  private static final List<Predicate<Symptom>> CAUSES_FIRST =
      List.of(
          symptom ->
              symptom.event() != null
                  && symptom.growth() == 0
                  && symptom.rule() != Rule.ACCESSIBILITY_VIOLATION,
          symptom -> symptom.severity() == Severity.ERROR,
          symptom ->
              symptom.rule() == Rule.BROKEN_TEXT || symptom.rule() == Rule.MULTIPLIED_REQUESTS,
          symptom -> symptom.rule() == Rule.SENT_VALUE,
          symptom -> symptom.rule() == Rule.ROW_COUNT || symptom.rule() == Rule.LOST_STYLES,
          symptom -> symptom.rule().category() == Category.CONTENT,
          symptom -> symptom.rule().category() == Category.BEHAVIOR,
          symptom -> symptom.rule().category() == Category.LAYOUT,
          symptom -> symptom.rule() != Rule.SLOWER_STEP);

  private final Function<SymptomState, Stream<LoggedMove>> movesShowing;
  private final Map<String, SymptomState> rulings = new LinkedHashMap<>();

  /** By a regression's key, the suspects that it explained before they were replayed. */
  private final Map<String, List<SymptomState>> absorbed = new HashMap<>();

  /** {@code movesShowing} gives the moves of the search that showed a symptom on the preview. */
  Folding(Function<SymptomState, Stream<LoggedMove>> movesShowing) {
    Map<String, List<LoggedMove>> known = new HashMap<>();
    this.movesShowing =
        ruling ->
            known
                .computeIfAbsent(
                    ruling.symptom().key(), first -> movesShowing.apply(ruling).toList())
                .stream();
  }

  static int rankOf(Symptom symptom) {
    return (int) CAUSES_FIRST.stream().takeWhile(test -> !test.test(symptom)).count();
  }

  void put(SymptomState ruling) {
    rulings.put(ruling.symptom().key(), ruling);
  }

  void remove(Symptom symptom) {
    rulings.remove(symptom.key());
  }

  Optional<SymptomState> on(Symptom symptom) {
    return Optional.ofNullable(rulings.get(symptom.key()));
  }

  /**
   * Lists a suspect under a confirmed regression that explains it, and says whether there was one.
   */
  boolean absorb(Suspect suspect) {
    SymptomState effect =
        new SymptomState(
            suspect.symptom(),
            Status.NEW,
            suspect.origin(),
            suspect.side(),
            suspect.traces(),
            suspect.origin().ways().through().direct(),
            null,
            Pair.none());
    Optional<SymptomState> cause =
        regressions()
            .filter(root -> explainsUnreplayed(root, effect))
            .min(Comparator.comparing(root -> !showsAt(root, effect)));
    cause.ifPresent(
        root -> {
          remove(suspect.symptom());
          absorbed.computeIfAbsent(root.symptom().key(), first -> new ArrayList<>()).add(effect);
        });
    return cause.isPresent();
  }

  /**
   * Whether a move comes at or after a step at which a confirmed regression changes much of the
   * page.
   */
  boolean isSpoilt(LoggedMove move) {
    List<Step> steps = move.ways().through().direct().stepsOn(Side.PREVIEW);
    return regressions()
        .flatMap(this::membersOf)
        .filter(
            cause ->
                breaksPages(cause)
                    || StepDifference.PARTING.contains(cause.rule())
                    || cause.rule() == Rule.ROW_COUNT
                    || cause.rule() == Rule.LOST_STYLES)
        .flatMap(movesShowing)
        .anyMatch(at -> at.equals(move) || isOnTheWay(at, steps));
  }

  /** An event is tied to another's step only by its shortest steps, which it does not have yet. */
  private boolean explainsUnreplayed(SymptomState root, SymptomState effect) {
    if (!isEvent(effect)) {
      return causesIn(membersOf(root).toList()).anyMatch(member -> explains(member, effect, true));
    }
    return breaksStyles(root, effect)
        || (isEvent(root)
            && effect.rule() != Rule.SLOWER_ENDPOINT
            && Causes.CAUSES_FIRST.compare(root.symptom(), effect.symptom()) < 0
            && Causes.areOne(
                root.symptom(), effect.symptom(), (one, other) -> sameMove(root, effect)));
  }

  /**
   * Takes back what was listed under a symptom that is no regression after all, and returns the
   * keys.
   */
  Set<String> release(Symptom cause) {
    return requireNonNullElse(absorbed.remove(cause.key()), List.<SymptomState>of()).stream()
        .map(ruling -> ruling.symptom().key())
        .collect(toSet());
  }

  private Stream<SymptomState> regressions() {
    return rulings.values().stream()
        .filter(
            ruling ->
                ruling.status() == Status.NEW && ruling.symptom().severity() != Severity.NOTE);
  }

  private Stream<SymptomState> membersOf(SymptomState root) {
    return Stream.concat(
        Stream.of(root), absorbed.getOrDefault(root.symptom().key(), List.of()).stream());
  }

  /**
   * The members of a group that may explain more. A wrong value stops no step, so a suspect that
   * was listed under it without a replay may be noise.
   */
  private static Stream<SymptomState> causesIn(List<SymptomState> group) {
    return group.stream()
        .filter(
            member ->
                member.confidence() != null || group.get(0).rule().category() != Category.CONTENT);
  }

  /** One finding for each cause. */
  List<Finding> findings(CheckSetup setup) {
    Function<Symptom, SymptomState> rulingOf =
        symptom -> requireNonNull(rulings.get(symptom.key()));
    List<Difference> events =
        rulings.values().stream()
            .filter(Folding::isEvent)
            .map(ruling -> new Difference(ruling.symptom(), ruling.status()))
            .toList();
    // Each group has its cause first.
    List<List<SymptomState>> groups =
        Stream.concat(
                Causes.fold(
                        events,
                        (one, other) -> sameMove(rulingOf.apply(one), rulingOf.apply(other)))
                    .stream()
                    .map(
                        cause ->
                            Stream.concat(Stream.of(cause.symptom()), cause.related().stream())
                                .map(rulingOf)),
                rulings.values().stream().filter(ruling -> !isEvent(ruling)).map(Stream::of))
            .<List<SymptomState>>map(
                group -> group.flatMap(this::membersOf).collect(toCollection(ArrayList::new)))
            .sorted(Comparator.comparingInt(group -> rankOf(group.get(0).symptom())))
            .toList();
    List<List<SymptomState>> regressions =
        groups.stream()
            .filter(
                group ->
                    group.get(0).status() == Status.NEW
                        && group.get(0).symptom().severity() != Severity.NOTE)
            .toList();
    for (int i = 0; i < regressions.size(); i++) {
      List<SymptomState> effects = regressions.get(i);
      for (int j = 0; j < regressions.size() && !effects.isEmpty(); j++) {
        boolean earlier = j < i;
        if (i != j
            && causesIn(regressions.get(j))
                .anyMatch(cause -> explains(cause, effects.get(0), earlier))) {
          regressions.get(j).addAll(effects);
          effects.clear();
        }
      }
    }
    return groups.stream()
        .filter(group -> !group.isEmpty())
        .map(group -> findingOf(group, setup))
        .toList();
  }

  /** A finding is titled by its cause, and is as severe as the worst that follows from it. */
  private static Finding findingOf(List<SymptomState> group, CheckSetup setup) {
    SymptomState cause = group.get(0);
    Symptom symptom = cause.symptom();
    List<Symptom> related =
        group.stream()
            .skip(1)
            .map(SymptomState::symptom)
            .filter(other -> other.event() != null || !other.title().equals(symptom.title()))
            .toList();
    return related.stream()
        .filter(other -> other.severity().compareTo(symptom.severity()) < 0)
        .findFirst()
        .map(
            worse ->
                cause.showing(
                    symptom.regraded(worse.severity(), "It leads to this: " + worse.title())))
        .orElse(cause)
        .toFinding(related, setup);
  }

  /**
   * {@code earlier} says that the cause ranks first, which decides between two that explain each
   * other.
   */
  private boolean explains(SymptomState cause, SymptomState effect, boolean earlier) {
    Rule rule = effect.rule();
    boolean sharesTraces = earlier && cause.traces().overlap(effect.traces());
    if (rule == Rule.UNCAUGHT_ERROR || rule == Rule.UNHANDLED_REJECTION) {
      // A script that is cut short leaves state behind on which later ones fail.
      boolean throwsEarlier =
          cause.rule() == Rule.UNCAUGHT_ERROR && cause.steps().size() < effect.steps().size();
      return ((throwsEarlier || failsACall(cause)) && needsStepOf(effect, cause))
          || missesScript(effect, cause);
    } else if (rule == Rule.ACCESSIBILITY_VIOLATION) {
      // A page that is left half drawn has faults of its own.
      return breaksStyles(cause, effect)
          || ((breaksPages(cause) || cause.rule().category() == Category.BEHAVIOR)
              && needsStepOf(effect, cause));
    } else if (isEvent(effect) || rule == Rule.FAILED_FLOW) {
      return false;
    } else if (rule == Rule.SOCKET_SILENT) {
      return earlier
          && cause.rule().category() == Category.WEBSOCKET
          && (sharesTraces || showsOnTheWay(cause, effect, true));
    } else if (rule == Rule.SLOWER_STEP) {
      boolean slows =
          cause.symptom().isTimed()
              || cause.rule() == Rule.MULTIPLIED_REQUESTS
              || failsACall(cause);
      return earlier
          && slows
          && (sharesTraces
              || showsAt(cause, effect)
              || (cause.symptom().claim() instanceof Claim.Answers slow
                  && effect.traces().subjects().contains(slow.endpoint())));
    } else if (rule.category() == Category.LAYOUT) {
      return earlier && (breaksStyles(cause, effect) || (sharesTraces && cause.rule() == rule));
    }
    boolean ofContent = rule.category() == Category.CONTENT;
    return sharesTraces
        || (breaksPages(cause)
            && !(ofContent && cause.rule() == Rule.CONSOLE_ERROR)
            && rule != Rule.TRANSLATION_KEY
            && showsOnTheWay(cause, effect, stopsScripts(cause, effect)))
        || (StepDifference.PARTING.contains(cause.rule())
            && (earlier || !sameMove(cause, effect))
            && needsStepOf(effect, cause))
        // The finding is titled by the rows or values, and not by the controls that went with them.
        || (accountsFor(cause.rule(), rule)
            && earlier
            && (showsAt(cause, effect) || needsStepOf(effect, cause)))
        || (cause.rule() == Rule.SENT_VALUE && earlier && needsStepOf(effect, cause))
        || (cause.rule() == Rule.UNSAVED_VALUE && earlier && needsStepOf(cause, effect));
  }

  private static boolean accountsFor(Rule content, Rule behavior) {
    return behavior == Rule.LOST_EFFECT
        ? content.category() == Category.CONTENT && content != Rule.TRANSLATION_KEY
        : behavior == Rule.MISSING_CONTROL && content == Rule.ROW_COUNT;
  }

  private static boolean isEvent(SymptomState ruling) {
    return ruling.symptom().event() != null || ruling.symptom().growth() != 0;
  }

  private static boolean sameMove(SymptomState one, SymptomState other) {
    return Objects.equals(one.origin(), other.origin());
  }

  private boolean showsAt(SymptomState cause, SymptomState effect) {
    return sameMove(cause, effect)
        || movesShowing.apply(cause).anyMatch(move -> move.equals(effect.origin()));
  }

  /**
   * Whether the cause shows in the effect's move, at input on the way to it or, if that counts, as
   * a page on the way loads.
   */
  private boolean showsOnTheWay(SymptomState cause, SymptomState effect, boolean alsoAsPagesLoad) {
    List<Step> steps = effect.steps();
    return showsAt(cause, effect)
        || movesShowing
            .apply(cause)
            .anyMatch(
                move ->
                    isOnTheWay(move, steps)
                        || (alsoAsPagesLoad
                            && move.move().on(Side.PREVIEW).filter(steps::contains).isPresent()));
  }

  private static boolean isOnTheWay(LoggedMove move, List<Step> steps) {
    return move.move().preview() instanceof Step.Use use && steps.contains(use);
  }

  /**
   * Whether the effect's steps use the control at which the cause shows, if in another row or with
   * other values.
   */
  private static boolean needsStepOf(SymptomState effect, SymptomState cause) {
    List<Step> steps = cause.steps();
    return !steps.isEmpty()
        && steps.get(steps.size() - 1) instanceof Step.Use last
        && effect.steps().stream()
            .anyMatch(
                step ->
                    step instanceof Step.Use use
                        && use.gesture() == last.gesture()
                        && use.control().identity().equals(last.control().identity()));
  }

  private static boolean failsACall(SymptomState ruling) {
    return ruling.rule().category() == Category.NETWORK
        && ruling.symptom().severity() == Severity.ERROR;
  }

  private static boolean breaksPages(SymptomState ruling) {
    return isEvent(ruling)
        && ((ruling.symptom().severity() == Severity.ERROR
                && ruling.rule().category() != Category.SECURITY)
            || failsToLoad(ruling, Request.Type.SCRIPT));
  }

  /** A fault as the page loads explains a control only if it kept the control from being wired. */
  private static boolean stopsScripts(SymptomState cause, SymptomState effect) {
    return failsToLoad(cause, Request.Type.SCRIPT)
        || cause.rule() == Rule.API_FIELD
        || (!effect.traces().hasHandler()
            && cause.rule() != Rule.CONSOLE_ERROR
            && cause.rule().category() == Category.ERROR);
  }

  /**
   * Whether the cause takes the styles off the effect's page, which may then have any fault of
   * layout or contrast.
   */
  private boolean breaksStyles(SymptomState cause, SymptomState effect) {
    boolean ofTheLook =
        effect.rule().category() == Category.LAYOUT
            || effect.rule() == Rule.ACCESSIBILITY_VIOLATION;
    boolean takesStyles =
        cause.rule() == Rule.LOST_STYLES
            || failsToLoad(cause, Request.Type.STYLESHEET)
            || failsToLoad(cause, Request.Type.FONT);
    if (cause.rule() == Rule.LOST_STYLES && effect.rule().category() == Category.LAYOUT) {
      return cause.symptom().key().equals(StepDifference.WHOLE_PAGE_UNSTYLED)
          && showsAt(cause, effect);
    }
    String page = UrlTemplate.page(effect.symptom().page());
    return ofTheLook
        && takesStyles
        && movesShowing
            .apply(cause)
            .anyMatch(move -> UrlTemplate.page(move.seen().lead().url()).equals(page));
  }

  private static boolean failsToLoad(SymptomState ruling, Request.Type type) {
    return ruling.rule() == Rule.FAILED_REQUEST
        && ruling.symptom().event() instanceof RequestEvent hop
        && hop.request().type() == type;
  }

  /** What a missing script would have defined is missed only when it is used. */
  private static boolean missesScript(SymptomState effect, SymptomState cause) {
    return failsToLoad(cause, Request.Type.SCRIPT)
        && UrlTemplate.page(cause.symptom().page())
            .equals(UrlTemplate.page(effect.symptom().page()))
        && effect.symptom().event() instanceof ErrorEvent error
        && error
            .error()
            .message()
            .matches("(?s).*(is not (defined|a function|a constructor)|of undefined).*");
  }
}
