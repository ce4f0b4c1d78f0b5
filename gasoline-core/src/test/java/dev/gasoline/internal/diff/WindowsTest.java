package dev.gasoline.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Stamp;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsTest {
  private static final String PAGE = "http://localhost:3000/";

  private final Windows windows = new Windows();
  private long sequence;

  @Test
  void aCaptureEndsOneTabsWindowOnly() {
    fail("a", "1", "one");
    fail("a", "2", "two");
    fail("b", "1", "other browser");

    assertThat(errors(windows.capture("a", "1"))).containsExactly("one");
    assertThat(errors(windows.peek("a", "1"))).isEmpty();
    assertThat(errors(windows.peek("a", null))).containsExactly("two");
    assertThat(errors(windows.peek(null, null))).containsExactlyInAnyOrder("two", "other browser");
    assertThat(windows.cutAll().events(ErrorEvent.class)).hasSize(3);
    assertThat(windows.cutAll().sightings()).isEmpty();
  }

  @Test
  void theLatestIsTheLastCaptureUntilTheTabIsUsed() {
    fail("a", "1", "before");
    windows.capture("a", "1");
    windows.script("a", "1");
    assertThat(errors(windows.latest("a", "1")))
        .as("a script that only reads")
        .containsExactly("before");

    fail("a", "1", "from the script");
    assertThat(errors(windows.latest("a", "1"))).containsExactly("from the script");

    windows.capture("a", "1");
    fail("a", "1", "by itself");
    assertThat(errors(windows.latest("a", "1"))).containsExactly("from the script");

    windows.add(new NavigationEvent(stamp("a", "1"), true));
    assertThat(errors(windows.latest("a", "1"))).containsExactly("by itself");
  }

  @Test
  void theLastCaptureNoLongerStandsForATabThatHasHadAGapSince() {
    fail("a", "1", "before");
    windows.capture("a", "1");

    windows.add(new GapEvent(stamp("a", "1"), "the debugger was detached"));

    assertThat(windows.latest("a", "1").snapshot().events(GapEvent.class)).hasSize(1);
  }

  @Test
  void aGapThatNamesNoTabReachesEveryWindowOfItsSessionOnce() {
    fail("a", "1", "x");
    fail("b", "1", "x");
    windows.add(new GapEvent(stamp("a", ""), "the connection was lost"));
    fail("a", "2", "x");

    assertThat(hasGap("b", "1")).isFalse();
    assertThat(hasGap("a", "1")).isTrue();
    windows.capture("a", "1");
    fail("a", "3", "x");
    assertThat(hasGap("a", "1")).isFalse();
    assertThat(hasGap("a", "2")).isTrue();
    assertThat(hasGap("a", "3")).isFalse();
  }

  @Test
  void aTabThatIsForgottenLeavesAGap() {
    for (int tab = 0; tab <= Windows.MAX_TABS; tab++) {
      fail("a", "t" + tab, "x");
    }

    assertThat(hasGap("a", "t1")).isFalse();
    assertThat(hasGap("a", "t0")).isTrue();
    fail("a", "t0", "back again");
    assertThat(hasGap("a", "t0")).isTrue();
  }

  private boolean hasGap(String session, String tab) {
    return windows.peek(session, tab).snapshot().events(GapEvent.class).findAny().isPresent();
  }

  private void fail(String session, String tab, String message) {
    windows.add(ErrorEvent.of(stamp(session, tab), ErrorEvent.Kind.UNCAUGHT, message));
  }

  private Stamp stamp(String session, String tab) {
    sequence++;
    return new Stamp(sequence, sequence, session, tab, 1, PAGE, Stamp.Source.PAGE, null);
  }

  private static List<String> errors(Window window) {
    return window
        .snapshot()
        .events(ErrorEvent.class)
        .map(error -> error.error().message())
        .toList();
  }
}
