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
  VALUE,
  LAYOUT,
  SEVERAL,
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

  /** Whether it is a wrong value or broken layout, which raise no error and are scored apart. */
  boolean silent() {
    return this == VALUE || this == LAYOUT;
  }
}
