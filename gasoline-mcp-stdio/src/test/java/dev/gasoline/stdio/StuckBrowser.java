package dev.gasoline.stdio;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.project.Settings;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;

/** A browser whose commands wait until they are released or interrupted. */
public final class StuckBrowser {
  public static final String CLICK = "'action':'click','selector':'#save'";

  public final CountDownLatch started = new CountDownLatch(1);
  public final CountDownLatch release = new CountDownLatch(1);
  public final CountDownLatch interrupted = new CountDownLatch(1);

  public Gasoline gasoline() {
    Browser browser =
        (Browser)
            Proxy.newProxyInstance(
                Browser.class.getClassLoader(),
                new Class<?>[] {Browser.class},
                (proxy, method, arguments) ->
                    switch (method.getName()) {
                      case "perform" -> perform();
                      case "tabs" -> List.of();
                      case "activeTab" -> Optional.empty();
                      default -> null;
                    });
    return Gasoline.builder()
        .settings(Settings.DEFAULT)
        .browser((session, recorder) -> browser)
        .pilot()
        .build();
  }

  private Outcome perform() {
    started.countDown();
    try {
      release.await();
    } catch (InterruptedException e) {
      interrupted.countDown();
    }
    return Outcome.of(null, null, null);
  }
}
