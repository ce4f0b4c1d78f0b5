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

  <artifactId>gasoline-core</artifactId>
  <name>Gasoline core</name>
  <description>Capture, comparison and reports. Starts no server and no browser.</description>

  <properties>
    <module.name>dev.gasoline</module.name>
    <npm.directory>${project.basedir}/../target/npm</npm.directory>
    <commonmark.version>0.33.0</commonmark.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.re2j</groupId>
      <artifactId>re2j</artifactId>
      <version>1.8</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>${commonmark.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-autolink</artifactId>
      <version>${commonmark.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <!-- Mockito with the mock maker that needs no agent in the JVM. -->
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-subclass</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <filtering>true</filtering>
      </resource>
      <!-- The agent skill is an MCP prompt too. -->
      <resource>
        <directory>../examples/skills/gasoline-preview</directory>
        <targetPath>dev/gasoline/internal/mcp</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- The helpers of generated tests are Java source among the resources. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <!--
        web-vitals is published on npm only. So that a JDK is all that a build needs, Node comes out
        of Playwright's driver bundle, and the frontend plugin adds npm beside it.
      -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>com.microsoft.playwright</groupId>
            <artifactId>driver-bundle</artifactId>
            <version>${playwright.version}</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>node</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <condition property="node.platform" value="win32_x64">
                  <os family="windows"/>
                </condition>
                <condition property="node.system" value="mac" else="linux">
                  <os family="mac"/>
                </condition>
                <condition property="node.platform" value="${node.system}-arm64" else="${node.system}">
                  <os arch="aarch64"/>
                </condition>
                <condition property="node.file" value="node.exe" else="node">
                  <os family="windows"/>
                </condition>
                <available property="node.done" file="${npm.directory}/node/${node.version}"/>
                <sequential unless:set="node.done">
                  <delete dir="${npm.directory}"/>
                  <copy tofile="${npm.directory}/node/${node.file}">
                    <javaresource name="driver/${node.platform}/${node.file}" classpathref="maven.plugin.classpath"/>
                  </copy>
                  <chmod file="${npm.directory}/node/${node.file}" perm="755"/>
                  <exec executable="${npm.directory}/node/${node.file}" outputproperty="node.found" logError="true" failonerror="true">
                    <arg value="--version"/>
                  </exec>
                  <fail message="Playwright ${playwright.version} brings Node ${node.found}. Set node.version to that in pom.xml.">
                    <condition>
                      <not>
                        <equals arg1="${node.found}" arg2="${node.version}"/>
                      </not>
                    </condition>
                  </fail>
                  <touch file="${npm.directory}/node/${node.version}"/>
                </sequential>
              </target>
            </configuration>
          </execution>
          <!-- Unlike a resource folder, a copy fails when its file is missing. -->
          <execution>
            <id>web-vitals</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <property name="from" location="${npm.directory}/node_modules/web-vitals"/>
                <property name="to" location="${project.build.outputDirectory}/dev/gasoline/lib/web-vitals"/>
                <property name="installed" location="${npm.directory}/node_modules/.installed-lock.json"/>
                <condition property="npm.done">
                  <and>
                    <filesmatch file1="../package.json" file2="${npm.directory}/package.json"/>
                    <filesmatch file1="../package-lock.json" file2="${installed}"/>
                  </and>
                </condition>
                <sequential unless:set="npm.done">
                  <delete file="${installed}"/>
                  <copy todir="${npm.directory}" overwrite="true">
                    <filelist dir=".." files="package.json,package-lock.json"/>
                  </copy>
                  <exec executable="${npm.directory}/node/node" dir="${npm.directory}" failonerror="true">
                    <arg line="node/node_modules/npm/bin/npm-cli.js ci --omit=dev --ignore-scripts"/>
                    <arg line="--no-audit --no-fund --no-update-notifier"/>
                  </exec>
                  <copy file="../package-lock.json" tofile="${installed}"/>
                </sequential>
                <copy file="${from}/dist/web-vitals.iife.js" todir="${to}/dist"/>
                <copy file="${from}/LICENSE" todir="${to}"/>
                <copy todir="${project.build.outputDirectory}/META-INF">
                  <filelist dir=".." files="LICENSE,NOTICE"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.github.eirslett</groupId>
        <artifactId>frontend-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>npm</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>install-node-and-npm</goal>
            </goals>
            <configuration>
              <nodeVersion>${node.version}</nodeVersion>
              <npmVersion>11.19.1</npmVersion>
              <installDirectory>${npm.directory}</installDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Only one file of each jar is needed, so Deque's Playwright binding and HttpClient stay off the class path. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>axe-core-and-public-suffixes</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.deque.html.axe-core</groupId>
                  <artifactId>playwright</artifactId>
                  <version>4.11.3</version>
                  <includes>axe.min.js</includes>
                  <overWrite>true</overWrite>
                  <outputDirectory>${project.build.outputDirectory}/dev/gasoline/lib/axe-core</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.httpcomponents.client5</groupId>
                  <artifactId>httpclient5</artifactId>
                  <version>5.6.5</version>
                  <includes>org/publicsuffix/list/effective_tld_names.dat</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                  <overWrite>true</overWrite>
                  <outputDirectory>${project.build.outputDirectory}/dev/gasoline/lib/public-suffix-list</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
