package dev.gasoline.examples.returns;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The app. Spring Security puts its own sign-in page in front of it. */
@SpringBootApplication
public class ReturnsDesk {
  /** Starts the first release, or with {@code --desk.release=2} the one that has two faults. */
  public static void main(String[] arguments) {
    SpringApplication.run(ReturnsDesk.class, arguments);
  }
}
