package dev.gasoline.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.tools.Reply;

/** Plays an extension, one sync at a time, as a test tells it to. */
record StandIn(Served served, String id) {
  static final String TAB =
      "'tracking_enabled':true,'tracked_tab_id':7,'tracked_tab_url':'https://shop.test/cart',"
          + "'tracked_tab_title':'Cart'";

  /** Syncs these fields without a hold, and returns the commands. */
  JsonNode sync(String fields) {
    return commands("'wait_ms':0" + (fields.isEmpty() ? "" : "," + fields));
  }

  StandIn on() {
    return on("");
  }

  StandIn on(String limits) {
    sync("'settings':{'pilot_enabled':true," + TAB + (limits.isEmpty() ? "" : "," + limits) + "}");
    return this;
  }

  StandIn off() {
    sync("'settings':{'pilot_enabled':false," + TAB + "}");
    return this;
  }

  /** Polls until a command comes. */
  JsonNode take() {
    for (int polls = 0; polls < 10; polls++) {
      JsonNode commands = commands("'extension_version':'0.7.2'");
      if (!commands.isEmpty()) {
        assertThat(commands).hasSize(1);
        return commands.get(0);
      }
    }
    throw new AssertionError("No command came.");
  }

  void answer(JsonNode command, String fields) {
    sync("'command_results':[{'id':" + command.get("id") + "," + fields + "}]");
  }

  void succeed(JsonNode command) {
    answer(command, "'status':'complete','result':{'success':true}");
  }

  /** Runs a call of interact to its end, as an extension for which all goes well. */
  Reply obey(String arguments) {
    Served.Running call = served.interact(arguments);
    succeed(take());
    return call.end();
  }

  private JsonNode commands(String fields) {
    Served.Got got = served.post("/sync", "{'session_id':'" + id + "'," + fields + "}");
    assertThat(got.status()).as(got.text()).isEqualTo(200);
    return got.json().get("commands");
  }
}
