package dev.gasoline.patrol.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  @TempDir Path project;

  @Test
  void clearingTheReportFolderLeavesTheUsersFiles() throws IOException {
    ReportFolder folder = new ReportFolder(project);
    String ours = folder.saveScreenshot(ReportFolder.stem("../a/b: 🚀", 1), "AAAA");
    Path theirs = Files.createFile(project.resolve("screenshots/holiday-1.jpg"));
    Path report = Files.createFile(project.resolve("junit.xml"));

    folder.clear();

    assertThat(ours).matches("screenshots/a-b-[0-9a-f]{16}-1.jpg");
    assertThat(project.resolve(ours)).doesNotExist();
    assertThat(report).doesNotExist();
    assertThat(theirs).exists();
    assertThat(ReportFolder.stem("a/b", 1)).isNotEqualTo(ReportFolder.stem("a b", 1));
  }
}
