package dev.gasoline.internal.tools.interact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.FormField;
import dev.gasoline.browser.Mock;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.DownloadState;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.Overrides;
import dev.gasoline.internal.tools.Agent;
import dev.gasoline.pilot.PilotLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentCaptor;

/** How calls of {@code interact} become commands, and which never do. */
class ArgumentsTest {
  private final Browser browser = mock();

  @TempDir Path project;

  @BeforeEach
  void everyCommandSucceeds() {
    when(browser.perform(any(), any())).thenReturn(Outcome.of(null, null, null));
  }

  private Agent agent(PilotLimits limits) {
    return new Agent(
        Gasoline.builder().project(project).browser((session, recorder) -> browser).pilot(limits));
  }

  @Test
  void takesValuesAsModelsWriteThem() {
    Agent agent = agent(PilotLimits.NONE);

    agent.interact("action:'emulate', device:'iPhone 15', height:500, network:'Slow 3G'");
    agent.interact("action:'mock', url:'/api', method:'put', body:{ok:true}");
    agent.interact(
        "action:'fill_form', fields:[{selector:'a', value:true}, {selector:'b', value:[1]}]");

    ArgumentCaptor<Command> commands = ArgumentCaptor.captor();
    verify(browser, atLeastOnce()).perform(commands.capture(), any());
    assertThat(commands.getAllValues())
        .containsExactly(
            new Command.Emulate(
                Emulation.NONE.withDevice(Device.IPHONE_15).withNetwork(Emulation.Network.SLOW_3G),
                null,
                500,
                false),
            new Command.AddMock(Mock.of("/api").withMethod("PUT").withBody("{\"ok\":true}")),
            new Command.FillForm(List.of(FormField.of("a", true), FormField.of("b", "1"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          action:'click'                                   | selector is missing. Give it, or x and y.
          action:'click', x:5                              | y is missing.
          action:'drag', selector:'a'                      | to is missing.
          action:'emulate'                                 | There is nothing to emulate.
          action:'emulate', device:'Nokia'                 | Give one of desktop, phone, tablet
          action:'emulate', width:20                       | Give a whole number from 200 to 4,000.
          action:'mock', status:500                        | url is missing.
          action:'mock', url:' '                           | A mock needs a part of a URL
          action:'mock', url:'/a', status:99               | Give a whole number from 200 to 599.
          action:'fill_form', fields:[{selector:'a'}]      | Give a list of 1 to 100 fields
          action:'fill_form', fields:{selector:'a', value:1} | Give a list of 1 to 100 fields
          """)
  void saysWhatIsWrongWithACall(String arguments, String message) {
    assertThat(agent(PilotLimits.NONE).failure("interact", arguments))
        .startsWith("invalid_argument")
        .contains(message);
    verify(browser, never()).perform(any(), any());
  }

  @Test
  void aSideThatIsLeftOutStaysAsItIs() {
    CommandLimits terms = new CommandLimits(Duration.ZERO, List.of());
    Overrides phone = new Overrides(Emulation.NONE.withDevice(Device.PHONE), List.of());

    Overrides lower =
        phone.after(new Command.Emulate(Emulation.NONE, null, 600, false), terms, Emulation.NONE);

    assertThat(lower.emulation()).isEqualTo(phone.emulation().withViewport(390, 600));
  }

  @Test
  @Timeout(60)
  void mocksEndWhenThePilotExpiresThoughNobodyAsks() {
    Agent agent = agent(PilotLimits.NONE.expiringAfter(Duration.ofMillis(200)));

    verify(browser, timeout(30_000).atLeastOnce()).resetOverrides();

    assertThat(agent.failure("interact", "action:'mock', url:'/a'")).startsWith("pilot_disabled");
  }

  @Test
  void theAuditLogHasAFormsSelectorsAndNotItsValues() {
    Agent agent = agent(PilotLimits.NONE);

    agent.interact("action:'fill_form', fields:[{selector:'#pin', value:'private'}]");

    assertThat(agent.configure("action:'audit_log'").toString())
        .contains("#pin")
        .doesNotContain("private");
  }

  @Test
  void aMockHasNoBodyWhereScriptsAreNotAllowed() {
    Agent agent = agent(PilotLimits.NONE.withoutScripts());

    assertThat(agent.failure("interact", "action:'mock', url:'/app.js', body:'alert(1)'"))
        .startsWith("scripts_not_allowed");
    agent.interact("action:'mock', url:'/app.js', status:404");

    verify(browser).perform(any(), any());
  }

  @ParameterizedTest
  @CsvSource({
    "../../.gitignore, _.._.gitignore",
    ".env, env",
    "'', download",
    "a:b 1.tar.gz, a_b 1.tar.gz"
  })
  void aDownloadStaysInItsFolderWhateverItsName(String name, String saved) throws IOException {
    Path temporary = Files.writeString(project.resolve("part"), "content");

    Path file =
        new DownloadFolder(project, text -> text)
            .keep(new DownloadState.Saved(name, "http://shop.test/file", temporary))
            .file();

    assertThat(file).hasContent("content").hasParentRaw(project.resolve(".gasoline/out/downloads"));
    assertThat(file).hasFileName(saved);
  }
}
