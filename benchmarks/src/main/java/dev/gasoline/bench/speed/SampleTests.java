package dev.gasoline.bench.speed;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.junit.GasolineTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.TestInstance;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** One Playwright test, in turn without and with {@code @GasolineTest}. */
final class SampleTests {
  private static final String URL = "bench.url";
  private static final int ROUNDS = 2;

  private SampleTests() {}

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  @SuppressWarnings("NullAway.Init")
  static class Plain {
    private final Playwright playwright = new DriverCache(Machine.current()).startPlaywright();
    private final Browser browser = OverheadCommand.launch(playwright);
    private Page page;

    @BeforeEach
    void open() {
      page = browser.newPage();
    }

    @RepeatedTest(10)
    void addsToTheCart() {
      page.navigate(requireNonNull(System.getProperty(URL)));
      page.click("#add-to-cart");
      page.getByText("Added to your cart.").waitFor();
    }

    @AfterEach
    void close() {
      page.close();
    }

    @AfterAll
    void quit() {
      playwright.close();
    }
  }

  @GasolineTest
  static class Watched extends Plain {}

  /** Adds the whole time of each test, with what runs before and after it. */
  static void time(String url, Samples samples) {
    System.setProperty(URL, url);
    for (int round = 0; round <= ROUNDS; round++) {
      run(Plain.class, "plain", round == 0 ? new Samples() : samples);
      run(Watched.class, "watched", round == 0 ? new Samples() : samples);
    }
  }

  private static void run(Class<?> tests, String subject, Samples samples) {
    List<Throwable> failures = new ArrayList<>();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(tests))
                .build(),
            new TestExecutionListener() {
              private long start;

              @Override
              public void executionStarted(TestIdentifier test) {
                start = System.nanoTime();
              }

              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                result.getThrowable().ifPresent(failures::add);
                if (test.isTest()) {
                  samples.add("Test", subject, Samples.millisSince(start));
                }
              }
            });
    if (!failures.isEmpty()) {
      throw new IllegalStateException("A sample test failed: " + failures.get(0), failures.get(0));
    }
  }
}
