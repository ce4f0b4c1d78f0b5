<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>dependencies</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Fails if the libraries bring more than is listed here, such as a logging back end, JUnit or a server.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-harness</artifactId>
      <version>${gasoline.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-mcp-stdio</artifactId>
      <version>${gasoline.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-patrol</artifactId>
      <version>${gasoline.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>dev.gasoline</include>
                    <include>com.fasterxml.jackson.core</include>
                    <include>com.google.code.gson</include>
                    <include>com.google.errorprone:error_prone_annotations</include>
                    <include>com.google.re2j</include>
                    <include>com.microsoft.playwright</include>
                    <include>commons-io</include>
                    <include>org.jsoup</include>
                    <include>org.jspecify</include>
                    <include>org.opentest4j</include>
                    <include>org.snakeyaml</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
