<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>yarn</artifactId>
  <name>Wayfare Yarn</name>
  <description>Conversations and storylets in the language of Yarn Spinner 3</description>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>storylets</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>triggers</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
