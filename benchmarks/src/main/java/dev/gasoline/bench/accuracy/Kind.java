package dev.gasoline.bench.accuracy;

/** What a case does to the preview. */
enum Kind {
  THROW,
  RETURN,
  REQUEST,
  BLANK,
  CONTENT,
  STEP,
  FIELD,
  GRAPHQL,
  MULTIPLY,
  SOCKET,
  SLOW,
  HEAVY,
  SHIFT,
  ACCESSIBILITY,
  SECURITY,
  IDENTICAL,
  REBUILT,
  REWORDED,
  REORDERED,
  RESTYLED,
  NEW_PAGE,
  NEW_FIELD,
  OTHER_DATA,
  RELEASE;

  boolean harmless() {
    return switch (this) {
      case IDENTICAL,
          REBUILT,
          REWORDED,
          REORDERED,
          RESTYLED,
          NEW_PAGE,
          NEW_FIELD,
          OTHER_DATA,
          RELEASE ->
          true;
      default -> false;
    };
  }
}
