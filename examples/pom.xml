<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deltarecords</groupId>
    <artifactId>delta-records-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>delta-records-examples</artifactId>
  <name>Delta Records: examples</name>
  <description>A small shop and the TPC-H tables, declared as a user would.</description>

  <properties>
    <module.name>dev.deltarecords.examples</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-engine</artifactId>
    </dependency>
    <!-- Only so that the reactor builds the processor first. Other projects leave this out. -->
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.deltarecords</groupId>
              <artifactId>delta-records-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
