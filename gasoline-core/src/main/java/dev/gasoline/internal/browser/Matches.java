package dev.gasoline.internal.browser;

import dev.gasoline.browser.Element;
import java.util.List;

/**
 * What a selector matched.
 *
 * @param total how many elements
 * @param elements the first of them
 * @param viewportWidth the width that the page is laid out for, in CSS pixels
 * @param silentFrames how many frames did not answer, and so were not searched
 * @param nearest names the nearest controls if the best match was asked for and there is none
 */
public record Matches(
    int total, List<Element> elements, int viewportWidth, int silentFrames, String nearest) {}
