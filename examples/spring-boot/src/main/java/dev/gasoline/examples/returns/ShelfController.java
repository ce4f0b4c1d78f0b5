package dev.gasoline.examples.returns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;

/** The back room's pages, which are the same in both releases. The desk does not link to them. */
@Controller
@RequestMapping("/shelf")
class ShelfController {
  private static final String TO_THE_SHELF = "redirect:/shelf";

  private final Shelf shelf;

  ShelfController(Shelf shelf) {
    this.shelf = shelf;
  }

  @GetMapping
  String show(Model model) {
    model.addAttribute("items", shelf.items());
    return "shelf";
  }

  @PostMapping
  String add(
      @RequestParam String name,
      @RequestParam String reason,
      @RequestParam(defaultValue = "false") boolean urgent) {
    shelf.add(name, reason, urgent);
    return TO_THE_SHELF;
  }

  @PostMapping("/inspect")
  String inspect(@RequestParam String name) {
    shelf.inspect(name);
    return TO_THE_SHELF;
  }

  @PostMapping("/list")
  String importList(@RequestParam MultipartFile list) throws IOException {
    new String(list.getBytes(), UTF_8).lines().forEach(name -> shelf.add(name, "unwanted", false));
    return TO_THE_SHELF;
  }

  @GetMapping("/list")
  ResponseEntity<String> exportList() {
    return ResponseEntity.ok()
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=shelf.txt")
        .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
        .body(shelf.items().stream().map(Shelf.Item::name).collect(Collectors.joining("\n")));
  }

  @GetMapping("/label")
  String label(@RequestParam String name, Model model) {
    model.addAttribute("name", name);
    return "label";
  }
}
