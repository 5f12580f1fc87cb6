<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wayfare</groupId>
    <artifactId>wayfare</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>plugins</artifactId>
  <packaging>pom</packaging>
  <name>Wayfare Plugins</name>
  <description>The parent of every plugin: one PF4J jar, whose id is its artifact id</description>

  <modules>
    <module>common/death-check</module>
    <module>common/random-events</module>
    <module>common/storylets</module>
    <module>common/triggers</module>
    <module>caravan/bandits</module>
    <module>caravan/movement</module>
    <module>caravan/overload</module>
    <module>caravan/shops</module>
    <module>caravan/towns</module>
    <module>life/birth</module>
    <module>life/codex</module>
    <module>life/legacy</module>
    <module>life/years</module>
    <module>common/actions</module>
    <module>common/time-away</module>
    <module>common/sounds</module>
    <module>formats/sheets</module>
    <module>formats/yarn</module>
    <module>creatures/creatures</module>
    <module>creatures/wilds</module>
    <module>creatures/meadow</module>
    <module>dice/dice-rules</module>
    <module>dice/dice-physics</module>
    <module>dice/dice-opponents</module>
    <module>dice/dice-view</module>
    <module>brawler/actors</module>
    <module>brawler/behaviours</module>
    <module>brawler/brawl</module>
    <module>brawler/brawl-view</module>
    <module>view/view-terminal</module>
    <module>view/view-web</module>
    <module>view/export</module>
    <module>online/online-client</module>
    <module>online/online-server</module>
    <module>examples/charisma</module>
    <module>settings/ascent</module>
    <module>settings/critters</module>
    <module>settings/tavern-dice</module>
    <module>settings/rift</module>
    <module>settings/starlanes</module>
    <module>settings/long-haul</module>
    <module>settings/wasteland</module>
  </modules>

  <properties>
    <!-- The ids of the plugins whose classes this one uses, with commas between. -->
    <plugin.dependencies/>
    <!-- Where its content, texts and assets go in its jar. Here they survive being packed into one jar with others. -->
    <plugin.files>META-INF/wayfare/${project.artifactId}</plugin.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.wayfare</groupId>
      <artifactId>engine-lab</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <targetPath>${plugin.files}</targetPath>
      </resource>
      <!-- The manifest is a resource, so that target/classes is a plugin too, in tests and in an IDE. -->
      <resource>
        <directory>../../manifest</directory>
        <targetPath>META-INF</targetPath>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <!-- Packing jars together keeps only one manifest and one index, so each has a copy among its own files. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>descriptor</id>
            <phase>process-classes</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/${plugin.files}/META-INF</outputDirectory>
              <resources>
                <resource>
                  <directory>${project.build.outputDirectory}/META-INF</directory>
                  <includes>
                    <include>MANIFEST.MF</include>
                    <include>extensions.idx</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <!-- Or else a second build would pack the libraries into the jar that already holds them. -->
            <forceCreation>true</forceCreation>
            <archive>
              <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
            </archive>
          </configuration>
        </plugin>
        <!-- A plugin with libraries of its own lists this plugin, and they are packed into its jar. -->
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <artifactSet>
                  <excludes>
                    <exclude>org.slf4j:*</exclude>
                  </excludes>
                </artifactSet>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>**/module-info.class</exclude>
                      <exclude>META-INF/maven/**</exclude>
                      <exclude>META-INF/native-image/**</exclude>
                    </excludes>
                  </filter>
                </filters>
                <transformers>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"/>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
