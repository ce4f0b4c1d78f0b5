package dev.gasoline.examples.returns;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.junit.Options;
import com.microsoft.playwright.junit.OptionsFactory;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeOptions;

/** Has both tools use this machine's Chromium, so that they download none. */
public final class Browsers implements OptionsFactory {
  static final Path CHROMIUM = onPath("chromium", "chromium-browser", "google-chrome");
  static final Path CHROMEDRIVER = onPath("chromedriver");

  /** Chromium refuses to run as root with its sandbox. */
  static final List<String> FLAGS =
      System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of();

  @Override
  public Options getOptions() {
    return new Options()
        .setLaunchOptions(new BrowserType.LaunchOptions().setExecutablePath(CHROMIUM))
        .setPlaywrightCreateOptions(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  static WebDriver selenium() {
    System.setProperty("webdriver.chrome.driver", CHROMEDRIVER.toString());
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(CHROMIUM.toFile())
            .addArguments("--headless", "--disable-background-networking");
    return new ChromeDriver(options.addArguments(FLAGS));
  }

  private static Path onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(names[0] + " is not on the PATH."));
  }
}
