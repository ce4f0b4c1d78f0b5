package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonBinder;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a mode: its schema, how it is read, and what the reference says of it. Modes of
 * one tool that share a name must share the type. Immutable.
 *
 * @param <T> its value
 */
public final class Param<T> {
  private static final int MAX_TEXT = 10_000;
  private static final int MAX_ITEMS = 100;

  private final String name;
  private final String description;
  private final ObjectNode schema;
  private final String form;
  private final Function<JsonNode, Optional<T>> reader;
  private final List<String> aliases;
  private final boolean required;
  private final @Nullable T fallback;

  private Param(
      String name,
      String description,
      ObjectNode schema,
      String form,
      Function<JsonNode, Optional<T>> reader,
      List<String> aliases,
      boolean required,
      @Nullable T fallback) {
    this.name = name;
    this.description = description;
    this.schema = schema;
    this.form = form;
    this.reader = reader;
    this.aliases = aliases;
    this.required = required;
    this.fallback = fallback;
  }

  /**
   * An argument of any type.
   *
   * @param schema flat, with one {@code type}
   * @param form completes "Give …"
   * @param reader is empty for a value of another form
   */
  public static <T> Param<T> of(
      String name,
      String description,
      ObjectNode schema,
      String form,
      Function<JsonNode, Optional<T>> reader) {
    return new Param<>(name, description, schema, form, reader, List.of(), false, null);
  }

  /** Text of up to 10,000 characters. */
  public static Param<String> text(String name, String description) {
    return text(name, description, MAX_TEXT);
  }

  /** Text. A number counts as its digits. */
  public static Param<String> text(String name, String description, int longest) {
    return of(
        name,
        description,
        type("string"),
        String.format(Locale.ROOT, "text of up to %,d characters", longest),
        value -> asText(value, longest));
  }

  /** A whole number, also when it comes as text. */
  public static Param<Long> integer(String name, String description, long least, long most) {
    return of(
        name,
        description,
        type("integer"),
        most == Long.MAX_VALUE
            ? "a whole number from " + least
            : String.format(Locale.ROOT, "a whole number from %,d to %,d", least, most),
        value -> bound(value, Long.class).filter(number -> number >= least && number <= most));
  }

  /** True or false, also when it comes as text. False unless {@link #orElse} says otherwise. */
  public static Param<Boolean> flag(String name, String description) {
    return toggle(name, description).orElse(false);
  }

  /** True or false, with no default: for a setting that stays as it is unless it is given. */
  public static Param<Boolean> toggle(String name, String description) {
    return Param.of(
        name, description, type("boolean"), "true or false", value -> bound(value, Boolean.class));
  }

  /** One constant of an enum, in any letter case. */
  public static <E extends Enum<E>> Param<E> choice(
      String name, String description, Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    List<String> labels = choices.stream().map(Text::label).toList();
    ObjectNode schema = type("string");
    labels.forEach(schema.putArray("enum")::add);
    return of(
        name,
        description,
        schema,
        "one of " + String.join(", ", labels),
        value -> Text.constant(type, value.asText()));
  }

  /** Up to 100 texts. One text counts as a list of one. */
  public static Param<List<String>> texts(String name, String description) {
    ObjectNode schema = type("array");
    schema.set("items", type("string"));
    return of(name, description, schema, "a list of up to 100 texts", Param::asTexts);
  }

  /** A schema with a type alone. */
  public static ObjectNode type(String type) {
    return Json.object().put("type", type);
  }

  /** The same, but a call must give it. */
  public Param<T> required() {
    return new Param<>(name, description, schema, form, reader, aliases, true, null);
  }

  /** The same, with this value where a call gives none. */
  public Param<T> orElse(T value) {
    return new Param<>(name, description, schema, form, reader, aliases, false, value);
  }

  /** The same, also taken under these names, which are not listed. */
  public Param<T> alias(String... others) {
    return new Param<>(
        name, description, schema, form, reader, List.of(others), required, fallback);
  }

  /** The same, in other words. */
  public Param<T> described(String words) {
    return new Param<>(name, words, schema, form, reader, aliases, required, fallback);
  }

  /** The name that calls give it under. */
  public String name() {
    return name;
  }

  String description() {
    return description;
  }

  ObjectNode schema() {
    return schema.deepCopy();
  }

  String form() {
    return form;
  }

  List<String> aliases() {
    return aliases;
  }

  boolean isRequired() {
    return required;
  }

  Optional<T> fallback() {
    return Optional.ofNullable(fallback);
  }

  T read(JsonNode value) {
    return reader
        .apply(value)
        .orElseThrow(
            () ->
                ToolException.invalid(
                    name + " is " + Text.clip(value.toString(), 100) + ". Give " + form + "."));
  }

  private static Optional<String> asText(JsonNode value, int longest) {
    return Optional.of(value)
        .filter(JsonNode::isValueNode)
        .map(JsonNode::asText)
        .filter(text -> text.length() <= longest);
  }

  private static <V> Optional<V> bound(JsonNode value, Class<V> type) {
    try {
      return Optional.of(JsonBinder.WRITTEN.bind(value, type, ""));
    } catch (InvalidJsonException ofAnotherForm) {
      return Optional.empty();
    }
  }

  /** Reads a list of up to 100 texts, or one text. */
  public static Optional<List<String>> asTexts(JsonNode value) {
    List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
    List<String> texts = items.stream().flatMap(item -> asText(item, MAX_TEXT).stream()).toList();
    return Optional.of(texts).filter(all -> all.size() == items.size() && all.size() <= MAX_ITEMS);
  }
}
