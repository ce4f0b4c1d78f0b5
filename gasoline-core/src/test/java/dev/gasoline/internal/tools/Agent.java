package dev.gasoline.internal.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Json;
import java.nio.file.Path;
import java.util.List;

/** Calls the tools of a Gasoline without a browser. Arguments are JSON with single quotes. */
public final class Agent {
  public static final String MAIN = "http://localhost:3000";
  public static final String PREVIEW = "http://localhost:4000";

  public final Gasoline gasoline;
  public final Story story;

  public Agent(Gasoline.Builder builder) {
    gasoline = builder.build();
    story = new Story(gasoline.workspace());
  }

  public Agent(Path project) {
    this(Gasoline.builder().project(project));
  }

  public JsonNode configure(String arguments) {
    return call("configure", arguments, false);
  }

  public JsonNode interact(String arguments) {
    return call("interact", arguments, false);
  }

  public JsonNode generate(String arguments) {
    return call("generate", arguments, false);
  }

  /** The code, message and hint of a call that must fail. */
  public String failure(String tool, String arguments) {
    JsonNode error = call(tool, arguments, true);
    return error.path("error").asText()
        + ": "
        + error.path("message").asText()
        + " "
        + error.path("hint").asText();
  }

  public JsonNode capture(String name) {
    return configure("action:'diff_sessions', session_action:'capture', name:'" + name + "'");
  }

  public JsonNode compare(String a, String b) {
    return configure(
        "action:'diff_sessions', session_action:'compare', compare_a:'"
            + a
            + "', compare_b:'"
            + b
            + "'");
  }

  /** Records an input on a control that is known by its role and name. */
  public Story act(ActionEvent.Kind kind, String role, String name, String value) {
    return story
        .pass(300)
        .record(new ActionEvent(story.stamp(), kind, new Selectors("", "", role, name, ""), value));
  }

  public Story click(String name) {
    return act(ActionEvent.Kind.CLICK, "button", name, "");
  }

  /** Opens a page long after the last action, so that the action did not lead there. */
  public Story open(String url) {
    return story.pass(5000).load(url);
  }

  public static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  private JsonNode call(String tool, String arguments, boolean fails) {
    String json =
        "{" + arguments.replaceAll("(^|[,{] ?)(\\w+):", "$1'$2':").replace('\'', '"') + "}";
    Reply reply =
        gasoline.tools().call(tool, (ObjectNode) Json.parseOrMissing(json), Progress.NONE);
    assertThat(reply.isError()).as(reply::text).isEqualTo(fails);
    return reply.json();
  }
}
