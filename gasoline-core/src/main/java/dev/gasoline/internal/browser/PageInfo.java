package dev.gasoline.internal.browser;

import dev.gasoline.browser.Box;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.TabInfo;
import org.jspecify.annotations.Nullable;

/**
 * The document in a tab.
 *
 * @param tab the tab
 * @param readyState {@code loading}, {@code interactive} or {@code complete}; {@code blocked},
 *     {@code frozen}, {@code crashed} or {@code unknown} if the page cannot say
 * @param status the HTTP status of the document, where known
 * @param viewport its size, and how far the page is scrolled
 * @param dialog the dialog that blocks it
 */
public record PageInfo(
    TabInfo tab,
    String readyState,
    @Nullable Integer status,
    @Nullable Box viewport,
    @Nullable Dialog dialog) {}
