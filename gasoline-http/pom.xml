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

  <artifactId>gasoline-http</artifactId>
  <name>Gasoline HTTP server</name>
  <description>Routes and guards over the core.</description>

  <properties>
    <module.name>dev.gasoline.http</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gasoline</groupId>
      <artifactId>gasoline-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.undertow</groupId>
      <artifactId>undertow-core</artifactId>
    </dependency>
    <!-- Mockito with the mock maker that needs no agent in the JVM. -->
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-subclass</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
