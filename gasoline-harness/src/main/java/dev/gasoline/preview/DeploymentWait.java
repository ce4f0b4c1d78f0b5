package dev.gasoline.preview;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.discovery.Patience;
import dev.gasoline.preview.discovery.Unavailable;
import dev.gasoline.preview.discovery.UrlGuard;
import dev.gasoline.report.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gets both sides to where they can be explored: waited for, signed in and with a first page. */
final class Reception {
  /** A single-use token survives the first try. */
  private static final int TRIES_OF_A_SESSION = 2;

  private final Patience patience;
  private final @Nullable UrlGuard guard;

  /** The guard is there if the preview's URL was discovered. */
  Reception(Patience patience, @Nullable UrlGuard guard) {
    this.patience = patience;
    this.guard = guard;
  }

  /** Returns where each side really starts. */
  Pair<String> receive(Stage stage, Setup setup) {
    Pair<Set<String>> looks =
        stage.onEach(setup.starts(), (side, start) -> signIn(stage, setup, side, start));
    setup.resetServers(looks.sides());
    return stage.onEach(
        setup.starts(),
        (side, start) -> {
          looks.on(side).ifPresent(look -> chooseHowToSignIn(stage, setup, side, look));
          return patiently(
              side, start, () -> new FirstPageCheck(stage, setup).check(side, start, guardOf(side)));
        });
  }

  /** A side that has signed us out has shown its sign-in page in place of the app. */
  void requireStillSignedIn(Stage stage, Setup setup) {
    for (Side side : setup.starts().sides()) {
      if (!setup.credentials().get(side).isEmpty()) {
        new FirstPageCheck(stage, setup)
            .requireStillUp(side, new Step.Open(Urls.path(setup.starts().get(side))));
      }
    }
  }

  /** When the waiting ended, if there was any. */
  Optional<Instant> waitedUntil() {
    return patience.endedAt();
  }

  private @Nullable Set<String> signIn(Stage stage, Setup setup, Side side, String start) {
    SideCredentials pass = setup.credentials().get(side);
    pass.teach(setup.redactor(), pass.state());
    if (pass.auth.login().isEmpty()) {
      return null;
    }
    setup.tell("Signing in to the " + side);
    return patiently(side, start, new Login(stage, setup, side)::once);
  }

  private static void chooseHowToSignIn(Stage stage, Setup setup, Side side, Set<String> look) {
    for (int tries = 0; tries < TRIES_OF_A_SESSION; tries++) {
      if (!new Login(stage, setup, side).carriesOver(look)) {
        setup.tell("The " + side + "'s login does not carry over, so each visit will sign in");
        setup.credentials().get(side).signInEachTime();
        return;
      }
    }
  }

  private <T> T patiently(Side side, String start, Supplier<T> attempt) {
    return patience.await(
        () -> {
          guardOf(side).accept(start);
          try {
            return attempt.get();
          } catch (CutShort cut) {
            throw new Unavailable(
                cut.verdict, String.valueOf(cut.getMessage()), worthWaiting(side, cut));
          }
        });
  }

  /** Hosts answer 404 for a preview that they have not built yet. */
  private Duration worthWaiting(Side side, CutShort cut) {
    boolean discovered = guard != null && side == Side.PREVIEW;
    if (cut.verdict == Verdict.NOT_READY) {
      return discovered || cut.status > 0 ? Patience.LONG : Patience.BRIEF;
    }
    return discovered && cut.status == 404 ? Patience.LONG : Duration.ZERO;
  }

  private Consumer<String> guardOf(Side side) {
    return guard != null && side == Side.PREVIEW ? guard::check : url -> {};
  }
}
