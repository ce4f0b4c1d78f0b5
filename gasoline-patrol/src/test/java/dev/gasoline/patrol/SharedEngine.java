package dev.gasoline.patrol;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.patrol.internal.run.Engine;
import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One browser of a kind for a whole test run, which a run of Patrol borrows and cannot close. */
public final class SharedEngine implements BeforeAllCallback {
  private final BrowserKind kind;
  private Engine engine;

  public SharedEngine(BrowserKind kind) {
    this.kind = kind;
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    engine =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(
                kind, key -> Patrol.launch(kind, BrowserOptions.defaults()), Engine.class);
  }

  public Patrol lend(Patrol patrol) {
    return patrol.browser(kind).timeout(Duration.ofSeconds(60)).engines(() -> new Borrowed(engine));
  }

  private record Borrowed(Engine engine) implements Engine {
    @Override
    public String version() {
      return engine.version();
    }

    @Override
    public <T> T call(Duration deadline, Function<Browser, T> task) {
      return engine.call(deadline, task);
    }

    @Override
    public Engine.Capture capture(Page page, Recorder recorder) {
      return engine.capture(page, recorder);
    }

    @Override
    public void close() {}
  }
}
