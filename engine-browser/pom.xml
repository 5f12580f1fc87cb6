<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>wayfare</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>engine-browser</artifactId>
  <name>Wayfare Browser</name>
  <description>What the engine needs in a browser. It is never run on a JVM, but compiled into each exported page</description>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-lab</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>view-web</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
