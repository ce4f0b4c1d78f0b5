package dev.gasoline.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.gasoline");

  private static final DescribedPredicate<JavaClass> OURS = in("dev.gasoline..");
  private static final DescribedPredicate<JavaClass> INTERNAL = OURS.and(in("..internal.."));
  private static final DescribedPredicate<JavaClass> COMMAND = in("dev.gasoline.cli..");
  private static final DescribedPredicate<JavaClass> SHOP = in("dev.gasoline.examples..");
  private static final DescribedPredicate<JavaClass> HTTP = in("dev.gasoline.http..");
  private static final DescribedPredicate<JavaClass> STDIO = in("dev.gasoline.stdio..");
  private static final DescribedPredicate<JavaClass> PATROL = in("dev.gasoline.patrol..");
  private static final DescribedPredicate<JavaClass> HARNESS =
      in("dev.gasoline.harness..", "dev.gasoline.preview..", "dev.gasoline.junit..");

  /**
   * A package of a new module counts as the core's, and so is held to the most, until it is named.
   */
  private static final DescribedPredicate<JavaClass> CORE =
      OURS.and(DescribedPredicate.not(COMMAND.or(SHOP).or(HTTP).or(STDIO).or(HARNESS).or(PATROL)))
          .as("the core");

  @Test
  void dependenciesPointTowardsTheCore() {
    forbid(CORE, HARNESS.or(COMMAND).or(SHOP));
    forbid(HARNESS, COMMAND.or(SHOP));
  }

  @Test
  void theServerAndTheHarnessStandApart() {
    forbid(CORE.or(HARNESS).or(SHOP), HTTP);
    forbid(HTTP, HARNESS.or(COMMAND).or(SHOP).or(in("com.microsoft.playwright..")));
  }

  @Test
  void stdioNeedsOnlyTheCoreAndOnlyTheCommandNeedsIt() {
    forbid(OURS.and(DescribedPredicate.not(STDIO.or(COMMAND))), STDIO);
    forbid(STDIO, OURS.and(DescribedPredicate.not(STDIO.or(CORE))));
    forbid(STDIO, in("com.microsoft.playwright..", "io.undertow..", "picocli.."));
  }

  @Test
  void onlyTheCommandUsesThePatrolRunnerWhichNeedsNoServerOfOurs() {
    forbid(OURS.and(DescribedPredicate.not(COMMAND.or(PATROL))), PATROL);
    forbid(PATROL, COMMAND.or(SHOP).or(HTTP).or(in("io.undertow..")));
  }

  @Test
  void theShopUsesNothingOfOurs() {
    forbid(SHOP, CORE.or(HARNESS).or(COMMAND));
  }

  @Test
  void theCoreUsesNoBrowserServerOrCommandLineLibrary() {
    forbid(CORE, in("com.microsoft.playwright..", "io.undertow..", "picocli.."));
  }

  @Test
  void theHarnessUsesNoUndertow() {
    forbid(HARNESS, in("io.undertow.."));
  }

  @Test
  void packagesFormNoCycle() {
    // Matching from "dev" makes the root package a slice too.
    slices().matching("dev.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void staticFieldsAreFinal() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(MAIN);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(MAIN.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
  }

  /** A type that is not meant for users belongs in an {@code internal} package. */
  @Test
  void theApiIsWhatItsListSays() throws IOException {
    assertThat(api().filter(JavaClass::isTopLevelClass).map(JavaClass::getName))
        .containsExactlyInAnyOrderElementsOf(listed(line -> !line.contains("#")));
  }

  /** These are public only for Gasoline's other packages, so each new one needs a good reason. */
  @Test
  void onlyTheListedMembersOfTheApiNameAnInternalType() throws IOException {
    assertThat(
            api()
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(INTERNAL))
                .map(member -> member.getOwner().getName() + "#" + member.getName())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(listed(line -> line.contains("#")));
  }

  @Test
  void everyTopLevelNameIsDeclaredOnce() {
    assertThat(
            MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(DescribedPredicate.not(SHOP))
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  private static List<String> listed(Predicate<String> kind) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/api.txt")).stream().filter(kind).toList();
  }

  private static Stream<JavaClass> api() {
    return MAIN.stream().filter(ArchitectureTest::isApi);
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && !INTERNAL.or(COMMAND).or(SHOP).test(type)
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static DescribedPredicate<JavaClass> in(String... packages) {
    return JavaClass.Predicates.resideInAnyPackage(packages);
  }

  private static void forbid(
      DescribedPredicate<JavaClass> users, DescribedPredicate<JavaClass> used) {
    noClasses().that(users).should().dependOnClassesThat(used).check(MAIN);
  }
}
