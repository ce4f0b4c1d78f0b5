package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.internal.plan.TemplateText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what was done in a browser into a journey. */
public final class Recording {
  private static final Pattern SIGN_IN =
      Pattern.compile("(?i)(log|sign)[ _-]?(in|on)|session|auth|anmeld|connexion|sesi[oó]n|accedi");

  /** A sign-in takes a password, and at most an organisation and a user's name. */
  private static final int MAX_SIGN_IN_FIELDS = 3;

  private final UnaryOperator<String> pathOfFile;

  private Recording(UnaryOperator<String> pathOfFile) {
    this.pathOfFile = pathOfFile;
  }

  /**
   * What was done on the origin that a window ended on; empty if that is nothing.
   *
   * @param pathOfFile gives the path in the project of an uploaded file with this name
   */
  public static Optional<Flow> of(String name, Window window, UnaryOperator<String> pathOfFile) {
    String origin = Urls.origin(window.url());
    List<Trail.Mark> marks =
        window.done().stream()
            .filter(mark -> Urls.origin(mark.stamp().page()).equals(origin))
            // An address that held a secret cannot be opened again.
            .takeWhile(mark -> !(mark.opens() && mark.move().value().contains(Text.MASK)))
            .toList();
    int begin = beginOfSignIn(marks);
    int end = begin + endOfSignIn(marks.subList(begin, marks.size()));
    int signedIn = end == begin ? 0 : end;
    int kept = end == begin ? 0 : begin;
    Recording recording = new Recording(pathOfFile);
    List<Instruction> steps = recording.stepsOf(marks.subList(0, kept));
    steps.addAll(recording.stepsOf(marks.subList(signedIn, marks.size())));
    long since =
        signedIn == 0 || kept > 0 || steps.isEmpty() ? 0 : marks.get(signedIn).stamp().time();
    return steps.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Flow(
                name,
                recording.stepsOf(marks.subList(kept, signedIn)),
                steps,
                !wroteSince(window.snapshot(), since),
                true));
  }

  /** The first mark on a sign-in page, if work was done before it; else 0. */
  private static int beginOfSignIn(List<Trail.Mark> marks) {
    int begin =
        (int)
            marks.stream()
                .takeWhile(mark -> !SIGN_IN.matcher(Urls.path(mark.stamp().page())).find())
                .count();
    boolean worked =
        marks.stream()
            .limit(begin)
            .map(Trail.Mark::move)
            .anyMatch(
                move ->
                    move.usesControl()
                        && !move.target().role().equals("link")
                        && !SIGN_IN.matcher(move.target().name()).find());
    boolean typedASecret =
        marks.stream().limit(begin).anyMatch(mark -> mark.move().value().contains(Text.MASK));
    return worked && !typedASecret && begin < marks.size() ? begin : 0;
  }

  /** How many marks come before the page that a sign-in at the start has led to; else 0. */
  private static int endOfSignIn(List<Trail.Mark> marks) {
    int fields = 0;
    int secrets = 0;
    for (int i = 0; i < marks.size() && fields <= MAX_SIGN_IN_FIELDS; i++) {
      Move move = marks.get(i).move();
      if (move.kind() == Move.Kind.TYPE) {
        fields++;
        secrets += move.value().contains(Text.MASK) ? 1 : 0;
      } else if (secrets > 0 && sends(move)) {
        int end = i + 1;
        while (end + 1 < marks.size()
            && marks.get(end).followed()
            && marks.get(end + 1).followed()) {
          end++;
        }
        String words = Urls.path(marks.get(i).stamp().page()) + " " + move.target().name();
        return secrets == 1 && SIGN_IN.matcher(words).find() ? end : 0;
      }
    }
    return 0;
  }

  private static boolean sends(Move move) {
    return move.isEnter()
        || move.kind() == Move.Kind.SUBMIT
        || (move.kind() == Move.Kind.CLICK && move.target().role().equals("button"));
  }

  private static boolean wroteSince(Snapshot snapshot, long time) {
    return snapshot.events(SocketEvent.class).findAny().isPresent()
        || snapshot
            .events(RequestEvent.class)
            .anyMatch(hop -> !Request.isRead(hop.request().method()) && hop.stamp().time() >= time);
  }

  private List<Instruction> stepsOf(List<Trail.Mark> marks) {
    List<Instruction> steps = new ArrayList<>();
    for (int i = 0; i < marks.size(); i++) {
      Trail.Mark mark = marks.get(i);
      if (mark.opens() || steps.isEmpty()) {
        steps.add(new Instruction.Open(Urls.path(mark.stamp().page())));
      }
      boolean onlyFocuses =
          i + 1 < marks.size() && onlyFocuses(mark.move(), marks.get(i + 1).move());
      if (!onlyFocuses) {
        stepOf(mark.move(), steps.get(steps.size() - 1)).ifPresent(steps::add);
      }
    }
    return steps;
  }

  private static boolean onlyFocuses(Move move, Move next) {
    return move.kind() == Move.Kind.CLICK
        && Set.of(Move.Kind.TYPE, Move.Kind.CHOOSE, Move.Kind.UPLOAD).contains(next.kind())
        && move.target().equals(next.target());
  }

  private Optional<Instruction> stepOf(Move move, Instruction before) {
    StepTarget target = targetOf(move.target());
    return Optional.ofNullable(
        switch (move.kind()) {
          case CLICK, DOUBLE_CLICK ->
              new Instruction.Click(target, move.kind() == Move.Kind.DOUBLE_CLICK);
          case TYPE, CHOOSE -> new Instruction.Fill(target, valueOf(move));
          case PRESS -> keyOf(move, target);
          case SUBMIT ->
              before instanceof Instruction.Fill fill ? new Instruction.Submit(fill.field()) : null;
          case DRAG -> move.value().isEmpty() ? null : new Instruction.Drag(target, move.value());
          case UPLOAD -> new Instruction.Upload(target, pathOfFile.apply(move.value()));
          case OPEN,
              RIGHT_CLICK,
              MIDDLE_CLICK,
              HOVER,
              SCROLL_TO_END,
              SCROLL,
              WAIT,
              RESIZE,
              SCRIPT ->
              null;
        });
  }

  /** Tab only moves on to the next field, which the next step names. */
  private static @Nullable Instruction keyOf(Move move, StepTarget target) {
    String role = move.target().role();
    if (move.isEnter() && role.matches("textbox|searchbox|spinbutton")) {
      return new Instruction.Submit(target);
    }
    return move.value().equals("Tab")
        ? null
        : new Instruction.Press(move.value(), role.isEmpty() ? null : target);
  }

  /** A secret gets a variable that is named after its field. So does text that reads as one. */
  private static TemplateText valueOf(Move move) {
    boolean isPlain = !move.value().contains(Text.MASK) && TemplateText.isLiteral(move.value());
    return new TemplateText(
        isPlain ? move.value() : "${" + TemplateText.variableFor(move.target()) + "}");
  }

  /**
   * What a person would call it. One of several with its name goes by an id, or by a text near it.
   */
  private static StepTarget targetOf(Selectors element) {
    String near = requireNonNullElse(element.near(), "").replace(Text.MASK, "").strip();
    Stream<String> words =
        near.isEmpty()
            ? Stream.of(element.name(), element.testId(), element.id())
            : Stream.of(element.name(), element.testId());
    return words
        .filter(word -> !word.isBlank() && !word.contains(Text.MASK))
        .findFirst()
        .map(word -> new StepTarget(word, near))
        .orElse(StepTarget.of("css=" + element.css().replaceFirst(".* >> ", "")));
  }
}
