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

  <artifactId>coax-it-tests</artifactId>
  <packaging>pom</packaging>
  <description>Tests and measurements of the packaged product.</description>

  <modules>
    <module>acceptance</module>
    <module>architecture</module>
    <module>manual</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <profiles>
    <profile>
      <!-- These are slow to build, or need Spark, the files in ../shared, or the servers that the scripts in .ci start. -->
      <id>servers</id>
      <modules>
        <module>frameworks</module>
        <module>shapes</module>
        <module>benchmarks</module>
        <module>ubl</module>
        <module>queries</module>
        <module>spark</module>
        <module>infer-benchmarks</module>
        <module>query-benchmarks</module>
        <module>warehouse-benchmarks</module>
        <module>servers</module>
      </modules>
    </profile>
  </profiles>
</project>
