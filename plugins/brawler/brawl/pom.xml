<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>brawl</artifactId>
  <name>Wayfare Brawl</name>
  <description>A side-scrolling fight: bodies, skills, levels, and heroes who grow</description>
  <properties>
    <plugin.dependencies>actors</plugin.dependencies>
  </properties>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>actors</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
