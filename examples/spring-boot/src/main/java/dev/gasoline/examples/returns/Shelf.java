package dev.gasoline.examples.returns;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.stereotype.Component;
import org.springframework.web.context.annotation.SessionScope;

/** The items that one clerk has taken in since signing in. */
@Component
@SessionScope
class Shelf {
  /** An item that has come back. */
  public record Item(String name, String reason, boolean urgent, boolean inspected) {}

  private final List<Item> items =
      new CopyOnWriteArrayList<>(List.of(new Item("Kettle", "damaged", false, false)));

  List<Item> items() {
    return List.copyOf(items);
  }

  void add(String name, String reason, boolean urgent) {
    items.add(new Item(name, reason, urgent, false));
  }

  void inspect(String name) {
    items.replaceAll(
        item ->
            item.name().equals(name) ? new Item(name, item.reason(), item.urgent(), true) : item);
  }
}
