package dev.gasoline.internal;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.deser.std.StdScalarDeserializer;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.google.re2j.Pattern;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Binds JSON from outside to records, whose constructors check the values. A failure names the
 * field and says what would work. A list or map that is left out reads as empty.
 */
public final class JsonBinder {
  /**
   * For what a person or a model writes. Keys may be in any case, with or without dashes and
   * underscores, and an unknown one is refused. A number may be in quotes, and one value counts as
   * a list of one.
   */
  public static final JsonBinder WRITTEN =
      new JsonBinder(
          true,
          strictAboutText()
              .addModule(
                  new SimpleModule()
                      .addDeserializer(
                          Integer.class, new FromText<>(Integer.class, JsonBinder::wholeNumber))
                      .addDeserializer(
                          Long.class, new FromText<>(Long.class, JsonBinder::wholeLong))
                      .addDeserializer(
                          Pattern.class, new FromText<>(Pattern.class, UserPatterns::compile))
                      .addDeserializer(
                          Duration.class, new FromText<>(Duration.class, TimeSpans::parse)))
              .build());

  /** For what a program posts. Unknown keys are ignored, and a missing string reads as empty. */
  public static final JsonBinder POSTED =
      new JsonBinder(
          false,
          strictAboutText()
              .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
              .addModule(
                  new SimpleModule()
                      .addDeserializer(Double.class, new FiniteNumber(Double.class))
                      .addDeserializer(double.class, new FiniteNumber(double.class)))
              .withConfigOverride(String.class, type -> type.setSetterInfo(emptyIfMissing()))
              .build());

  private static final int LONGEST_QUOTE = 40;

  private final boolean forgivesSpelling;
  private final ObjectMapper mapper;
  private final Memo<Class<?>, ObjectReader> readers;

  private JsonBinder(boolean forgivesSpelling, ObjectMapper mapper) {
    this.forgivesSpelling = forgivesSpelling;
    this.mapper = mapper;
    readers = new Memo<>(mapper::readerFor);
  }

  private static JsonMapper.Builder strictAboutText() {
    return JsonMapper.builder()
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
        .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
        .withCoercionConfigDefaults(any -> any.setAcceptBlankAsEmpty(false))
        .withCoercionConfig(
            LogicalType.Textual,
            text ->
                text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                    .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                    .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
        .withCoercionConfig(
            LogicalType.Boolean,
            flag ->
                flag.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                    .setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
        .withConfigOverride(List.class, type -> type.setSetterInfo(emptyIfMissing()))
        .withConfigOverride(Map.class, type -> type.setSetterInfo(emptyIfMissing()));
  }

  private static JsonSetter.Value emptyIfMissing() {
    return JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.DEFAULT);
  }

  /**
   * Binds a value.
   *
   * @param path names the value in errors; empty for a whole document
   * @throws InvalidJsonException if it does not fit the type, or a constructor refuses it
   */
  public <T> T bind(JsonNode json, Class<T> type, String path) {
    JsonNode tree = forgivesSpelling ? new KeySpelling(mapper).corrected(json, type, path) : json;
    try {
      T value = tree.isNull() ? null : readers.apply(type).<T>readValue(tree);
      if (value == null) {
        throw mismatch(path, tree, type);
      }
      return value;
    } catch (IOException e) {
      throw explain(e, tree, path);
    }
  }

  private static InvalidJsonException explain(IOException e, JsonNode root, String path) {
    String field = path;
    JsonNode value = root;
    if (e instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        String name = step.getFieldName();
        field = name == null ? field + "[" + step.getIndex() + "]" : pathOf(field, name);
        value = name == null ? value.path(step.getIndex()) : value.path(name);
      }
    }
    if (e.getCause() instanceof IllegalArgumentException refusal) {
      return new InvalidJsonException(
          field, (field.isEmpty() ? "" : field + ": ") + refusal.getMessage());
    }
    return mismatch(
        field, value, e instanceof MismatchedInputException wrong ? wrong.getTargetType() : null);
  }

  /** A value is quoted only where a number, a switch or a choice was due. Text may be a secret. */
  static InvalidJsonException mismatch(String field, JsonNode value, @Nullable Class<?> given) {
    Class<?> type = requireNonNullElse(given, Object.class);
    String wanted;
    boolean quoted = true;
    if (type.isEnum()) {
      wanted =
          Arrays.stream(type.getEnumConstants())
              .map(constant -> Text.label((Enum<?>) constant))
              .collect(Collectors.joining(", ", "one of ", ""));
    } else if (type == Boolean.class || type == boolean.class) {
      wanted = "true or false";
    } else if (type == Integer.class || type == Long.class) {
      wanted = "a whole number";
    } else if (type == Double.class || type == double.class) {
      wanted = "a number";
    } else {
      quoted = false;
      wanted =
          Collection.class.isAssignableFrom(type)
              ? "a list"
              : KeySpelling.isObject(type) || Map.class.isAssignableFrom(type)
                  ? "an object"
                  : "a string";
    }
    return wrong(field, quoted ? quote(value) : kindOf(value), wanted);
  }

  /** The error for a field whose value a reader cannot use. */
  public static InvalidJsonException wrong(String field, JsonNode value, String wanted) {
    return wrong(field, kindOf(value), wanted);
  }

  private static InvalidJsonException wrong(String field, String found, String wanted) {
    return new InvalidJsonException(
        field, "%s is %s; give %s.".formatted(field.isEmpty() ? "The JSON" : field, found, wanted));
  }

  /** The way to a field of the object at this path. */
  public static String pathOf(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  private static String quote(JsonNode value) {
    return value.isValueNode() && value.asText().length() <= LONGEST_QUOTE
        ? value.toString()
        : kindOf(value);
  }

  private static String kindOf(JsonNode value) {
    return switch (value.getNodeType()) {
      case MISSING -> "missing";
      case NULL -> "null";
      case ARRAY -> "a list";
      case OBJECT -> "an object";
      case NUMBER -> "a number";
      case BOOLEAN -> value.asText();
      default -> value.asText().isEmpty() ? "empty" : "a string";
    };
  }

  private static Integer wholeNumber(String text) {
    return Math.toIntExact(wholeLong(text));
  }

  private static Long wholeLong(String text) {
    return new BigDecimal(Text.clip(text.strip(), LONGEST_QUOTE)).longValueExact();
  }

  /**
   * Reads a value from its text. A number is also read from a JSON number, such as {@code 20.0}.
   */
  private static final class FromText<T> extends StdScalarDeserializer<T> {
    private static final long serialVersionUID = 1L;

    private final transient Function<String, T> parse;

    FromText(Class<T> type, Function<String, T> parse) {
      super(type);
      this.parse = parse;
    }

    @Override
    public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      if (!Number.class.isAssignableFrom(handledType())) {
        return parse.apply(context.readValue(parser, String.class));
      }
      try {
        return parse.apply(parser.getText());
      } catch (NumberFormatException | ArithmeticException e) {
        return context.reportInputMismatch(this, "It is no whole number.");
      }
    }
  }

  /** Jackson's own also reads "NaN" and "Infinity". */
  private static final class FiniteNumber extends StdScalarDeserializer<Double> {
    private static final long serialVersionUID = 1L;

    FiniteNumber(Class<Double> type) {
      super(type);
    }

    @Override
    public Double deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      return parser.currentToken().isNumeric() && Double.isFinite(parser.getDoubleValue())
          ? parser.getDoubleValue()
          : context.<Double>reportInputMismatch(this, "It is no finite number.");
    }

    @Override
    public @Nullable Double getNullValue(DeserializationContext context) {
      return handledType().isPrimitive() ? Double.valueOf(0) : null;
    }
  }
}
