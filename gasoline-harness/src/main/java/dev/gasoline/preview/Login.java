package dev.gasoline.preview;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Instruction;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.StorageState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Signs in to one side by its login steps. */
final class Login {
  private static final int LOOKS_AT_THE_FORM = 6;
  private static final Step PAUSE = new Step.Wait(500);
  private static final Pattern REJECTION =
      Pattern.compile(
          "(wrong|incorrect|invalid|bad) ([\\w/-]+ ){0,4}(password|credentials)"
              + "|password (is |was )?(wrong|incorrect|invalid)|(log ?in|sign[ -]?in|authentication) failed");

  private final Stage stage;
  private final Setup setup;
  private final Side side;
  private final String start;
  private final Pass pass;

  Login(Stage stage, Setup setup, Side side) {
    this.stage = stage;
    this.setup = setup;
    this.side = side;
    start = setup.starts().get(side);
    pass = setup.passes().get(side);
  }

  /** Signs in, keeps the session for later contexts, and returns how the first page looks. */
  Set<String> once() {
    try (Visitor visitor = new Visitor(stage, setup, side, start)) {
      perform(visitor);
      Set<String> look = lookAtFirstPage(visitor);
      pass.reuse(stateOf(visitor));
      return look;
    }
  }

  /** Whether a fresh context with the kept session sees what the one that signed in saw. */
  boolean carriesOver(Set<String> look) {
    try (Visitor visitor = new Visitor(stage, setup, side, start)) {
      String expected = pass.auth.expect();
      return lookAtFirstPage(visitor).equals(look)
          && (expected == null || Follower.sees(visitor, expected));
    }
  }

  /** Signs a visitor in. What happens meanwhile is no part of the check. */
  void perform(Visitor visitor) {
    List<Instruction> steps = pass.auth.login();
    visitor.guarded().beginLogin(pass.auth.loginOrigins());
    String path = steps.get(0) instanceof Instruction.Open open ? open.path() : Urls.path(start);
    Optional<String> unopened = visitor.take(new Step.Open(path));
    requireNoDetour(visitor);
    new Doorstep(stage, setup).requireUp(side, Urls.origin(start) + path, visitor.cut(), unopened);

    Follower follower = new Follower(visitor, pass::valueOf);
    List<Control> passwords = List.of();
    for (int i = steps.get(0) instanceof Instruction.Open ? 1 : 0; i < steps.size(); i++) {
      Instruction step = steps.get(i);
      if (step instanceof Instruction.Fill) {
        // A signed-out page's own requests may well be refused.
        visitor.cut();
      }
      Optional<String> problem = follower.follow(step);
      requireNoDetour(visitor);
      if (problem.isPresent()) {
        throw failure(
            "stopped at step " + (i + 1) + " (" + step.describe() + "): " + problem.get());
      } else if (step instanceof Instruction.Fill) {
        passwords = passwordFields(visitor);
      }
    }
    if (pass.auth.expect() == null) {
      requireAccepted(visitor, passwords);
    }
    stateOf(visitor);
    visitor.startOver();
  }

  private void requireAccepted(Visitor visitor, List<Control> passwords) {
    Snapshot window = visitor.cut();
    Optional<RequestEvent> refused =
        Writes.in(window)
            .filter(hop -> hop.status() == 401 || hop.status() == 403)
            .filter(hop -> !setup.sites().isThirdParty(hop.request().url()) || hop.loadsPage())
            .findFirst();
    if (refused.isPresent()) {
      throw failure(
          "was refused with status " + refused.get().status() + ". Check the credentials");
    }
    for (int looks = 1; ; looks++) {
      if (REJECTION.matcher(Contents.of(visitor).text()).find()) {
        throw failure(
            "was refused, as the page says. Check the credentials, or give \"expect\" if they are right");
      } else if (passwordFields(visitor).stream().noneMatch(passwords::contains)) {
        return;
      } else if (looks == LOOKS_AT_THE_FORM) {
        throw failure("left the password field in place. Check the credentials and the last step");
      }
      visitor.take(PAUSE);
    }
  }

  private void requireNoDetour(Visitor visitor) {
    Optional<String> elsewhere = visitor.guarded().turnedBackFrom().map(Urls::origin);
    if (elsewhere.isPresent()) {
      throw failure(
          "leads to another origin, "
              + elsewhere.get()
              + ". If the sign-in is there, add it to login_origins");
    }
  }

  private static List<Control> passwordFields(Visitor visitor) {
    return visitor.survey().stream()
        .flatMap(page -> page.controls().stream())
        .filter(found -> found.input().type().equals("password"))
        .map(Found::control)
        .toList();
  }

  /** The page's URL and controls, without what changes with the data. */
  private Set<String> lookAtFirstPage(Visitor visitor) {
    visitor.take(new Step.Open(Urls.path(start)));
    Stream<String> controls =
        visitor.survey().stream()
            .flatMap(page -> page.controls().stream())
            .map(Found::control)
            .map(
                control ->
                    control.href().isEmpty()
                        ? Likeness.withoutNumbers(control.label())
                        : control.href());
    return Stream.concat(Stream.of(UrlTemplate.page(visitor.url())), controls)
        .collect(Collectors.toSet());
  }

  /** Reads the session, and masks its tokens from now on. */
  private StorageState stateOf(Visitor visitor) {
    Contents page = Contents.of(visitor);
    String origin = Urls.origin(visitor.url());
    StorageState state =
        new StorageState(
            stage.porter.cookiesOf(visitor.context()),
            Map.of(origin, page.local()),
            Map.of(origin, page.session()));
    pass.teach(setup.redactor(), state);
    return state;
  }

  private CutShort failure(String what) {
    return new CutShort(
        Verdict.AUTH_REQUIRED,
        setup.redact("The login to the " + side + " " + Urls.origin(start) + " " + what + "."));
  }
}
