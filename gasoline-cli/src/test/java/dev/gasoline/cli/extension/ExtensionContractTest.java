package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.BrowserSource;
import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Event;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.BrowserContract;
import dev.gasoline.internal.project.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The contract of the port through the real extension and the real server. */
@Tag("slow")
class ExtensionContractTest extends BrowserContract {
  @RegisterExtension static final SharedExtension CHROMIUM = new SharedExtension();

  private Gasoline gasoline;
  private GasolineServer server;

  @Override
  protected BrowserSource source() {
    return (session, recorder) -> {
      gasoline = Gasoline.builder().settings(Settings.DEFAULT).secret(SECRET).build();
      server = GasolineServer.builder(gasoline).port(0).start();
      CHROMIUM.get().popup().connect(server.port(), "").pilot(true);
      return (Browser) gasoline.workspace().sessions().toInspect(null).view();
    };
  }

  @Override
  protected <T extends Event> List<T> captured(Class<T> type) {
    CaptureStore store = gasoline.workspace().store();
    return Stream.of(store.errors(), store.requests(), store.actions())
        .flatMap(entries -> entries.events().stream())
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  @BeforeEach
  void forgetEarlierEvents() {
    gasoline.captured().clear();
  }

  @AfterAll
  void disconnect() {
    browser.tabs().forEach(tab -> run(new Command.CloseTab(tab.id())));
    CHROMIUM.get().popup().disconnect();
    server.close();
    gasoline.close();
  }

  @Test
  void saysThatAFrozenPageCannotBeThawedAndClosesIt() {
    visit("");
    run(new Command.NewTab(elsewhere(""), false));
    Command endless =
        new Command.Execute("new Promise(() => setTimeout(() => { while (true) {} }))", false);

    assertThat(failure(endless, HASTY, Reason.EXECUTION_TIMEOUT))
        .hasMessageContaining("could not be stopped");

    run(new Command.CloseTab(null));
    assertThat(text("1 + 1")).isEqualTo("2");
  }

  @Test
  void cannotGiveATabCookiesOfItsOwn() {
    assertThat(failure(new Command.NewTab(null, true), PATIENT, Reason.UNSUPPORTED).hint())
        .contains("Leave out isolated");
  }
}
