package dev.gasoline.harness.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.BrowserSource;
import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Programs;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.BrowserFixture;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a launched browser starts and ends, and what it keeps. */
class LifeCycleTest extends BrowserFixture {
  private static final BrowserOptions OPTIONS =
      BrowserOptions.defaults().withArguments(List.of("--no-proxy-server"));

  private final List<ChromiumProcess> launched = new CopyOnWriteArrayList<>();

  @Override
  protected BrowserSource source() {
    return source(OPTIONS, Machine.current());
  }

  private BrowserSource source(BrowserOptions options, Machine machine) {
    Connector connector =
        new Connector(
            () -> {
              launched.add(ChromiumProcess.launch(options, machine));
              return latest();
            });
    DevToolsBrowser.Setup setup =
        new DevToolsBrowser.Setup(options.profile().isEmpty(), true, true);
    return (session, recorder) -> new DevToolsBrowser(connector, setup, session, recorder);
  }

  private ChromiumProcess latest() {
    return launched.get(launched.size() - 1);
  }

  @Test
  void startsForACommandAndNeverForARead(@TempDir Path folder) {
    BrowserOptions missing = OPTIONS.withExecutable(folder.resolve("no-browser"));
    try (Browser lazy = open(missing, events);
        Gasoline gasoline = Gasoline.builder().project(folder).browser(missing).pilot().build()) {
      assertThat(gasoline.captured()).isNotNull();
      lazy.drain();
      assertThat(lazy.tabs()).isEmpty();
      assertThat(lazy.activeTab()).isEmpty();
      assertThatThrownBy(() -> lazy.page(null)).hasMessage("No tab is open.");

      assertThatThrownBy(() -> lazy.perform(new Command.NewTab(null, false), PATIENT))
          .hasMessageContaining("no-browser");
    }
  }

  @Test
  void survivesACrashedPageAndADeadBrowserAndThenEndsWithoutATrace() {
    String firstTab = visit("<button>Go</button>").tab().id();
    Processes.tree(latest().parent()).stream()
        .filter(process -> commandLine(process).contains("--type=renderer"))
        .forEach(ProcessHandle::destroyForcibly);
    await(() -> !captured(ErrorEvent.class).isEmpty());

    assertThat(browser.page(null).readyState()).isEqualTo("crashed");
    assertThat(failure(new Command.Click("button", 1), PATIENT, Reason.BROWSER_ERROR))
        .hasMessage("The page crashed.");
    assertThat(click("button").settled()).isTrue();

    List<ProcessHandle> processes = new ArrayList<>(Processes.tree(latest().parent()));
    latest().parent().children().forEach(ProcessHandle::destroyForcibly);
    await(() -> !captured(GapEvent.class).isEmpty());

    assertThat(browser.tabs()).isEmpty();
    assertThat(failure(new Command.Click("button", 1), PATIENT, Reason.BROWSER_ERROR))
        .hasMessageStartingWith("The browser is gone");
    assertThat(visit("<p>Back</p>").tab().id()).isNotEqualTo(firstTab);
    assertThat(
            captured(NavigationEvent.class).stream()
                .map(event -> event.stamp().navigation())
                .toList())
        .hasSize(3)
        .isSorted()
        .doesNotHaveDuplicates();

    processes.addAll(Processes.tree(latest().parent()));
    browser.close();
    assertThat(launched.subList(launched.size() - 2, launched.size()))
        .allSatisfy(each -> assertThat(each.temporaryFolder()).doesNotExist());
    Programs.awaitGone(processes);
    assertThatThrownBy(() -> visit("")).hasMessage("The browser is closed.");
  }

  private static String commandLine(ProcessHandle process) {
    try {
      // Chromium rewrites its arguments as one string, which the JDK does not always report.
      Path file = Path.of("/proc/" + process.pid() + "/cmdline");
      return Files.exists(file) ? Files.readString(file) : process.info().commandLine().orElse("");
    } catch (IOException gone) {
      return "";
    }
  }

  @Test
  @Tag("slow")
  void keepsALoginInANamedProfileThatOneBrowserHoldsAtATime(@TempDir Path profiles)
      throws IOException {
    Machine machine = machineWith("GASOLINE_PROFILES", profiles.toString());
    BrowserOptions options = OPTIONS.withProfile("Work");
    Command visit = new Command.Navigate(site.url(serve("")));
    try (Browser first = open(source(options, machine), events)) {
      first.perform(visit, PATIENT);
      Command login =
          new Command.Execute("document.cookie = `user=${prompt('Who?')}; max-age=600`", false);
      assertThat(first.perform(login, PATIENT).dialog()).isNotNull();
      assertThatThrownBy(() -> ChromiumProcess.launch(options, machine))
          .hasMessage(
              "The profile \"work\" is in use by process %d (this one).",
              ProcessHandle.current().pid());
      first.perform(new Command.AnswerDialog(true, "ann"), PATIENT);
      assertThat(first.tabs()).hasSize(1);
    }
    assertThat(
            PosixFilePermissions.toString(Files.getPosixFilePermissions(profiles.resolve("work"))))
        .isEqualTo("rwx------");
    // As a machine that lost power leaves them.
    Files.writeString(
        profiles.resolve("work.owner"), ProcessHandle.current().pid() + " 2001-01-01T00:00:00Z");
    Files.deleteIfExists(profiles.resolve("work/SingletonLock"));
    Files.createSymbolicLink(profiles.resolve("work/SingletonLock"), Path.of("old-host-999999999"));

    try (Browser second = open(source(options, machine), events)) {
      second.perform(visit, PATIENT);

      assertThat(
              second
                  .perform(new Command.Execute("document.cookie", false), PATIENT)
                  .value()
                  .asText())
          .isEqualTo("user=ann");
    }
  }

  @Test
  @Tag("slow")
  void showsTheBrowsersOwnErrorAndLeavesTheProfileFree(@TempDir Path folder) throws IOException {
    Path broken =
        Files.writeString(
            folder.resolve("broken"), "#!/bin/sh\necho 'libnss3.so is missing' >&2\nexit 127\n");
    Files.setPosixFilePermissions(broken, PosixFilePermissions.fromString("rwx------"));
    Machine machine = machineWith("GASOLINE_PROFILES", folder.toString());

    assertThatThrownBy(
            () ->
                ChromiumProcess.launch(OPTIONS.withProfile("work").withExecutable(broken), machine))
        .hasMessageContaining("libnss3.so is missing");

    assertThat(folder.resolve("work.owner")).doesNotExist();
  }

  @Test
  void refusesAWindowWithoutADisplayAndAProfileNameThatIsAPath() {
    Machine bare = new Machine(Machine.Os.LINUX, Map.of(), Path.of("home"), Path.of("root"), false);

    assertThatThrownBy(() -> ChromiumProcess.launch(OPTIONS.withHeadless(false), bare))
        .hasMessageContaining("--headless");
    assertThatThrownBy(() -> OPTIONS.withProfile("../work"))
        .hasMessageContaining("\"../work\" cannot name a profile");
  }

  private static Machine machineWith(String variable, String value) {
    Machine real = Machine.current();
    Map<String, String> variables = new TreeMap<>(real.variables());
    variables.put(variable, value);
    return new Machine(real.os(), variables, real.home(), real.root(), real.superuser());
  }
}
