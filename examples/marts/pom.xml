<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deltarecords</groupId>
    <artifactId>delta-records-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>delta-records-examples-marts</artifactId>
  <name>Delta Records: examples of SQL</name>
  <description>The shop's SQL, checked against its records. Apart, so that the demo needs no Spark.</description>

  <properties>
    <module.name>dev.deltarecords.examples.marts</module.name>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
    <test.flags>--add-opens=java.base/sun.nio.ch=ALL-UNNAMED</test.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-examples</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <!-- Only its records are wanted. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-spark</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-impact</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
