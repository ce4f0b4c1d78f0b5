package dev.gasoline.patrol.internal.selection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.patrol.internal.CannotRun;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A test as the app lists it.
 *
 * @param name its groups' names and its own, joined by spaces; the app knows it by this
 * @param group its outermost group, or empty
 * @param tags its own and those of its groups
 * @param skip whether it or one of its groups is skipped
 */
public record ListedTest(String name, String group, List<String> tags, boolean skip) {
  private static final int MAX_TESTS = 20_000;
  private static final int MAX_NAME = 10_000;

  /**
   * The tests of a {@code ListDartTestsResponse}, in its order.
   *
   * @throws CannotRun if it is not one, or has no tests
   */
  public static List<ListedTest> read(String json) {
    JsonNode root = Json.parseOrMissing(json).path("group");
    if (!root.path("entries").isArray()) {
      throw malformed(json);
    }
    List<ListedTest> tests = new ArrayList<>();
    ListedTest inherited = new ListedTest("", "", List.of(), false).child("", root);
    root.path("entries").forEach(entry -> inherited.collect(entry, tests));
    if (tests.isEmpty()) {
      throw new CannotRun(
          "The app lists no tests. Check that its bundle imports the test files, and that no tags were compiled into it.");
    }
    return tests;
  }

  private void collect(JsonNode entry, List<ListedTest> tests) {
    String type = entry.path("type").asText();
    boolean isGroup = type.equals("group") && entry.path("entries").isArray();
    if (!entry.path("name").isTextual() || !(isGroup || type.equals("test"))) {
      throw malformed(entry.toString());
    }
    ListedTest child = child(entry.path("name").asText(), entry);
    if (child.name.length() > MAX_NAME || tests.size() == MAX_TESTS) {
      throw new CannotRun(
          "The app lists more than %d tests, or a name of more than %d characters."
              .formatted(MAX_TESTS, MAX_NAME));
    } else if (isGroup) {
      ListedTest parent =
          new ListedTest(child.name, group.isEmpty() ? child.name : group, child.tags, child.skip);
      entry.path("entries").forEach(inner -> parent.collect(inner, tests));
    } else {
      tests.add(child);
    }
  }

  private ListedTest child(String ownName, JsonNode entry) {
    Set<String> all = new LinkedHashSet<>(tags);
    entry.path("tags").forEach(tag -> all.add(tag.asText()));
    return new ListedTest(
        name.isEmpty() ? ownName : name + " " + ownName,
        group,
        List.copyOf(all),
        skip || entry.path("skip").asBoolean());
  }

  private static CannotRun malformed(String json) {
    return new CannotRun(
        "The app's list of tests is not {\"group\": {name, type, entries, skip, tags}}. It has: "
            + Text.clip(json, 200));
  }
}
