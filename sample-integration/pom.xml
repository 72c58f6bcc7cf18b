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

  <artifactId>coax-sample</artifactId>
  <name>Coax Samples</name>
  <description>Worked examples, using only the public API.</description>

  <properties>
    <module.name>dev.coax.sample</module.name>
    <maven.install.skip>true</maven.install.skip>
    <program.name>coax-sample</program.name>
    <program.main>dev.coax.sample.cli.Main</program.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-json</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-xml</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-http</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-migrate</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-query</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-warehouse</artifactId>
    </dependency>
    <dependency>
      <!-- Makes the reactor build the processor first. A project outside it needs only the path below. -->
      <groupId>dev.coax</groupId>
      <artifactId>coax-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>10.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.coax</groupId>
              <artifactId>coax-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>licenses</id>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <id>program</id>
            <goals>
              <goal>shade</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
