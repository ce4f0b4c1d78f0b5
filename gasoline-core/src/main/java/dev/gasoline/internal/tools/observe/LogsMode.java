package dev.gasoline.internal.tools.observe;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.Entries;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.LogEntry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code observe logs}. */
final class LogsMode extends Mode {
  /** Quietest first. */
  enum Level {
    DEBUG,
    LOG,
    INFO,
    WARN,
    ERROR
  }

  private static final Param<Level> LEVEL = Param.choice("level", "", Level.class);
  private static final Param<Level> MIN_LEVEL =
      Param.choice("min_level", "", Level.class).orElse(Level.DEBUG);
  private static final Param<String> SOURCE = Param.text("source", "", 500).orElse("");

  LogsMode() {
    super("logs", "Console messages.", ListParams.ALL, LEVEL, MIN_LEVEL, SOURCE);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    Optional<Level> only = reading.call().find(LEVEL);
    Level least = reading.call().get(MIN_LEVEL);
    String source = reading.call().get(SOURCE).toLowerCase(Locale.ROOT);
    // Chatter that the store has dropped says nothing about errors, which have their own buffer.
    Entries<? extends Event> stored =
        only.orElse(least) == Level.ERROR ? reading.store().errors() : reading.store().logs();
    List<? extends Event> lines =
        reading.select(
            stored,
            line -> {
              Level level =
                  line instanceof ConsoleEvent quiet
                      ? Level.valueOf(quiet.level().name())
                      : Level.ERROR;
              return level == only.orElse(level)
                  && level.compareTo(least) >= 0
                  && (source.isEmpty() || sourceOf(line).contains(source));
            });
    return new ListReply(reading, "logs")
        .events(
            lines,
            ListReply.Order.TROUBLE_FIRST,
            (line, tally) -> LogEntry.of(line, reading.detail(), tally));
  }

  private static String sourceOf(Event line) {
    return requireNonNullElse(LogEntry.of(line, Detail.FULL).source(), "").toLowerCase(Locale.ROOT);
  }
}
