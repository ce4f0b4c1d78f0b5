package dev.gasoline.report;

/** A kind of finding. Its name in lower case is its id in reports. */
public enum Rule {
  UNCAUGHT_ERROR(Category.ERROR, "A script threw an error that nothing caught."),
  UNHANDLED_REJECTION(Category.ERROR, "A promise was rejected and nothing handled it."),
  CONSOLE_ERROR(Category.ERROR, "The page logged an error to the console."),
  BROWSER_REPORT(Category.ERROR, "The browser refused something that the page tried to do."),
  PAGE_CRASH(Category.ERROR, "The page crashed or stopped responding."),
  FAILED_REQUEST(Category.NETWORK, "A request failed or was answered with an error status."),
  GRAPHQL_ERROR(Category.NETWORK, "A GraphQL reply held errors."),
  API_FIELD(Category.NETWORK, "A field of a JSON reply was dropped or changed its type."),
  MULTIPLIED_REQUESTS(Category.NETWORK, "A step makes a request many more times than before."),
  SOCKET_FAILED(Category.WEBSOCKET, "A WebSocket failed to open."),
  SOCKET_DROPPED(Category.WEBSOCKET, "A WebSocket was closed abnormally."),
  SOCKET_SILENT(Category.WEBSOCKET, "A WebSocket stays open and no longer sends messages."),
  BLANK_PAGE(Category.BEHAVIOR, "A page shows no content."),
  DEAD_CONTROL(Category.BEHAVIOR, "A control that had an effect has none."),
  BLOCKED_STEP(Category.BEHAVIOR, "A step can no longer be done."),
  FAILED_FLOW(Category.BEHAVIOR, "A flow of gasoline.json no longer ends well."),
  FAILED_STEP(Category.BEHAVIOR, "A step that succeeded shows a failure."),
  LOST_EFFECT(Category.BEHAVIOR, "A step does only a part of what it did."),
  MISSING_CONTROL(Category.BEHAVIOR, "A control is gone or disabled."),
  BROKEN_TEXT(Category.BEHAVIOR, "A page shows \"undefined\", \"NaN\" or the like."),
  SCROLL_JUMP(Category.BEHAVIOR, "A step leaves the page scrolled elsewhere."),
  UNSAVED_VALUE(Category.CONTENT, "A value that was saved does not come back."),
  ROW_COUNT(Category.CONTENT, "A list has other rows from the same data."),
  ROW_ORDER(Category.CONTENT, "A list has the same rows in another order."),
  WRONG_VALUE(Category.CONTENT, "A page shows another number or value from the same data."),
  LINK_TARGET(Category.CONTENT, "A link leads elsewhere."),
  FORM_DEFAULT(Category.CONTENT, "A field starts with another value."),
  SENT_VALUE(Category.CONTENT, "The same input is sent as another value."),
  TRANSLATION_KEY(Category.CONTENT, "A page shows a translation key in place of its text."),
  CHANGED_CONTENT(Category.CONTENT, "A page's words or pictures have changed."),
  LOST_STYLES(Category.LAYOUT, "A page or a part of it has lost its styles."),
  CUT_OFF_TEXT(Category.LAYOUT, "Text that was whole is cut off."),
  OVERLAPPING_TEXT(Category.LAYOUT, "Texts that were apart overlap."),
  SIDEWAYS_OVERFLOW(Category.LAYOUT, "A page is wider than its window."),
  CHANGED_STYLE(Category.LAYOUT, "A page's colours, fonts or spacing have changed."),
  SLOWER_PAGE(Category.PERFORMANCE, "A page takes longer to load or to respond."),
  SLOWER_ENDPOINT(Category.PERFORMANCE, "An endpoint takes longer to answer."),
  SLOWER_STEP(Category.PERFORMANCE, "A step waits longer for its calls."),
  HEAVIER_PAGE(Category.PERFORMANCE, "A page loads more bytes."),
  LAYOUT_SHIFT(Category.PERFORMANCE, "A page's layout shifts more."),
  ACCESSIBILITY_VIOLATION(Category.ACCESSIBILITY, "A page breaks a WCAG A or AA rule."),
  EXPOSED_CREDENTIAL(Category.SECURITY, "A credential travels where others can read it."),
  WEAK_HEADER(Category.SECURITY, "A protective response header is missing or weak."),
  WEAK_COOKIE(Category.SECURITY, "A cookie lacks a protective flag."),
  INSECURE_TRANSPORT(Category.SECURITY, "A request travels unencrypted."),
  UNVERIFIED_SCRIPT(Category.SECURITY, "A script from another site has no integrity hash.");

  private final Category category;
  private final String description;

  Rule(Category category, String description) {
    this.category = category;
    this.description = description;
  }

  /** The category of this rule's findings. */
  public Category category() {
    return category;
  }

  /** One sentence on what the rule finds. */
  public String description() {
    return description;
  }
}
