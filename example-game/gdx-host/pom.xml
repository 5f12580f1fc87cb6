<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>wayfare</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>gdx-host</artifactId>
  <name>Wayfare libGDX Host</name>
  <description>An example host: the caravan in libGDX, with a sound, an achievement and a save file of its own</description>

  <properties>
    <gdx.version>1.14.0</gdx.version>
    <!-- libGDX is not on the class path of example-game, so this module runs Error Prone itself. -->
    <errorprone.phase>process-test-classes</errorprone.phase>
    <errorprone.root>${project.basedir}</errorprone.root>
  </properties>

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
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/caravan.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>META-INF/extensions.idx</exclude>
                  </excludes>
                </filter>
                <!-- LWJGL has each checksum twice. -->
                <filter>
                  <artifact>org.lwjgl:*:*:natives-*</artifact>
                  <excludes>
                    <exclude>META-INF/**/*.sha1</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.wayfare.gdx.GdxHost</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
