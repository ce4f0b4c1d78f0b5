package dev.gasoline.internal.explore.browser;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.project.StorageState;
import dev.gasoline.report.Verdict;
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

  private final BrowserSides browser;
  private final CheckSetup setup;
  private final Side side;
  private final String start;
  private final SideCredentials credentials;

  Login(BrowserSides browser, CheckSetup setup, Side side) {
    this.browser = browser;
    this.setup = setup;
    this.side = side;
    start = setup.starts().get(side);
    credentials = setup.credentials().get(side);
  }

  /** Signs in, keeps the session for later contexts, and returns how the first page looks. */
  Set<String> once() {
    try (BrowserVisit visit = new BrowserVisit(browser, setup, side, start)) {
      perform(visit);
      Set<String> look = lookAtFirstPage(visit);
      credentials.reuse(stateOf(visit));
      return look;
    }
  }

  /** Whether a fresh context with the kept session sees what the one that signed in saw. */
  boolean carriesOver(Set<String> look) {
    try (BrowserVisit visit = new BrowserVisit(browser, setup, side, start)) {
      String expected = credentials.auth.expect();
      return lookAtFirstPage(visit).equals(look)
          && (expected == null || InstructionRunner.sees(visit, expected));
    }
  }

  /** Signs a visit in. What happens meanwhile is no part of the check. */
  void perform(BrowserVisit visit) {
    List<Instruction> steps = credentials.auth.login();
    visit.guarded().beginLogin(credentials.auth.loginOrigins());
    String path = steps.get(0) instanceof Instruction.Open open ? open.path() : Urls.path(start);
    InstructionRunner runner = new InstructionRunner(visit, credentials::valueOf);
    Optional<Obstacle> unopened = runner.follow(new Instruction.Open(path));
    requireNoDetour(visit);
    new FirstPageCheck(browser, setup)
        .requireUp(side, Urls.origin(start) + path, visit.cut(), unopened);
    List<Control> passwords = List.of();
    for (int i = steps.get(0) instanceof Instruction.Open ? 1 : 0; i < steps.size(); i++) {
      Instruction step = steps.get(i);
      if (step instanceof Instruction.Fill) {
        // A signed-out page's own requests may well be refused.
        visit.cut();
      }
      Optional<Obstacle> problem = runner.follow(step);
      requireNoDetour(visit);
      if (problem.isPresent()) {
        throw failure(
            "stopped at step " + (i + 1) + " (" + step.describe() + "): " + problem.get());
      } else if (step instanceof Instruction.Fill) {
        passwords = passwordFields(visit);
      }
    }
    if (credentials.auth.expect() == null) {
      requireAccepted(visit, passwords);
    }
    stateOf(visit);
    credentials.signedInBy(runner.made);
    visit.startOver();
  }

  private void requireAccepted(BrowserVisit visit, List<Control> passwords) {
    Snapshot window = visit.cut();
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
      if (REJECTION.matcher(TextAndStorage.of(visit).text()).find()) {
        throw failure(
            "was refused, as the page says. Check the credentials, or give \"expect\" if they are right");
      } else if (passwordFields(visit).stream().noneMatch(passwords::contains)) {
        return;
      } else if (looks == LOOKS_AT_THE_FORM) {
        throw failure("left the password field in place. Check the credentials and the last step");
      }
      visit.take(PAUSE);
    }
  }

  private void requireNoDetour(BrowserVisit visit) {
    Optional<String> elsewhere = visit.guarded().turnedBackFrom().map(Urls::origin);
    if (elsewhere.isPresent()) {
      throw failure(
          "leads to another origin, "
              + elsewhere.get()
              + ". If the sign-in is there, add it to login_origins");
    }
  }

  private static List<Control> passwordFields(BrowserVisit visit) {
    return visit.page().controls().stream()
        .filter(found -> found.input().type().equals("password"))
        .map(PageControl::control)
        .toList();
  }

  /** The page's URL and controls, without what changes with the data. */
  private Set<String> lookAtFirstPage(BrowserVisit visit) {
    visit.take(new Step.Open(Urls.path(start)));
    Stream<String> controls =
        visit.page().controls().stream()
            .map(PageControl::control)
            .map(
                control ->
                    control.href().isEmpty()
                        ? ControlMatcher.withoutNumbers(control.label())
                        : control.href());
    return Stream.concat(Stream.of(UrlTemplate.page(visit.url())), controls)
        .collect(Collectors.toSet());
  }

  /** Reads the session, and masks its tokens from now on. */
  private StorageState stateOf(BrowserVisit visit) {
    TextAndStorage page = TextAndStorage.of(visit);
    String origin = Urls.origin(visit.url());
    StorageState state =
        new StorageState(
            browser.injector.cookiesOf(visit.context()),
            Map.of(origin, page.local()),
            Map.of(origin, page.session()));
    credentials.teach(setup.redactor(), state);
    return state;
  }

  private CutShort failure(String what) {
    return new CutShort(
        Verdict.AUTH_REQUIRED,
        setup.redact("The login to the " + side + " " + Urls.origin(start) + " " + what + "."));
  }
}
