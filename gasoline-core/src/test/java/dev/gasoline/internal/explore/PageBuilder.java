package dev.gasoline.internal.explore;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Layout;
import dev.gasoline.internal.explore.page.PageContent;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Control;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One drawing of a page of an app in memory. */
public final class PageBuilder {
  private static final PageControl.Input NO_INPUT =
      new PageControl.Input("", "", false, "", 0, false, "", "", -1, -1, "", "", List.of(), -1, "");

  final Map<String, Runnable> handlers = new HashMap<>();
  private final String origin;
  private final Sites sites;
  private final List<Item> items = new ArrayList<>();
  private final List<PageControl> controls = new ArrayList<>();
  private final List<ItemList> lists = new ArrayList<>();
  private final List<PageContent.Blocks> blocks = new ArrayList<>();
  private final List<Layout.Cut> cuts = new ArrayList<>();
  private final List<Layout.Overlap> overlaps = new ArrayList<>();
  private final List<Integer> fields = new ArrayList<>();
  private final Map<String, String> entered;
  private int width;
  private int column = -1;

  public PageBuilder(String origin, Sites sites, Map<String, String> entered) {
    this.origin = origin;
    this.sites = sites;
    this.entered = entered;
  }

  public PageBuilder item(Item.Kind kind, String place, String text) {
    items.add(new Item(kind, text, "", "", place, column, false, false, false));
    return this;
  }

  public PageBuilder text(String place, String text) {
    return item(Item.Kind.TEXT, place, text);
  }

  /** A link in the navigation. */
  public PageBuilder link(String text, String path) {
    items.add(new Item(Item.Kind.TEXT, text, "", origin + path, "nav>a", -1, true, false, false));
    return control(
        Control.Kind.LINK, "link", text, origin + path, List.of(Approach.USE), List.of(), NO_INPUT);
  }

  /** A link that comes with the data, and that can be followed. */
  public PageBuilder linkToRecord(String text, String path) {
    linkInText(text, path);
    return control(
        Control.Kind.LINK, "link", text, origin + path, List.of(Approach.USE), List.of(), NO_INPUT);
  }

  /** A button, which sends the fields that were drawn since the last one. */
  public PageBuilder button(String text, Runnable handler) {
    items.add(new Item(Item.Kind.TEXT, text, "", "", "button", -1, false, true, false));
    handlers.put(text, handler);
    control(
        Control.Kind.BUTTON,
        "button",
        text,
        "",
        List.of(Approach.USE),
        List.copyOf(fields),
        NO_INPUT);
    fields.clear();
    return this;
  }

  public PageBuilder field(String label, String initial) {
    return field(label, initial, List.of());
  }

  /** A field that acts as one types. */
  public PageBuilder filter(String label) {
    handlers.put(label, () -> {});
    field(label, "", List.of(Approach.TYPE));
    fields.clear();
    return this;
  }

  private PageBuilder field(String label, String initial, List<Approach> approaches) {
    String value = entered.getOrDefault(label, initial);
    items.add(
        new Item(
            Item.Kind.FIELD,
            value,
            label,
            FormValues.isMadeUp(value) ? "" : "=" + value,
            "input",
            -1,
            false,
            false,
            false));
    fields.add(controls.size());
    PageControl.Input input =
        new PageControl.Input(
            "text",
            "",
            !value.isEmpty(),
            value,
            value.length(),
            false,
            "",
            "",
            -1,
            -1,
            "",
            "",
            List.of(),
            -1,
            "");
    return control(
        Control.Kind.FIELD,
        "textbox",
        label,
        "",
        approaches,
        approaches.isEmpty() ? List.of() : List.of(controls.size()),
        input);
  }

  /** Each row is written as its cells, with | between them. */
  public PageBuilder list(ItemList.Kind kind, String place, List<String> rows) {
    List<Span> spans = new ArrayList<>();
    for (String row : rows) {
      int from = items.size();
      if (kind == ItemList.Kind.TABLE) {
        cells(place + ">cell", row);
      } else {
        Arrays.stream(row.split("\\|", -1)).forEach(part -> text(place + ">cell", part));
      }
      spans.add(new Span(from, items.size()));
    }
    if (!rows.isEmpty()) {
      lists.add(new ItemList(kind, place, spans, ""));
    }
    return this;
  }

  /** A list whose rows are drawn one by one, and may hold fields. */
  public PageBuilder list(ItemList.Kind kind, List<String> names, Consumer<String> row) {
    List<Span> spans = new ArrayList<>();
    for (String name : names) {
      int from = items.size();
      row.accept(name);
      spans.add(new Span(from, items.size()));
    }
    lists.add(new ItemList(kind, "div", spans, ""));
    return this;
  }

  /** One row of a table, such as that of its headings. */
  public PageBuilder cells(String place, String row) {
    for (String cell : row.split("\\|", -1)) {
      column++;
      text(place, cell);
    }
    column = -1;
    return this;
  }

  /** A link in the content. */
  public PageBuilder linkInText(String text, String path) {
    items.add(
        new Item(
            Item.Kind.TEXT,
            text,
            "",
            path.startsWith("/") ? origin + path : path,
            "p>a",
            -1,
            false,
            false,
            false));
    return this;
  }

  public PageBuilder select(String label, List<String> options) {
    items.add(
        new Item(
            Item.Kind.STATE,
            options.get(0),
            label,
            options.get(0),
            "select",
            -1,
            false,
            false,
            false));
    PageControl.Input input =
        new PageControl.Input(
            "select", "", true, "", 0, false, "", "", -1, -1, "", "", options, 0, "");
    return control(Control.Kind.SELECT, "combobox", label, "", List.of(), List.of(), input);
  }

  public PageBuilder table(List<String> rows) {
    return list(ItemList.Kind.TABLE, "table", rows);
  }

  /** Styles the last item. Properties and values take turns. */
  public PageBuilder styled(String... style) {
    return styledAt(-1, style);
  }

  /** Styles an item that is counted from the end, where -1 is the last. */
  public PageBuilder styledAt(int index, String... style) {
    return block(Span.of(items.size() + index), style);
  }

  /** Styles one element that holds these items. */
  public PageBuilder block(Span span, String... style) {
    Map<String, String> properties = new LinkedHashMap<>();
    for (int i = 0; i < style.length; i += 2) {
      properties.put(style[i], style[i + 1]);
    }
    blocks.add(new PageContent.Blocks(properties, List.of(span)));
    return this;
  }

  /** Hides this share of the last item. */
  public PageBuilder cutBy(double share) {
    cuts.add(new Layout.Cut(items.size() - 1, share));
    return this;
  }

  /** Lays this share of the last item over the one before it. */
  public PageBuilder overlappingBy(double share) {
    overlaps.add(new Layout.Overlap(items.size() - 2, items.size() - 1, share, false));
    return this;
  }

  public PageBuilder atLeastWide(int pixels) {
    width = pixels;
    return this;
  }

  private PageBuilder control(
      Control.Kind kind,
      String role,
      String name,
      String url,
      List<Approach> approaches,
      List<Integer> sends,
      PageControl.Input input) {
    Control control =
        new Control(
            kind,
            new Selectors(
                "",
                "",
                role,
                FormValues.withoutFreshDigits(name),
                role + " " + FormValues.withoutFreshDigits(name)),
            "",
            url.isEmpty() ? "" : sites.page(url),
            role + "." + FormValues.withoutFreshDigits(name));
    boolean isLink = kind == Control.Kind.LINK;
    boolean framing = isLink && items.get(items.size() - 1).framing();
    controls.add(
        new PageControl(
            control,
            name,
            "",
            url,
            false,
            false,
            approaches,
            false,
            false,
            framing || !isLink,
            framing,
            Set.of(),
            Pattern.compile("(?<=gasoline)\\d{8}")
                .matcher(name)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse(""),
            isLink ? "" : name,
            false,
            "",
            "",
            sends,
            input));
    return this;
  }

  public PageReading read(String path, long document, Viewport viewport) {
    int overflow = Math.max(0, width - viewport.width());
    Layout layout =
        new Layout(
            viewport,
            0,
            cuts,
            overlaps,
            overflow,
            List.of(),
            overflow > 0 ? List.of(new Span(0, items.size())) : List.of());
    Set<String> styles = items.stream().map(Item::place).collect(toSet());
    PageContent content =
        new PageContent(
            items,
            null,
            lists,
            layout,
            blocks,
            true,
            styles,
            items.toString().replaceAll("\\d+:[\\d:]+", ""),
            "",
            0);
    return new PageReading(
        origin + path, sites.page(origin + path), true, document, content, controls, List.of());
  }
}
