<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: its versions of Jackson, Spark and JUnit would be forced on whoever imports this. -->
  <groupId>dev.deltarecords</groupId>
  <artifactId>delta-records-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Delta Records: bom</name>
  <description>One version for all the artifacts of Delta Records.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-domain</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-sql</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-memory</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-local</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-s3</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-databricks</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-lineage</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-impact</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-commands</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-maven-plugin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.deltarecords</groupId>
        <artifactId>delta-records-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- So that a goal named on the command line finds its plugin here as in every other module. -->
  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
