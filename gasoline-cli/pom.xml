<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gasoline</groupId>
    <artifactId>gasoline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>gasoline-cli</artifactId>
  <name>Gasoline command</name>
  <description>The gasoline command.</description>

  <properties>
    <module.name>dev.gasoline.cli</module.name>
    <!-- Whose Node the standalone jars hold. Profiles below make it this machine's. -->
    <dist.system>linux</dist.system>
    <dist.platform>${dist.system}</dist.platform>
    <dist.node>${dist.platform}</dist.node>
    <mcp-sdk.version>2.2.0</mcp-sdk.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-harness</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-http</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-mcp-stdio</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-patrol</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>demo-shop</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-harness</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-core</artifactId>
      <version>${mcp-sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-json-jackson2</artifactId>
      <version>${mcp-sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../extension</directory>
        <targetPath>dev/gasoline/extension</targetPath>
        <excludes>
          <exclude>*.d.ts</exclude>
          <exclude>README.md</exclude>
        </excludes>
      </resource>
    </resources>
  </build>

  <profiles>
    <!-- The standalone jars and the launchers. Each jar is this module with a part of its dependencies. -->
    <profile>
      <id>dist</id>
      <properties>
        <dist.folder>${project.basedir}/../target/dist</dist.folder>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>platform-and-launchers</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <fail message="dist.platform is ${dist.platform}. Give linux, linux-arm64, mac, mac-arm64, win32_x64 or all.">
                      <condition>
                        <not>
                          <matches string="${dist.platform}" pattern="^((linux|mac)(-arm64)?|win32_x64|all)$"/>
                        </not>
                      </condition>
                    </fail>
                    <copy todir="${dist.folder}" overwrite="true">
                      <fileset dir="src/dist"/>
                      <filterset>
                        <filter token="VERSION" value="${project.version}"/>
                      </filterset>
                    </copy>
                    <chmod file="${dist.folder}/gasoline" perm="755"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>dev.gasoline:gasoline-core</include>
                  <include>com.fasterxml.jackson.core:*</include>
                  <include>com.google.re2j:*</include>
                  <include>info.picocli:*</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
                <!-- Their licence is Apache-2.0, whose text the core brings. -->
                <filter>
                  <artifact>com.fasterxml.jackson.core:*</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>commons-io:*</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE.txt</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.opentest4j:*</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.microsoft.playwright:driver-bundle</artifact>
                  <includes>
                    <include>driver/${dist.node}/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
              </transformers>
            </configuration>
            <executions>
              <execution>
                <id>http</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/gasoline-http-${project.version}-standalone.jar</outputFile>
                  <artifactSet>
                    <includes combine.children="append">
                      <include>dev.gasoline:gasoline-http</include>
                      <include>io.undertow:*</include>
                      <include>org.jboss*:*</include>
                      <include>org.wildfly*:*</include>
                      <include>io.smallrye*:*</include>
                    </includes>
                  </artifactSet>
                  <transformers combine.children="append">
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.gasoline.cli.HttpMain</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
              <execution>
                <id>mcp-stdio</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/gasoline-mcp-stdio-${project.version}-standalone.jar</outputFile>
                  <artifactSet>
                    <includes combine.children="append">
                      <include>dev.gasoline:gasoline-mcp-stdio</include>
                    </includes>
                  </artifactSet>
                  <transformers combine.children="append">
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.gasoline.cli.StdioMain</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
              <execution>
                <id>harness</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/gasoline-harness-${project.version}-standalone-${dist.platform}.jar</outputFile>
                  <artifactSet>
                    <includes combine.children="append">
                      <include>dev.gasoline:gasoline-harness</include>
                      <include>com.microsoft.playwright:*</include>
                      <include>com.google.code.gson:*</include>
                      <include>commons-io:*</include>
                      <include>org.jsoup:*</include>
                      <include>org.opentest4j:*</include>
                    </includes>
                  </artifactSet>
                  <transformers combine.children="append">
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.gasoline.cli.HarnessMain</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
              <execution>
                <id>patrol</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/gasoline-patrol-${project.version}-standalone-${dist.platform}.jar</outputFile>
                  <artifactSet>
                    <includes combine.children="append">
                      <include>dev.gasoline:gasoline-harness</include>
                      <include>com.microsoft.playwright:*</include>
                      <include>com.google.code.gson:*</include>
                      <include>commons-io:*</include>
                      <include>org.jsoup:*</include>
                      <include>org.opentest4j:*</include>
                      <include>dev.gasoline:gasoline-patrol</include>
                      <include>org.snakeyaml:*</include>
                    </includes>
                  </artifactSet>
                  <transformers combine.children="append">
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.gasoline.cli.PatrolMain</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
              <execution>
                <id>cli</id>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/gasoline-cli-${project.version}-standalone-${dist.platform}.jar</outputFile>
                  <artifactSet combine.self="override"/>
                  <transformers combine.children="append">
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.gasoline.cli.Main</mainClass>
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>mac</id>
      <activation>
        <os><family>mac</family></os>
      </activation>
      <properties>
        <dist.system>mac</dist.system>
      </properties>
    </profile>
    <profile>
      <id>arm</id>
      <activation>
        <os><arch>aarch64</arch></os>
      </activation>
      <properties>
        <dist.platform>${dist.system}-arm64</dist.platform>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os><family>windows</family></os>
      </activation>
      <properties>
        <dist.platform>win32_x64</dist.platform>
      </properties>
    </profile>
    <profile>
      <id>every-platform</id>
      <activation>
        <property><name>dist.platform</name><value>all</value></property>
      </activation>
      <properties>
        <dist.node>*</dist.node>
      </properties>
    </profile>

    <!-- For bin/gasoline: copies of Gasoline's own jars, and the class path of all the others. -->
    <profile>
      <id>launcher</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <configuration>
              <includeScope>runtime</includeScope>
            </configuration>
            <executions>
              <execution>
                <id>own-jars</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeGroupIds>dev.gasoline</includeGroupIds>
                  <outputDirectory>${project.build.directory}/app</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <id>libraries</id>
                <phase>package</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <excludeGroupIds>dev.gasoline</excludeGroupIds>
                  <outputFile>${project.build.directory}/app/libraries</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.build.directory}/app</outputDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
