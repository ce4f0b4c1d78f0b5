package dev.gasoline.cli.uat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Phase 5B: binary formats, the options of a reproduction, and bodies. */
final class PayloadItems {
  /** The map {"id": 7}. */
  private static final String MESSAGEPACK = "81a2696407";

  /** Field 1 is 150, and field 2 is "hi". */
  private static final String PROTOBUF = "08960112026869";

  private static final String NO_FORMAT = "ffc1fffe00";
  private static final String PNG_START = "89504e470d0a1a0a0000000d";

  private final SelfTestSession stage;
  private final Api api;

  PayloadItems(SelfTestSession stage) {
    this.stage = stage;
    api = stage.api;
  }

  List<ChecklistItem> all() {
    return List.of(
        new ChecklistItem(
            "5B.1 A MessagePack body is labelled",
            () -> bytes(MESSAGEPACK, "binary_format: 'messagepack'")),
        new ChecklistItem(
            "5B.2 A protobuf body is labelled", () -> bytes(PROTOBUF, "binary_format: 'protobuf'")),
        new ChecklistItem("5B.3 A binary WebSocket frame is labelled", this::frame),
        new ChecklistItem(
            "5B.4 Unknown bytes get no label",
            () -> bytes(NO_FORMAT, "body_omitted: 'it is binary', binary_format: null")),
        new ChecklistItem(
            "5B.5 JSON gets no label",
            () -> body("/api/orders/18", "", "response_body: '{*paid*}', binary_format: null")),
        reproduces("5B.6 A reproduction takes screenshots", Extra.SCREENSHOTS),
        reproduces("5B.7 A reproduction serves fixtures", Extra.FIXTURES),
        reproduces("5B.8 A reproduction makes a visual assertion", Extra.VISUAL_ASSERTIONS),
        reproduces("5B.9 A reproduction takes all options together", Extra.values()),
        reproduces("5B.10 A reproduction's options are off by default"),
        new ChecklistItem("5B.11 A body over 1 MB is cut", this::large),
        new ChecklistItem(
            "5B.12 A binary body is left out, not mangled",
            () -> bytes(PNG_START, "body_omitted: 'it is binary', response_body: null")),
        new ChecklistItem("5B.13 The Authorization header is masked", this::authorization),
        new ChecklistItem(
            "5B.14 A POST body is kept",
            () ->
                body(
                    "/api/echo",
                    "method: 'POST', body: 'UAT order'",
                    "method: 'POST', request_body: 'UAT order'")),
        new ChecklistItem(
            "5B.15 A chunked body is kept whole",
            () ->
                body(
                    "/api/chunks",
                    "",
                    "response_body: 'one two three', response_headers: {'transfer-encoding': 'chunked'}")),
        new ChecklistItem("5B.16 The bodies of 4xx and 5xx replies are kept", this::failures));
  }

  private void bytes(String hex, String expected) {
    body("/api/bytes?" + hex, "", expected);
  }

  /** A browser that is too slow loses a body, so the page sends its request again if need be. */
  private JsonNode body(String path, String init, String expected) {
    stage.popup().captureBodies(true);
    return api.observe(
            "what: 'network_bodies', detail: 'full', max_chars: 100000, url: '" + path + "'")
        .after(() -> stage.run("call('%s', {%s})".formatted(path, init)))
        .shows("entries: [{" + expected + "}]");
  }

  private void frame() {
    stage.run(
        "echo(new Uint8Array(%s))"
            .formatted(Arrays.toString(HexFormat.of().parseHex(MESSAGEPACK))));
    api.observe("what: 'websocket_events'")
        .shows(
            "entries: [{direction: 'incoming', binary: true, binary_format: 'messagepack', size: 5, data: null}]");
  }

  /** An option of a reproduction, and the code that it adds. */
  private enum Extra {
    SCREENSHOTS("*ScreenshotOptions().setPath(*"),
    FIXTURES("*serve(\"GET\", \"/api/orders/17\", 200,*paid*"),
    VISUAL_ASSERTIONS("*assertLooksAsBefore(*");

    private final String code;

    Extra(String code) {
      this.code = code;
    }
  }

  private ChecklistItem reproduces(String name, Extra... asked) {
    return new ChecklistItem(name, () -> reproduction(List.of(asked)));
  }

  private void reproduction(List<Extra> asked) {
    body("/api/orders/17", "", "response_body: '*paid*'");
    stage.tab.click("#action-btn");
    ServerReply test =
        api.generate(
            asked.stream()
                .map(extra -> ", " + Text.label(extra) + ": true")
                .collect(Collectors.joining("", "format: 'reproduction'", "")));
    test.shows("script: '*click(*Click Me*'");
    for (Extra extra : Extra.values()) {
      test.is("script: '" + (asked.contains(extra) ? "" : "!") + extra.code + "'");
    }
  }

  private void large() {
    JsonNode reply =
        body(
            "/api/large",
            "",
            "transfer_size: '>1048576', response_body: 'filler filler *', response_truncated: true");
    api.answer(
            "the length of that body",
            () -> Json.object().put("length", reply.findValue("response_body").asText().length()))
        .is("length: 16384");
  }

  private void authorization() {
    String token = "uat4Kq9Zr2Xw7Pm";
    JsonNode reply =
        body(
            "/api/echo?signed",
            "method: 'POST', body: 'sent %1$s', headers: {Authorization: 'Bearer %1$s'}"
                .formatted(token),
            "request_headers: {authorization: '*[redacted]'}, response_body: 'sent [redacted]'");
    api.answer("the text of that reply", () -> Json.object().put("text", reply.toString()))
        .is("text: '!*" + token + "*'");
  }

  private void failures() {
    for (int status : List.of(404, 500)) {
      body(
          "/api/status?" + status,
          "",
          "status: %1$s, failed: true, response_body: 'failed with %1$s'".formatted(status));
    }
  }
}
