package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gives out a list of fixed order a reply at a time. */
public final class Paging {
  /** How many entries the earlier replies had. */
  public static final Param<Long> CURSOR =
      Param.of(
              "cursor",
              "",
              Param.type("string"),
              "the cursor of the reply that was cut",
              value ->
                  Optional.of(value.asText())
                      .filter(text -> text.matches("[0-9]{0,9}"))
                      .map(text -> Long.valueOf("0" + text)))
          .orElse(0L);

  private Paging() {}

  /** Adds as much of the list as fits, from the call's cursor on, and a cursor for the rest. */
  public static ObjectNode add(Call call, ObjectNode reply, String field, List<?> all) {
    return add(call, reply, field, all, entry -> entry);
  }

  /** The same, where only the entries that are given out are put in their shown form. */
  static <T> ObjectNode add(
      Call call, ObjectNode reply, String field, List<T> all, Function<T, ?> show) {
    long from = call.get(CURSOR);
    ArrayNode shown = ReplyBudget.fit(call, reply, all.stream().skip(from).map(show));
    reply.set(field, shown);
    long rest = all.size() - from - shown.size();
    if (rest > 0) {
      reply
          .put("truncated", true)
          .put("omitted", rest)
          .put("cursor", String.valueOf(from + shown.size()));
    }
    return reply;
  }
}
