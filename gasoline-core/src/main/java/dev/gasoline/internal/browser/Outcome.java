package dev.gasoline.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.TabInfo;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a command did. What it caused in the page is in the captured events.
 *
 * @param tab the active tab afterwards; null once the last one is closed
 * @param settled false if the page was still busy when the wait ended
 * @param dialog the dialog that now blocks the page
 * @param opened tabs that the page opened meanwhile
 * @param element what the command was done to
 * @param value a script's result
 * @param state what {@link Command.SaveState} read
 * @param ambiguous how many elements each selector matched, if that was more than one
 * @param layer what lay over the element in its own tile, and took the click
 * @param downloads those that ended since the last command, and those that have not ended
 * @param overrides the emulation and the mocks in force
 */
public record Outcome(
    @Nullable TabInfo tab,
    boolean settled,
    @Nullable Dialog dialog,
    List<TabInfo> opened,
    @Nullable Element element,
    @Nullable JsonNode value,
    @Nullable PageState state,
    Map<String, Integer> ambiguous,
    @Nullable Element layer,
    List<DownloadState> downloads,
    Overrides overrides) {
  /** Copies the lists. */
  public Outcome {
    opened = List.copyOf(opened);
    downloads = List.copyOf(downloads);
  }

  /** The outcome of a command of which no more than this is known. */
  public static Outcome of(
      @Nullable TabInfo tab, @Nullable Element element, @Nullable JsonNode value) {
    return new Outcome(
        tab,
        true,
        null,
        List.of(),
        element,
        value,
        null,
        Map.of(),
        null,
        List.of(),
        Overrides.NONE);
  }
}
