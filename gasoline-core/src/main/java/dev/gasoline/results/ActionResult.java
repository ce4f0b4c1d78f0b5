package dev.gasoline.results;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.TabInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an action did, and what it caused by the time the page had settled.
 *
 * @param success always true; an action that could not be done is an error instead
 * @param action the mode
 * @param url where the active tab is now; absent once the last tab is closed
 * @param title its title
 * @param tabId the active tab
 * @param navigated whether the tab loaded a document or changed its address
 * @param status the HTTP status of the document that it loaded
 * @param busy whether the page was still at work when the wait ended, so that more may follow
 * @param dialog the dialog that now blocks the page
 * @param hint what to do next, where that is not obvious
 * @param element what the action was done to, as role, name and reference
 * @param matched how many elements its selector matched, if that was more than one
 * @param bounds where that is in the viewport
 * @param openedTabs tabs that the page opened
 * @param downloads files that the page had the browser download
 * @param errors new errors, with repeats grouped
 * @param failedRequests new failed requests, with repeats grouped
 * @param requests the other API calls that it caused, like {@code POST /api/cart 200}
 * @param omitted how many errors, failed requests and calls these lists leave out
 * @param hiddenByNoiseRules how many errors and failed requests the noise rules hid
 * @param emulation all that is imitated now, after an action that changed it
 * @param mocks those in force, like {@code POST /api/cart 500}, after an action that changed them
 * @param result what a script returned
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record ActionResult(
    boolean success,
    String action,
    @Nullable String url,
    @Nullable String title,
    @Nullable String tabId,
    boolean navigated,
    @Nullable Integer status,
    @JsonInclude(NON_DEFAULT) boolean busy,
    @Nullable Dialog dialog,
    @Nullable String hint,
    @Nullable String element,
    @JsonInclude(NON_DEFAULT) int matched,
    @Nullable Box bounds,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<TabInfo> openedTabs,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<Download> downloads,
    List<PageError> errors,
    List<NetworkEntry> failedRequests,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> requests,
    @JsonInclude(NON_DEFAULT) int omitted,
    @JsonInclude(NON_DEFAULT) long hiddenByNoiseRules,
    @Nullable Emulation emulation,
    @Nullable List<String> mocks,
    @Nullable JsonNode result) {}
