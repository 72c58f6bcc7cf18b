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

  <artifactId>coax-spark</artifactId>
  <name>Coax Spark</name>
  <description>Converters, links, inference and record linking on Apache Spark.</description>

  <properties>
    <!-- Spark is not modular, so this jar has a name and no module-info. -->
    <module.name>dev.coax.spark</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-infer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-warehouse</artifactId>
    </dependency>
  </dependencies>
</project>
