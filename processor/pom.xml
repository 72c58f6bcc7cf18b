<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.coax</groupId>
    <artifactId>coax-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>coax-processor</artifactId>
  <name>Coax Processor</name>
  <description>The annotation processor.</description>

  <properties>
    <module.name>dev.coax.processor</module.name>
    <!-- Every other module waits for this one, so its tests may have both cores. -->
    <forkCount>2</forkCount>
    <antlr.version>4.13.2</antlr.version>
    <errorprone.args>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/antlr4/.*</errorprone.args>
    <test.jvm.args>
      --add-exports jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED
      --add-exports jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED
      --add-exports jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED
      --add-exports jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED
      --add-exports jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED
    </test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
    </dependency>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4-runtime</artifactId>
      <version>${antlr.version}</version>
    </dependency>
    <!-- The script that lays out the report's graph. Page.java names this version too. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>dagre</artifactId>
      <version>0.8.4</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>1.1.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.antlr</groupId>
        <artifactId>antlr4-maven-plugin</artifactId>
        <version>${antlr.version}</version>
        <configuration>
          <listener>false</listener>
          <treatWarningsAsErrors>true</treatWarningsAsErrors>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>antlr4</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- These compile hundreds of programs, so they run only when they are named, as .ci/run does. -->
          <excludes>
            <exclude>**/RandomModelTest.java</exclude>
            <exclude>**/ScaleTest.java</exclude>
            <exclude>**/SearchPropertyTest.java</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The processor runs cold, and linking each dynamic concatenation costs more than it ever saves. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>1.1.1</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>com.palantir.javapoet:javapoet</include>
                  <include>dev.coax:coax-runtime</include>
                  <include>org.antlr:antlr4-runtime</include>
                  <include>org.webjars.npm:dagre</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>com.palantir.javapoet:javapoet</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.antlr:antlr4-runtime</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>dev.coax:coax-runtime</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.webjars.npm:dagre</artifact>
                  <includes>
                    <include>**/LICENSE</include>
                    <include>**/dist/dagre.min.js</include>
                  </includes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.palantir.javapoet</pattern>
                  <shadedPattern>dev.coax.processor.shaded.javapoet</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.antlr</pattern>
                  <shadedPattern>dev.coax.processor.shaded.antlr</shadedPattern>
                </relocation>
                <!-- The processor checks formats and literals with the runtime's own parsers. -->
                <relocation>
                  <pattern>dev.coax.runtime</pattern>
                  <shadedPattern>dev.coax.processor.shaded.runtime</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>META-INF/resources/webjars</pattern>
                  <shadedPattern>dev/coax/processor/shaded/webjars</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- .ci/run names three tests of about one length, of which two forks would leave one to run alone. -->
      <id>servers</id>
      <properties>
        <forkCount>3</forkCount>
      </properties>
    </profile>
  </profiles>
</project>
