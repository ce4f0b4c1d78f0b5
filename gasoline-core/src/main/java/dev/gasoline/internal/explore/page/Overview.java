package dev.gasoline.internal.explore.page;

import java.util.List;
import java.util.Set;

/**
 * What is read once from each new screen, to say how much of the app was seen. It is not redacted.
 *
 * @param links the URLs that it links to on its own origin
 * @param canvas whether a canvas takes up much of the window
 * @param elements a digest for each kind of element, as an audit sees it; none if they are unknown
 */
public record Overview(List<String> links, boolean canvas, Set<String> elements) {}
