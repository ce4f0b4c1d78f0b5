package dev.gasoline.browser;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element of a page, as it was when it was read.
 *
 * @param ref a selector that finds this very element again, until its document goes
 * @param tag its tag name
 * @param role its ARIA role, or empty
 * @param name its accessible name, or empty
 * @param text its text as it is drawn; of a {@code <select>}, the labels of the chosen options
 * @param value what a field holds now; of a {@code <select>}, the labels of the chosen options
 * @param selected the values of a {@code <select>}'s chosen options
 * @param states those that hold now of {@code checked}, {@code unchecked}, {@code mixed}, {@code
 *     selected}, {@code pressed}, {@code expanded}, {@code collapsed}, {@code disabled}, {@code
 *     readonly}, {@code required}, {@code invalid}, {@code focused} and {@code level=N}
 * @param attributes its attributes
 * @param visible whether it is drawn
 * @param bounds where it is in the tab's viewport
 * @param overflow absent if it fits the viewport's width and its content fits it
 * @param styles the computed values of the CSS properties that were asked for
 */
public record Element(
    String ref,
    String tag,
    String role,
    String name,
    String text,
    @Nullable String value,
    @Nullable List<String> selected,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> states,
    Map<String, String> attributes,
    boolean visible,
    Box bounds,
    @Nullable Overflow overflow,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> styles) {}
