package dev.gasoline.examples.returns;

import java.math.BigDecimal;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;

/** No page lists the orders or parcels, so only someone who knows a number gets to them. */
@Controller
class DeskController {
  private static final String ORDER = "A-1042";
  private static final String PARCEL = "PX-7781";
  private static final BigDecimal PRICE = new BigDecimal("84.00");
  private static final BigDecimal SHIPPING = new BigDecimal("4.90");

  private final boolean isFaulty;

  DeskController(@Value("${desk.release:1}") int release) {
    isFaulty = release == 2;
  }

  @GetMapping("/")
  String home() {
    return "home";
  }

  @GetMapping("/order")
  String order(@RequestParam String number, Model model) {
    model.addAttribute("number", number);
    return number.equals(ORDER) ? "order" : "unknown";
  }

  @PostMapping("/refund")
  String refund(@RequestParam String reason, @RequestParam MultipartFile receipt, Model model) {
    boolean withShipping = reason.equals("damaged") && !receipt.isEmpty();
    // The first fault: the shipping is taken off, and not added.
    BigDecimal shipping = isFaulty ? SHIPPING.negate() : SHIPPING;
    model.addAttribute("amount", withShipping ? PRICE.add(shipping) : PRICE);
    return "refund";
  }

  @GetMapping("/parcel")
  String parcel(@RequestParam String number, Model model) {
    model.addAttribute("number", number);
    return number.equals(PARCEL) ? "parcel" : "unknown";
  }

  @GetMapping("/parcel/route")
  String route(Model model) {
    List<String> stops = List.of("Leeds depot", "York depot", "Returns desk");
    // The second fault: it reads past the last stop.
    model.addAttribute("last", stops.get(isFaulty ? stops.size() : stops.size() - 1));
    model.addAttribute("stops", stops);
    return "route";
  }
}
