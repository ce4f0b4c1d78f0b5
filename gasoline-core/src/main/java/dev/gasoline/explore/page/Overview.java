package dev.gasoline.explore.page;

import java.util.List;

/**
 * What is read once from each new screen, to say how much of the app was seen. It is not redacted.
 *
 * @param links the URLs that it links to on its own origin
 * @param canvas whether a canvas takes up much of the window
 */
public record Overview(List<String> links, boolean canvas) {}
