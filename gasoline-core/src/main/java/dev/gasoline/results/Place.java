package dev.gasoline.results;

import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.capture.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line that an entry points at; all null if the browser named none. */
record Place(@Nullable String file, @Nullable Integer line, @Nullable Integer column) {
  static Place of(@Nullable Frame call, Detail detail) {
    return call == null
        ? new Place(null, null, null)
        : new Place(detail.url(call.file()), call.line(), call.column());
  }

  /** The innermost call that is not a library's, since that is the line to mend. */
  static Place of(List<Frame> stack, Detail detail) {
    return of(
        stack.stream()
            .filter(call -> !call.file().contains("node_modules/"))
            .findFirst()
            .orElse(stack.isEmpty() ? null : stack.get(0)),
        detail);
  }

  static @Nullable String frame(Stamp stamp, Detail detail) {
    return stamp.sourceUrl() == null ? null : detail.url(stamp.sourceUrl());
  }
}
