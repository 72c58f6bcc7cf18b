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

  <artifactId>coax-acceptance</artifactId>
  <description>Tests that use the packaged jars as a user would.</description>

  <properties>
    <module.name>dev.coax.acceptance</module.name>
    <maven.install.skip>true</maven.install.skip>
    <coax.root>${project.basedir}/../..</coax.root>
    <excluded.tags>shared,tools,slow</excluded.tags>
  </properties>

  <dependencies>
    <!-- These only order the build: the tests run their jars in processes of their own. -->
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-http</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-migrate</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-sample</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-infer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-spark</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.47.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>${excluded.tags}</excludedGroups>
          <systemPropertyVariables>
            <coax.root>${coax.root}</coax.root>
            <coax.version>${project.version}</coax.version>
            <maven.home>${maven.home}</maven.home>
            <maven.repository>${settings.localRepository}</maven.repository>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Adds the tests that need the folder shared/ beside the checkout, or what .ci/with-tools finds, and slow ones. -->
      <id>servers</id>
      <properties>
        <excluded.tags/>
      </properties>
    </profile>
  </profiles>
</project>
