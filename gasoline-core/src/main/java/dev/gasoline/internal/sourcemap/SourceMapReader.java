package dev.gasoline.internal.sourcemap;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams through the JSON of a source map, so that the embedded sources are never held. */
final class SourceMapReader {
  private static final int MAX_LENGTH = 32 * 1024 * 1024;
  private static final Pattern PREAMBLE = Pattern.compile("\uFEFF?(?:\\)]}'[^\\r\\n{]*)?");

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(MAX_LENGTH)
                  .maxNestingDepth(64)
                  .build())
          .build();

  private SourceMapReader() {}

  static List<MapSection> read(String json) {
    if (json.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "The source map has " + json.length() + " characters; the limit is 32 MB");
    }
    try (JsonParser parser = JSON.createParser(afterPreamble(json))) {
      parser.nextToken();
      return map(parser);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(
          "The source map is not JSON: " + Text.clip(Text.firstLine(e.getOriginalMessage()), 120),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String afterPreamble(String json) {
    Matcher preamble = PREAMBLE.matcher(json);
    return json.substring(preamble.lookingAt() ? preamble.end() : 0);
  }

  private static List<MapSection> map(JsonParser parser) throws IOException {
    expect(parser, JsonToken.START_OBJECT, "The source map is not a JSON object");
    List<MapSection> sections = null;
    String mappings = null;
    String root = "";
    List<String> sources = List.of();
    List<String> names = List.of();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String field = parser.currentName();
      if (parser.nextToken() == JsonToken.VALUE_NULL) {
        continue;
      }
      switch (field) {
        case "version" -> checkVersion(parser.getText());
        case "sourceRoot" -> root = parser.getValueAsString("");
        case "sources" -> sources = strings(parser, field);
        case "names" -> names = strings(parser, field);
        case "sections" -> sections = sections(parser);
        case "mappings" -> {
          expect(parser, JsonToken.VALUE_STRING, "The source map's \"mappings\" are not a string");
          mappings = parser.getText();
        }
        default -> {}
      }
      parser.skipChildren();
    }
    if (sections != null) {
      return sections;
    } else if (mappings == null) {
      throw new IllegalArgumentException(
          "The source map has neither \"mappings\" nor \"sections\"");
    }
    return List.of(new MapSection(0, 0, new Mappings(mappings), root, sources, names));
  }

  private static List<MapSection> sections(JsonParser parser) throws IOException {
    expect(parser, JsonToken.START_ARRAY, "The source map's \"sections\" are not a list");
    List<MapSection> sections = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      expect(parser, JsonToken.START_OBJECT, "A section of the source map is not an object");
      Map<String, Integer> offset = new HashMap<>();
      List<MapSection> inner = null;
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String field = parser.currentName();
        JsonToken value = parser.nextToken();
        if (field.equals("map")) {
          inner = map(parser);
        } else if (field.equals("offset") && value == JsonToken.START_OBJECT) {
          while (parser.nextToken() == JsonToken.FIELD_NAME) {
            offset.put(parser.currentName(), parser.nextIntValue(0));
            parser.skipChildren();
          }
        }
        parser.skipChildren();
      }
      if (inner == null) {
        throw new IllegalArgumentException("A section of the source map has no embedded \"map\"");
      }
      for (MapSection section : inner) {
        sections.add(
            section.movedBy(offset.getOrDefault("line", 0), offset.getOrDefault("column", 0)));
      }
    }
    sections.sort(Comparator.comparingInt(MapSection::line).thenComparingInt(MapSection::column));
    return sections;
  }

  private static List<String> strings(JsonParser parser, String field) throws IOException {
    expect(parser, JsonToken.START_ARRAY, "The source map's \"" + field + "\" are not a list");
    List<String> strings = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      strings.add(parser.getValueAsString(""));
      parser.skipChildren();
    }
    return strings;
  }

  private static void checkVersion(String version) {
    if (!version.equals("3")) {
      throw new IllegalArgumentException(
          "The source map has version " + Text.clip(version, 20) + "; only version 3 is read");
    }
  }

  private static void expect(JsonParser parser, JsonToken token, String otherwise) {
    if (parser.currentToken() != token) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
