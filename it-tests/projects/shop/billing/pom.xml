<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>shop</groupId>
    <artifactId>shop</artifactId>
    <version>1</version>
  </parent>

  <artifactId>billing</artifactId>

  <dependencies>
    <dependency>
      <groupId>shop</groupId>
      <artifactId>ontology</artifactId>
      <version>1</version>
    </dependency>
    <dependency>
      <groupId>dev.coax</groupId>
      <artifactId>coax-jdbc</artifactId>
      <version>${coax.version}</version>
    </dependency>
  </dependencies>
</project>
