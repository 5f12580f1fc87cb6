<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>wayfare</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>engine-core</artifactId>
  <name>Wayfare Core</name>
  <description>What a host embeds: mod loading, content, formulas, the loop and saves</description>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-icu</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
