<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>dice-physics</artifactId>
  <name>Wayfare Dice Physics</name>
  <description>Throws dice as rigid bodies, with ode4j</description>
  <properties>
    <plugin.dependencies>dice-rules</plugin.dependencies>
  </properties>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>dice-rules</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ode4j</groupId>
      <artifactId>core</artifactId>
      <version>0.5.3</version>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
