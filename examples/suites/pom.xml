<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gasoline</groupId>
    <artifactId>gasoline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>example-suites</artifactId>
  <name>Example suites</name>
  <description>Tests of the demo shop that show how Gasoline is used from Java.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-harness</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-http</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>demo-shop</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Brings Selenium. -->
    <dependency>
      <groupId>com.codeborne</groupId>
      <artifactId>selenide</artifactId>
      <version>7.17.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludes>
                <exclude>Selen*</exclude>
              </excludes>
            </configuration>
          </execution>
          <!-- As for a Selenium user who excludes Playwright. -->
          <execution>
            <id>without-playwright</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>Selen*Test</test>
              <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
              <classpathDependencyExcludes>
                <exclude>com.microsoft.playwright:*</exclude>
              </classpathDependencyExcludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Maven does not build the Gradle example, so its sources are linted here. -->
    <profile>
      <id>lint</id>
      <dependencies>
        <dependency>
          <groupId>org.testng</groupId>
          <artifactId>testng</artifactId>
          <version>7.11.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>gradle-example</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/../gradle/src/test/java</root>
                    <root>${project.basedir}/../gradle/src/testng/java</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/gradle-example</outputDirectory>
                  <compilerArgs>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
