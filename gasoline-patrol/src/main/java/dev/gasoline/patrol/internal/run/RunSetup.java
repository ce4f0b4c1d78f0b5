package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.Browser;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.patrol.internal.actions.BrowserQuirks;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.selection.Selection;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that one run is told.
 *
 * @param dialects gives one for each context
 * @param engines launches a browser; each worker has its own
 * @param context sets the options of each fresh context
 * @param progress takes raw lines from any thread, and makes them fit to be shown
 */
public record RunSetup(
    App app,
    String browserName,
    Supplier<BrowserQuirks> dialects,
    Supplier<Engine> engines,
    Consumer<Browser.NewContextOptions> context,
    Selection selection,
    Duration startupTimeout,
    Duration testTimeout,
    Duration maxTime,
    int retries,
    int workers,
    boolean trace,
    @Nullable ReportFolder folder,
    Redactor redactor,
    Consumer<String> progress) {}
