<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>wayfare</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>swing-host</artifactId>
  <name>Wayfare Swing Host</name>
  <description>An example host: the caravan in a Swing window, with its plugins on the class path</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>wasteland</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <executable>java</executable>
          <commandlineArgs>-Dslf4j.internal.verbosity=ERROR -cp %classpath dev.wayfare.swing.SwingHost</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
