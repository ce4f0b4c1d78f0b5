package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.internal.capture.Recorder;
import java.time.Duration;
import java.util.function.Function;

/** A running browser, and its way of capturing. */
public interface Engine extends AutoCloseable {

  String version();

  /** Runs a task on the one thread that may touch Playwright's objects. */
  <T> T call(Duration deadline, Function<Browser, T> task);

  /** Records all that happens in the context of a page that is still blank. */
  Capture capture(Page page, Recorder recorder);

  @Override
  void close();

  /** The capture of one context. */
  interface Capture extends AutoCloseable {
    /** Returns once what has happened so far is recorded. */
    void drain();

    /** The page as a Base64 JPEG, in which all that the recorder would mask is covered. */
    String screenshot(Page page);

    @Override
    default void close() {}
  }
}
