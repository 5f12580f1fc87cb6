<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>export</artifactId>
  <name>Wayfare Export</name>
  <description>Makes a game into a static page or a desktop download</description>
  <properties>
    <plugin.files>.</plugin.files>
  </properties>
  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-browser</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <!-- The compiler runs in a process of its own, so its jars go into this one whole, and are on no class path. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <!-- TeaVM uses its own copies of these. -->
              <excludeGroupIds>org.ow2.asm,org.mozilla,com.carrotsearch</excludeGroupIds>
              <outputDirectory>${project.build.outputDirectory}/compiler</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
