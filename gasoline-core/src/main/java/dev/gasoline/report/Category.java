package dev.gasoline.report;

/** What a finding is about. */
public enum Category {
  /** An uncaught error, a rejection, a console error or a report by the browser. */
  ERROR,
  /** A request that fails or an API that changed. */
  NETWORK,
  /** A WebSocket that fails to open or drops. */
  WEBSOCKET,
  /** A control or page that stopped working. */
  BEHAVIOR,
  /** A value, row, order or link target that differs although the data is the same. */
  CONTENT,
  /** Text that is cut off or overlaps, a page that overflows sideways, or lost styles. */
  LAYOUT,
  /** A slower, heavier or less stable page, or a slower endpoint. */
  PERFORMANCE,
  /** A violation found by axe-core. */
  ACCESSIBILITY,
  /** An exposed credential, or weak headers, cookies or transport. */
  SECURITY
}
