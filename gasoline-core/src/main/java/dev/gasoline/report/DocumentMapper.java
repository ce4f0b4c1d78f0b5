package dev.gasoline.report;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.CoverageSummary;
import dev.gasoline.internal.report.document.CoverageSummary.Item;
import dev.gasoline.internal.report.document.CoverageSummary.Listing;
import dev.gasoline.internal.report.document.EntryDetails;
import dev.gasoline.internal.report.document.Fact;
import dev.gasoline.internal.report.document.Phrase;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.ReportEntry;
import dev.gasoline.internal.report.document.Tone;
import dev.gasoline.internal.report.document.ViewPair;
import dev.gasoline.internal.report.document.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Maps a check to the document that the writers for people show. */
final class DocumentMapper {
  private static final int MAX_FAULT_LINES = 20;
  private static final int MAX_FAULT = 4000;
  private static final int MAX_FLOWS = 20;
  private static final int MAX_ITEMS = 10;
  private static final int MAX_PAGES = 25;
  private static final Phrase NO_ADVICE = Phrase.of("");

  private DocumentMapper() {}

  static ReportDocument document(Report report) {
    Coverage coverage = report.coverage();
    int changes = FindingGroups.changes(report).size();
    List<String> totals =
        new ArrayList<>(Wording.first(MAX_FLOWS, coverage.flows(), FlowResult::describe));
    totals.add(covered(report));
    return new ReportDocument(
        "summary",
        "finding",
        CheckWording.headline(report),
        Text.label(report.verdict()),
        report.exitCode(),
        report.startedAt(),
        report.durationMs(),
        Fact.present(Fact.of("Baseline", report.baseline()), Fact.of("Preview", report.preview())),
        Fact.present(
            Fact.of("Changes", changes == 0 ? null : changes),
            Fact.of("Pages", coverage.pages().size()),
            Fact.of("Actions", coverage.actions()),
            Fact.of("Replays", coverage.replays())),
        CheckWording.data(report).orElse(null),
        report.fault() == null ? null : fault(report.fault()),
        report.notices(),
        FindingGroups.of(report),
        coverage(report),
        totals);
  }

  static ReportEntry entry(Finding finding) {
    Evidence evidence = finding.evidence();
    boolean fixed = finding.status() == Status.FIXED;
    Tone tone =
        switch (finding.severity()) {
          case ERROR -> Tone.ERROR;
          case WARNING -> Tone.WARNING;
          case NOTE -> Tone.NOTE;
        };
    return new ReportEntry(
        fixed ? Tone.GOOD : tone,
        Text.label(fixed ? Status.FIXED : finding.severity()),
        CheckWording.kind(finding),
        CheckWording.title(finding),
        new ReportEntry.Origin(
            finding.id(),
            finding.page(),
            evidence.source() == null ? null : evidence.source().toString()),
        Fact.present(Fact.of("Test", evidence.test() == null ? null : evidence.test().file())),
        finding.rule().description(),
        evidence.confidence(),
        finding.acceptedBecause(),
        List.of(
            new EntryDetails(
                "",
                List.of(),
                finding.steps(),
                evidence.detail(),
                evidence.related(),
                List.of(),
                new ViewPair(view(evidence.baseline()), view(evidence.preview())),
                null,
                List.of())));
  }

  private static EntryDetails fault(String text) {
    List<String> message = Wording.lines(text, MAX_FAULT_LINES, MAX_FAULT);
    return EntryDetails.failure("", message, List.of(), null, List.of());
  }

  private static CoverageSummary coverage(Report report) {
    long hidden = report.coverage().hiddenByNoiseRules();
    String noise = hidden == 0 ? "" : " Noise rules hid " + Text.count(hidden, "event") + ".";
    return new CoverageSummary(
        "Covered " + CheckWording.covered(report) + "." + noise,
        listings(report.coverage()),
        map(report.pages(), DocumentMapper::page),
        report.baseline() != null);
  }

  private static List<Listing> listings(Coverage coverage) {
    Phrase beyond = Phrase.of("What lies beyond them was not checked.");
    Phrase allow =
        Phrase.of(
            "What follows them was not compared. %s allows them, and %s marks a POST as harmless.",
            "--allow-writes ORIGIN", "--read-only PATTERN");
    Function<Coverage.Omission, Item> omission = one -> item(one.page(), one.reason());
    Function<Coverage.Skipped, Item> skipped =
        one -> new Item(Phrase.of("%s on %s", one.control(), one.page()), List.of(one.reason()));
    return List.of(
        open("Flows", NO_ADVICE, map(coverage.flows(), DocumentMapper::flow)),
        open("Bounds reached", beyond, map(coverage.bounds(), DocumentMapper::item)),
        open("Blocked writes", allow, map(coverage.blockedWrites(), DocumentMapper::item)),
        folded("Pages found and not checked", MAX_ITEMS, map(coverage.uncheckedPages(), omission)),
        folded("Pages checked in part", MAX_ITEMS, map(coverage.partlyCheckedPages(), omission)),
        folded("Controls left alone", MAX_ITEMS, map(coverage.skipped(), skipped)),
        folded("Pages checked", MAX_PAGES, map(coverage.pages(), DocumentMapper::item)));
  }

  private static Listing open(String title, Phrase advice, List<Item> items) {
    return new Listing(title, advice, false, MAX_ITEMS, items);
  }

  private static Listing folded(String title, int limit, List<Item> items) {
    return new Listing(title, NO_ADVICE, true, limit, items);
  }

  private static Item flow(FlowResult flow) {
    String preview = "Preview " + flow.preview().describe();
    return flow.baseline() == null
        ? item(flow.name(), preview)
        : item(flow.name(), "Baseline " + flow.baseline().describe(), preview);
  }

  private static Item item(String subject, String... remarks) {
    return new Item(Phrase.of("%s", subject), List.of(remarks));
  }

  private static CoverageSummary.Page page(PageReport page) {
    return new CoverageSummary.Page(
        page.page(),
        map(page.vitals(), v -> new CoverageSummary.Vital(v.metric(), v.baseline(), v.preview())),
        new ViewPair(view(page.baseline()), view(page.preview())));
  }

  private static ViewPair.@Nullable View view(@Nullable View view) {
    return view == null
        ? null
        : new ViewPair.View(
            view.screenshot(),
            map(view.requests(), DocumentMapper::request),
            view.viewport(),
            view.regions());
  }

  private static ViewPair.Request request(View.Request r) {
    return new ViewPair.Request(
        r.method(), r.url(), r.status(), r.failed(), r.startMs(), r.durationMs(), r.bytes());
  }

  private static <T, R> List<R> map(List<T> items, Function<T, R> mapper) {
    return items.stream().map(mapper).toList();
  }

  private static String covered(Report report) {
    Coverage coverage = report.coverage();
    return "Covered "
        + CheckWording.covered(report)
        + gap(coverage.bounds().size(), "bound", "reached")
        + gap(coverage.uncheckedPages().size(), "page", "found and not checked")
        + gap(
            coverage.partlyCheckedPages().stream().map(Coverage.Omission::page).distinct().count(),
            "page",
            "checked in part")
        + gap(coverage.skipped().size(), "control", "left alone")
        + gap(coverage.blockedWrites().size(), "write", "blocked")
        + gap(coverage.hiddenByNoiseRules(), "event", "hidden as noise")
        + ".";
  }

  private static String gap(long count, String noun, String verb) {
    return count == 0 ? "" : "; " + Text.count(count, noun) + " " + verb;
  }
}
