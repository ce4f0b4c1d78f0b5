package dev.gasoline.internal.project;

import com.google.re2j.Pattern;
import dev.gasoline.internal.diff.NoiseRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The noise rules that were added since start-up. They are not written to disk. Thread-safe. */
public final class AddedRules {
  private static final int MAX_RULES = 100;

  private volatile Map<String, RuleReader.Given> rules = Map.of();
  private int added;

  /**
   * Adds all of these or none, and returns their ids.
   *
   * @throws IllegalArgumentException if there would be more than 100
   */
  public synchronized List<String> add(List<RuleReader.Given> more) {
    if (rules.size() + more.size() > MAX_RULES) {
      throw new IllegalArgumentException(
          "That would make "
              + (rules.size() + more.size())
              + " added rules; the limit is "
              + MAX_RULES
              + ". Remove some first.");
    }
    Map<String, RuleReader.Given> all = new LinkedHashMap<>(rules);
    List<String> ids = new ArrayList<>();
    for (RuleReader.Given rule : more) {
      added++;
      all.put("rule_" + added, rule);
      ids.add("rule_" + added);
    }
    rules = Collections.unmodifiableMap(all);
    return ids;
  }

  /** Takes out those whose ids match, and says how many they were. */
  public synchronized int remove(Predicate<String> ids) {
    Map<String, RuleReader.Given> rest = new LinkedHashMap<>(rules);
    rest.keySet().removeIf(ids);
    int removed = rules.size() - rest.size();
    rules = Collections.unmodifiableMap(rest);
    return removed;
  }

  /** The rules by id, oldest first. */
  public Map<String, RuleReader.Given> byId() {
    return rules;
  }

  /** These rules and the added ones that hide. */
  public List<NoiseRule> hidingAfter(List<NoiseRule> fixed) {
    return after(fixed, RuleReader.Given::hides);
  }

  /** These patterns and those of the added rules. */
  public List<Pattern> redactingAfter(List<Pattern> fixed) {
    return after(fixed, RuleReader.Given::redacts);
  }

  private <T> List<T> after(List<T> fixed, Function<RuleReader.Given, @Nullable T> part) {
    Map<String, RuleReader.Given> now = rules;
    return now.isEmpty()
        ? fixed
        : Stream.concat(
                fixed.stream(),
                now.values().stream().flatMap(rule -> Stream.ofNullable(part.apply(rule))))
            .toList();
  }
}
