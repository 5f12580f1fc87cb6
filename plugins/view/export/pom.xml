<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>export</artifactId>
  <name>Wayfare Export</name>
  <description>Makes a game into a static page or a desktop download</description>
  <properties>
    <plugin.files>.</plugin.files>
  </properties>
</project>
