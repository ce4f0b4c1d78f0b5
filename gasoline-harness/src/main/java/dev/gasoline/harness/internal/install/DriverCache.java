package dev.gasoline.harness.internal.install;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.impl.PlaywrightImpl;
import com.microsoft.playwright.impl.driver.Driver;
import com.microsoft.playwright.impl.driver.jar.DriverJar;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps Playwright's driver (Node and its scripts) unpacked between runs. */
public final class DriverCache {
  private static final System.Logger LOG = System.getLogger(DriverCache.class.getName());
  private static final String DRIVER_PROPERTY = "playwright.cli.dir";

  /** Playwright opens its jars as file systems, which the whole JVM shares, under this lock. */
  public static final Object UNPACKING = Driver.class;

  private final Machine machine;
  private final Path directory;

  /** The cache under {@code GASOLINE_CACHE}, or else in the user's cache folder. */
  public DriverCache(Machine machine) {
    this.machine = machine;
    String key =
        String.join(
            "-",
            "playwright",
            playwrightVersion(),
            machine.os().name(),
            System.getProperty("os.arch"));
    this.directory = machine.cache().resolve(key.toLowerCase(Locale.ROOT)).toAbsolutePath();
  }

  /** Where this version's driver is, or would be. */
  public Path directory() {
    return directory;
  }

  /** Whether the driver is there and can be run. */
  public boolean isFilled() {
    return Machine.isProgram(node()) && Files.isRegularFile(script());
  }

  /**
   * Unpacks the driver unless it is there. Other processes see all of it or none.
   *
   * @throws BrowserException if the folder cannot be written
   */
  public void fill() {
    synchronized (UNPACKING) {
      if (isFilled()) {
        return;
      }
      Path staging = directory.resolveSibling("unpacking-" + UUID.randomUUID());
      try {
        DriverJar.installDriverTo(staging);
        if (Files.exists(directory) && !isFilled()) {
          Folders.delete(directory);
        }
        Files.move(staging, directory, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException | URISyntaxException | RuntimeException | LinkageError e) {
        // An older Playwright has no such method, and unpacks its driver at every start.
        if (!isFilled()) {
          throw unusable(e.toString(), e);
        }
      } finally {
        Folders.delete(staging);
      }
      if (!isFilled()) {
        throw unusable("programs cannot be run from it", null);
      }
    }
  }

  /**
   * Makes every Playwright in this JVM start straight from the cache, if the cache can be used. It
   * sets a system property, so it is for a {@code main} method and never for embedded code.
   */
  public void useInThisJvm() {
    if (System.getProperty(DRIVER_PROPERTY) == null
        && machine.variable(Driver.PLAYWRIGHT_DRIVER_DIR).isEmpty()
        && tryToFill()) {
      System.setProperty(DRIVER_PROPERTY, directory.toString());
    }
  }

  /** Starts a driver that downloads no browser. Without a usable cache it is merely slower. */
  public Playwright startPlaywright() {
    Playwright.CreateOptions options = new Playwright.CreateOptions().setEnv(driverVariables());
    synchronized (UNPACKING) {
      try {
        // Playwright.create would keep these variables for every later Playwright in the JVM.
        return PlaywrightImpl.createImpl(options, true);
      } catch (RuntimeException e) {
        throw new BrowserException(
            ("Playwright's driver did not start (%s). It needs com.microsoft.playwright:driver-bundle on"
                    + " the class path, or the standalone jar for this platform, %s on %s.")
                .formatted(
                    requireNonNullElse(e.getCause(), e),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch")),
            e);
      }
    }
  }

  /** Playwright's own command line, with no arguments yet. */
  ProcessBuilder commandLine() {
    Map<String, String> variables = driverVariables();
    synchronized (UNPACKING) {
      return Driver.createAndInstall(variables, false).createProcessBuilder();
    }
  }

  private Map<String, String> driverVariables() {
    Map<String, String> variables = new HashMap<>(machine.variables());
    variables.put("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
    if (tryToFill()) {
      variables.putIfAbsent(Driver.PLAYWRIGHT_NODEJS_PATH, node().toString());
      // Node keys compiled code by path, so scripts in a temporary folder would only pile up.
      if (directory.toString().equals(System.getProperty(DRIVER_PROPERTY))) {
        variables.put("NODE_COMPILE_CACHE", directory.resolve("compiled").toString());
      }
    }
    return variables;
  }

  private boolean tryToFill() {
    try {
      fill();
      return true;
    } catch (BrowserException e) {
      LOG.log(System.Logger.Level.DEBUG, "Going on without the driver cache", e);
      return false;
    }
  }

  private BrowserException unusable(String reason, @Nullable Throwable cause) {
    return new BrowserException(
        "Cannot keep Playwright's driver in \"%s\" (%s). Set GASOLINE_CACHE to a folder that you can write to."
            .formatted(directory, reason),
        cause);
  }

  /** Playwright's Node: from the cache, or without one from where Playwright unpacks it. */
  public Path nodeProgram() {
    return tryToFill() ? node() : Path.of(commandLine().command().get(0));
  }

  private Path node() {
    return directory.resolve(machine.os() == Machine.Os.WINDOWS ? "node.exe" : "node");
  }

  private Path script() {
    return directory.resolve("package/cli.js");
  }

  /** Read from Maven's record, which outlives repackaging, as a jar's manifest does not. */
  private static String playwrightVersion() {
    Properties properties = new Properties();
    try {
      properties.load(
          new StringReader(
              Resources.text(
                  Driver.class, "/META-INF/maven/com.microsoft.playwright/driver/pom.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return properties.getProperty("version");
  }
}
