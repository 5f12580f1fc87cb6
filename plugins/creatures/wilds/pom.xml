<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>wilds</artifactId>
  <name>Wayfare Wilds</name>
  <description>Meeting and catching wild creatures</description>
  <properties>
    <plugin.dependencies>creatures</plugin.dependencies>
  </properties>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>creatures</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
