package dev.gasoline.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonShapeTest {
  @Test
  void listsEachPathAndTypeOnceWithTheRootFirst() {
    assertThat(
            shape(
                "{\"ok\":true,\"items\":[{\"price\":1},{\"price\":2.5},{\"price\":null}],\"a:b\":\"x\"}"))
        .containsExactly(
            "$:object",
            "$.a:b:string",
            "$.items:array",
            "$.items[]:object",
            "$.items[].price:null",
            "$.items[].price:number",
            "$.ok:boolean");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7",
        "123e4567-e89b-42d3-a456-426614174000",
        "2026-01-15",
        "a@b.example",
        "q7Zk2Lm9Xw4Rt8Bn",
        "User:7",
        "/a/b"
      })
  void hidesKeysThatAreData(String key) {
    assertThat(JsonShape.of(Json.object().put(key, 1))).containsExactly("$:object", "$.*:number");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "address_line_1",
        "sha256",
        "p95",
        "__typename",
        "imageURL",
        "isB2BUser",
        "e2eId",
        "utf-8"
      })
  void keepsKeysThatAreNames(String key) {
    assertThat(JsonShape.of(Json.object().put(key, 1))).contains("$." + key + ":number");
  }

  @Test
  void readsEightLevelsAndFiftyElements() {
    assertThat(shape("[".repeat(20) + "]".repeat(20))).hasSize(9);
    assertThat(shape("[" + "1,".repeat(49) + "true,null]"))
        .containsExactly("$:array", "$[]:boolean", "$[]:number");
  }

  @Test
  void givesNoShapeRatherThanAPartOfOne() {
    ObjectNode wide = Json.object();
    IntStream.range(0, 299).forEach(i -> wide.put("field" + i, 1));

    assertThat(JsonShape.of(wide)).hasSize(300);
    assertThat(JsonShape.of(wide.put("more", 1))).isEmpty();
    assertThat(shape("not JSON")).isEmpty();
  }

  private static List<String> shape(String json) {
    return JsonShape.of(Json.parseOrMissing(json));
  }

  @Test
  void aDocumentWithTooManyFieldsKeepsItsUpperLevels() {
    ObjectNode document = Json.object().put("total", 1);
    IntStream.range(0, 400).forEach(i -> document.withObjectProperty("labels").put("field" + i, 1));

    assertThat(JsonShape.of(document))
        .containsExactly("$:object", "$.labels:object", "$.total:number");
  }
}
