<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.coax</groupId>
    <artifactId>coax-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>coax-http</artifactId>
  <name>Coax HTTP</name>
  <description>Message-level repositories over REST APIs.</description>

  <properties>
    <module.name>dev.coax.http</module.name>
    <!-- Has the JDK send a POST again after a lost reply, which the tests must show to be prevented. -->
    <test.jvm.args>-Djdk.httpclient.enableAllMethodRetry=true</test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-json</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.failsafe</groupId>
      <artifactId>failsafe</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-query</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Makes the reactor build the processor first. -->
      <groupId>dev.coax</groupId>
      <artifactId>coax-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.coax</groupId>
                  <artifactId>coax-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs the *IT tests, which need .ci/with-apis. -->
      <id>servers</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.apache.maven.plugins</groupId>
            <artifactId>maven-failsafe-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
