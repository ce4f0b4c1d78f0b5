package dev.gasoline.internal.explore.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardedContextTest {
  private static final String SOCKET = "wss://shop.test/live";

  private final Set<String> ownWrites = new HashSet<>();
  private final List<String> held = new ArrayList<>();
  private final GuardedContext context = fresh();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ping",
        "\n",
        "{'type':'ping'}",
        "{'event':'heartbeat','at':17}",
        "{'type':6}\u001e",
        "[null,'4','phoenix','heartbeat',{}]",
        "SUBSCRIBE\nid:1\ndestination:/stock\n\n\0",
        "{'id':'1','type':'subscribe','payload':{'query':'subscription Stock { left }'}}"
      })
  void upkeepAndReadsPassAfterInput(String message) {
    context.begin(GuardedContext.Cause.INPUT);

    assertThat(context.passesMessage(SOCKET, message.replace('\'', '"'))).isTrue();
    assertThat(held).isEmpty();
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(
      strings = {
        "approve 1001",
        "ping the owner",
        "5",
        "{'type':'complete','id':'task-9'}",
        "404 reported",
        "42['approve',1001]",
        "{'type':'approve','method':'ping'}",
        "{'type':'subscribe','email':'a@shop.test'}",
        "['4','5','lv:1','event',{'event':'ping'}]",
        "SEND\ndestination:/orders\n\nx\0",
        "bytes 1 2 3",
        "{'id':'1','type':'subscribe','payload':{'query':'mutation Pay { pay }'}}"
      })
  void anyOtherMessageIsHeldAfterInput(String message) {
    context.begin(GuardedContext.Cause.INPUT);

    assertThat(context.passesMessage(SOCKET, message == null ? null : message.replace('\'', '"')))
        .isFalse();
    assertThat(held).containsExactly(SOCKET);
  }

  @Test
  void whatTheFirstPageSaysByItselfMayBeSaidAgainAtAnotherTime() {
    assertThat(context.passesMessage(SOCKET, "alive 1700000000000")).isTrue();
    context.begin(GuardedContext.Cause.INPUT);

    assertThat(context.passesMessage(SOCKET, "alive 1700000030000")).isTrue();
    assertThat(context.passesMessage(SOCKET, "alive 9")).isFalse();
  }

  @Test
  void aPageThatAnActionOpenedMayGreetAndNoMore() {
    context.begin(GuardedContext.Cause.INPUT);
    context.navigated("next");

    assertThat(context.passesMessage(SOCKET, "{\"type\":\"subscribe\"}")).isTrue();
    assertThat(context.passesMessage(SOCKET, "renew")).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void onlyANamedPageMayWriteAsItLoads(GuardedContext.Cause cause) {
    context.begin(GuardedContext.Cause.FOUND_PAGE);
    context.begin(cause);
    context.navigated("next");

    assertThat(context.passes(post("/charge"))).isEqualTo(cause == GuardedContext.Cause.NAMED_PAGE);
  }

  @Test
  void aFoundPageInAFreshContextMayOnlyRepeatTheFirstPagesWrites() {
    assertThat(context.passes(post("/session"))).isTrue();
    GuardedContext other = fresh();
    other.begin(GuardedContext.Cause.FOUND_PAGE);
    other.navigated("next");

    assertThat(other.passes(post("/session"))).isTrue();
    assertThat(other.passes(post("/charge"))).isFalse();
  }

  @Test
  void aProtocolsOwnFramesPassOnASocketThatSpeaksIt() {
    context.passesMessage(
        SOCKET,
        "{\"id\":\"1\",\"type\":\"start\",\"payload\":{\"query\":\"subscription S { left }\"}}");
    context.begin(GuardedContext.Cause.INPUT);

    assertThat(context.passesMessage(SOCKET, "{\"id\":\"1\",\"type\":\"stop\"}")).isTrue();
    assertThat(context.passesMessage(SOCKET + "?EIO=4", "3")).isTrue();
    assertThat(context.passesMessage(SOCKET + "?EIO=4", "42[\"approve\"]")).isFalse();
  }

  @Test
  void afterInputTheFirstPageMayNotSendWhatThatInputLeftBehind() {
    assertThat(context.passes(post("/sync?visit=a81f&queue="))).isTrue();
    context.begin(GuardedContext.Cause.INPUT);
    context.begin(GuardedContext.Cause.NAMED_PAGE);
    context.navigated("next");

    assertThat(context.passes(post("/sync?visit=77c0&queue="))).isTrue();
    assertThat(context.passes(post("/sync?visit=77c0&queue=order"))).isFalse();
  }

  private GuardedContext fresh() {
    return new GuardedContext("https://shop.test/", ownWrites, held::add);
  }

  private static JsonNode post(String path) {
    ObjectNode announced = Json.object().put("type", "Fetch").put("loaderId", "next");
    announced
        .putObject("request")
        .put("method", "POST")
        .put("url", "https://shop.test" + path)
        .put("postData", "{}");
    return announced;
  }
}
