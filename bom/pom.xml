<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- This is the parent of the build, not its child, so that it manages none of the build's other versions. -->
  <groupId>dev.coax</groupId>
  <artifactId>coax-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Coax BOM</name>
  <description>The versions of Coax's artifacts.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-jdbc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-files</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-xml</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-csv</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-http</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-migrate</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-query</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-warehouse</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-infer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.coax</groupId>
        <artifactId>coax-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.apache.maven.plugins</groupId>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <!-- Here, so that `mvn spotless:apply` finds it in every module. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.12.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
