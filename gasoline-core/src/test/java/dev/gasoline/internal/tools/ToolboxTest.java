package dev.gasoline.internal.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Settings;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToolboxTest {
  private static final Param<Long> TIMES =
      Param.integer("times", "How often.", 1, 100_000).orElse(1L);
  private static final Param<String> TEXT = Param.text("text", "What.").alias("words").required();

  private final Workspace workspace =
      Gasoline.builder().settings(Settings.DEFAULT).secret("dummy-secret").build().workspace();
  private final Toolbox toolbox =
      new Toolbox(
          List.of(new Tool("say", "Say", "Says.", "what", Tool.Effect.READS, List.of(new Echo()))),
          List.of(new Alias("echo_it", "say", "echo")),
          workspace);

  private static final class Echo extends Mode {
    Echo() {
      super("echo", "Repeats a text.", TEXT, TIMES, Param.text("url", ""));
    }

    @Override
    protected Reply run(Call call) {
      return Reply.of(
          Map.of("said", Collections.nCopies(call.get(TIMES).intValue(), call.get(TEXT))));
    }
  }

  private Reply call(String tool, String json) {
    return toolbox.call(
        tool, (ObjectNode) Json.parseOrMissing(json.replace('\'', '"')), Progress.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'what':'echo','text':'7','times':2}",
        "{'what':' Echo','words':7,'times':'2'}",
        "{'action':'echo','text':'7','times':2.0,'other':null,'more':'','session_id':''}"
      })
  void takesArgumentsAsModelsSendThem(String arguments) {
    assertThat(call("say", arguments).text()).isEqualTo("{\"said\":[\"7\",\"7\"]}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "{'what':'echo'} | text is missing. What.",
        "{'what':'echo','text':{}} | text is {}. Give text of up to 10,000 characters.",
        "{'what':'echo','text':'a','times':1.5} | times is 1.5. Give a whole number from 1 to 100,000.",
        "{'what':'echo','text':'a','words':'b'} | text is given twice, under two names.",
        "{'what':'echo','txet':'a'} | echo takes no argument \"txet\". Did you mean \"text\"?"
      })
  void answersAWrongCallWithItsUsage(String arguments, String message) {
    assertThat(call("say", arguments))
        .isEqualTo(
            Reply.error(
                "invalid_argument",
                message,
                "Usage: say {what: \"echo\", text: string, times?: integer, url?: string}. Repeats a text."));
  }

  @Test
  void namesTheNearestModeAndTool() {
    assertThat(call("say", "{'what':'eco'}").text()).contains("Did you mean \\\"echo\\\"?");
    assertThat(call("sey", "{}").text()).contains("Did you mean \\\"say\\\"?");
  }

  @Test
  void cutsAReplyThatItsModeLeftTooLongAndSaysSo() {
    Reply reply =
        call("echo_it", "{'text':'" + "x".repeat(3000) + "','times':500,'max_chars':1000}");

    assertThat(reply.text()).hasSizeLessThanOrEqualTo(1000);
    assertThat(reply.json().path("said")).isNotEmpty();
    assertThat(reply.json().path("truncated").asBoolean()).isTrue();
  }

  @Test
  void auditsWhatACallWasAboutButNotItsText() {
    call("echo_it", "{'text':'private','url':'http://localhost/?q=dummy-secret'}");

    assertThat(workspace.audit().entries())
        .extracting(entry -> entry.what() + ": " + entry.detail())
        .containsExactly("say echo: url http://localhost/?q=[redacted]");
  }
}
