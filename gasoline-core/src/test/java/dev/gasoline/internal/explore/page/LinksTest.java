package dev.gasoline.internal.explore.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Control;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
  @ParameterizedTest
  @CsvSource({
    "Cancel, /o/9",
    "Refund, /r?id=9",
    "Löschen, /k/7",
    "Kunde löschen, /k/7",
    "Supprimer, /c/7",
    "Eliminar, /c/7",
    "Удалить, /c/7",
    "删除订单, /c/7",
    "キャンセル, /c/7",
    "✕, /c/7",
    "x, /c/7",
    "🗑, /c/7",
    "Mark as paid, /m/7",
    "Add to cart, /?item=7",
    "Cancel this booking for Ada, /b/9",
    "Kunde Hans Peter Müller löschen, /k/7",
    "Go, /kunde.php?id=7&aktion=weg",
    "Go, /order.php?id=9&status=paid",
    "Go, /orders/9/force-refund-now",
    "Go, /cards/9/set-default",
    "Go, /cart/add/9",
    "Go, /inbox/mark-all-read",
    "Go, /abmelden",
    "Go, /kunden/7/l%C3%B6schen",
    "Go, /orders/9/cancel",
    "Go, /orders/cancel/9",
    "Go, /cancel_order.php?id=9",
    "Go, /orders.php?del=9",
    "Go, /index.php?action=frobnicate&id=9",
    "Go, /#/orders/9/approve",
    "Hyvitä, /tilaukset/9/hyvita",
    "Go, /post.php?post=9&_wpnonce=4f9a",
    "Go, /welcome?token=abc"
  })
  void aLinkThatMayChangeSomethingIsNotPlain(String name, String path) {
    assertThat(Links.plainlyNavigates(link(name, path, false))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Order 9, /orders/9",
    "Bestellung 9, /bestellungen/9",
    "注文 9, /orders/9",
    "'', /",
    "Details, /orders/9/details",
    "Edit, /orders/9/edit",
    "Comments, /orders/9/comments",
    "Blue kettle, /product/9/blue-kettle",
    "Kettle, /product/kettle",
    "Star Wars, /films/star-wars",
    "Welcome, /2024/05/welcome",
    "Add a customer, /customers/new",
    "Historia del arte, /libros/7/historia-del-arte",
    "Order 9, /index.php?page=order&id=9&lang=de",
    "Refund policy, /refund-policy",
    "Refund guide, /refund-guide",
    "How to cancel, /help/how-to-cancel",
    "Cancelled orders, /orders?state=cancelled",
    "», /orders?page=2",
    "More, /orders?page_token=2",
    "History, /index.php?title=Tea&action=history",
    "Tea, /index.php?route=product/category&path=20",
    "Model 3, /delivery/models"
  })
  void anOrdinaryLinkIsPlain(String name, String path) {
    assertThat(Links.plainlyNavigates(link(name, path, false))).isTrue();
  }

  @Test
  void aLinkThatIsMarkedAsActingIsNotPlainWhateverItSays() {
    assertThat(Links.plainlyNavigates(link("Order 9", "/orders/9", true))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "/api/orders/9/cancel, true",
    "/api.php?action=delete&id=9, true",
    "/deleteUser?id=9, true",
    "/api/orders/9/summary, false",
    "/index.php?route=order&action=cancel&id=9, true",
    "/cancel-booking-now/9, true",
    "/api/cancel-reasons, false",
    "/api/orders/9/refund-status, false",
    "/api/orders/9?disable_cache=1, false",
    "/api/archive, false",
    "/api/refunds, false",
    "/api/refund-policy, false",
    "/login?next=/orders/9/cancel, false"
  })
  void aScriptsReadIsHeldBackOnlyBeyondDoubt(String path, boolean changes) {
    assertThat(Links.namesAChange("https://shop.test" + path)).isEqualTo(changes);
  }

  private static PageControl link(String name, String path, boolean acts) {
    Control control =
        new Control(Control.Kind.LINK, new Selectors("", "", "link", name, "a"), "", path, "");
    PageControl.Input none =
        new PageControl.Input(
            "", "", false, "", 0, false, "", "", -1, -1, "", "", List.of(), -1, "");
    return new PageControl(
        control,
        "a",
        "",
        "https://shop.test" + path,
        false,
        acts,
        List.of(Approach.USE),
        false,
        false,
        false,
        false,
        Set.of(),
        "",
        "",
        false,
        "",
        "",
        List.of(),
        none);
  }
}
