package dev.gasoline.browser;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * By how many CSS pixels an element does not fit. The viewport is that of the element's own frame,
 * before any scrolling.
 *
 * @param pastViewportLeft how far it reaches past the viewport's left edge
 * @param pastViewportRight how far it reaches past the right edge
 * @param clippedBy the ancestor that scrolls or hides the part that is past an edge, if one does
 * @param contentWiderBy how much wider than its box its content is
 * @param contentTallerBy how much taller than its box its content is
 * @param widestContent the element inside it that reaches furthest out of its side, with a ref
 */
public record Overflow(
    @JsonInclude(NON_DEFAULT) int pastViewportLeft,
    @JsonInclude(NON_DEFAULT) int pastViewportRight,
    @Nullable String clippedBy,
    @JsonInclude(NON_DEFAULT) int contentWiderBy,
    @JsonInclude(NON_DEFAULT) int contentTallerBy,
    @Nullable String widestContent) {}
