package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.internal.plan.TemplateText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JourneysTest {
  private static final Flow EVERYTHING =
      new Flow(
          "Sowing",
          List.of(new Instruction.Fill("Password", new TemplateText("${PASSWORD}"))),
          List.of(
              new Instruction.Open("/beds"),
              new Instruction.Click(new StepTarget("Edit", "Leeks"), true),
              new Instruction.Submit("Name"),
              new Instruction.Press("Control+s", StepTarget.of("Notes")),
              new Instruction.Drag(StepTarget.of("Leeks"), "Done"),
              new Instruction.Upload(StepTarget.of("Photo"), "test/leek.png"),
              new Instruction.WaitFor("Saved")),
          true,
          true);

  @TempDir Path project;

  @Test
  void everyKindOfStepComesBackEqualAlsoWithABomAndCrlf() throws IOException {
    Path file = new Journeys(project).save("sowing", EVERYTHING);
    assertThat(new Journeys(project).all()).containsExactly(EVERYTHING);

    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    assertThat(new Journeys(project).all()).containsExactly(EVERYTHING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'format': 2, 'steps': [{'open': '/'}]} | reads up to 1
          {'format': 1, 'steps': []} | needs steps
          {'format': 1, 'steps': [{'drag': 'Leeks'}]} | drag and to go together
          {'format': 1, 'steps': [{'click': 'Go', 'in': 'Name'}]} | in goes only with press
          {'format': 1, 'steps': [{'press': 'two keys'}]} | is not a key
          {'format': 1, 'steps': [{'upload': 'Photo', 'file': '../key.pem'}]} | cannot be uploaded
          {'format': 1, 'steps': [{'upload': 'Photo', 'file': '.env'}]} | cannot be uploaded
          """)
  void aMistakeNamesItsFileAndCause(String content, String cause) throws IOException {
    Path folder = Files.createDirectories(project.resolve(".gasoline/journeys"));
    Files.writeString(folder.resolve("bad.json"), content.replace('\'', '"'));

    assertThatThrownBy(() -> new Journeys(project).all())
        .hasMessageContainingAll("bad.json", cause);
  }

  @Test
  void aLinkOutOfTheProjectIsNoFileToUpload(@TempDir Path elsewhere) throws IOException {
    Files.createSymbolicLink(
        project.resolve("photo.png"), Files.writeString(elsewhere.resolve("key"), "secret"));

    assertThat(UploadPaths.find(project, "photo.png")).isEmpty();
  }
}
