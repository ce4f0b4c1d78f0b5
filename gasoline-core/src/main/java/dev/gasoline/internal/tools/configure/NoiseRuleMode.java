package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.NoiseRule;
import dev.gasoline.internal.project.AddedRules;
import dev.gasoline.internal.project.RuleReader;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds, removes, lists and proposes noise rules. */
final class NoiseRuleMode extends Mode {
  enum Action {
    ADD,
    REMOVE,
    LIST,
    RESET,
    AUTO_DETECT
  }

  private static final Param<Action> ACTION = Param.choice("noise_action", "", Action.class);
  private static final Param<String> ID = Param.text("rule_id", "", 100);
  private static final Param<List<JsonNode>> RULES =
      Param.of(
          "rules",
          "Keys: message, url, redact (regexes), method, status, level.",
          Param.type("array").set("items", Param.type("object")),
          "a list of up to 100 rules",
          value ->
              Optional.of(value.isArray() ? value.valueStream().toList() : List.of(value))
                  .filter(all -> all.size() <= 100));

  NoiseRuleMode() {
    super(
        "noise_rule", "Hide or redact known noise.", ACTION, RULES, ID, Call.TAB_ID, Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    AddedRules added = call.workspace().addedRules();
    return switch (call.find(ACTION)
        .orElse(call.find(RULES).orElse(List.of()).isEmpty() ? Action.LIST : Action.ADD)) {
      case ADD -> add(call.get(RULES), added);
      case REMOVE -> {
        String id = call.get(ID);
        if (added.remove(id::equals) == 0) {
          throw new ToolException(
              "not_found",
              "No added rule has the id \"" + id + "\".",
              "noise_action \"list\" shows the ids. Built-in rules and those of gasoline.json stay.");
        }
        yield Reply.of(Map.of("removed", 1));
      }
      case RESET -> Reply.of(Map.of("removed", added.remove(id -> true)));
      case LIST -> list(call, added);
      case AUTO_DETECT ->
          Reply.fromPage(
              Paging.add(
                  call,
                  Json.object()
                      .put(
                          "note",
                          "None is in force. Check that a rule hides no real fault, then add it."),
                  "proposals",
                  Proposals.from(call.workspace(), call.scope())));
    };
  }

  private static Reply add(List<JsonNode> rules, AddedRules added) {
    if (rules.isEmpty()) {
      throw ToolException.invalid(
          "rules is empty. Give one like {\"message\": \"^ResizeObserver loop\"}.");
    }
    List<String> ids =
        added.add(
            IntStream.range(0, rules.size())
                .mapToObj(i -> RuleReader.read("rules[" + i + "]", rules.get(i)))
                .toList());
    ObjectNode reply = Json.object();
    ids.forEach(reply.putArray("added")::add);
    return Reply.of(
        reply.put(
            "note",
            "In force until Gasoline stops. To keep a rule, put it under \"noise\" in gasoline.json."));
  }

  private static Reply list(Call call, AddedRules added) {
    List<ObjectNode> rules = new ArrayList<>();
    added
        .byId()
        .forEach(
            (id, rule) -> {
              ObjectNode json = Json.object().put("id", id).put("source", "added");
              Optional.ofNullable(rule.hides()).ifPresent(hides -> describe(hides, json));
              // The pattern may be the secret itself.
              put(json, "redact", rule.redacts() == null ? null : Text.MASK);
              put(json, "reason", rule.reason());
              rules.add(json);
            });
    call.workspace()
        .settings()
        .noise()
        .forEach(rule -> rules.add(describe(rule, Json.object().put("source", "gasoline.json"))));
    NoiseRule.builtIn()
        .forEach(rule -> rules.add(describe(rule, Json.object().put("source", "built_in"))));
    for (ObjectNode rule : rules) {
      for (String key : List.of("message", "url", "frame", "reason")) {
        if (rule.has(key)) {
          rule.put(key, call.workspace().redactor().text(rule.path(key).asText()));
        }
      }
    }
    return Reply.of(Paging.add(call, Json.object().put("count", rules.size()), "rules", rules));
  }

  private static ObjectNode describe(NoiseRule rule, ObjectNode json) {
    json.put("category", Text.label(rule.subject()));
    put(json, "message", rule.message());
    put(json, "url", rule.url());
    put(json, "frame", rule.frame());
    put(json, "method", rule.method());
    put(json, rule.statusMax() == null ? "status" : "status_min", rule.status());
    put(json, "status_max", rule.statusMax());
    put(json, "level", rule.level());
    return json;
  }

  private static void put(ObjectNode json, String key, @Nullable Object value) {
    if (value instanceof Integer number) {
      json.put(key, number);
    } else if (value != null) {
      json.put(key, value.toString());
    }
  }
}
