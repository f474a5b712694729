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

  <artifactId>delta-records-spark</artifactId>
  <name>Delta Records: spark</name>
  <description>A backend on a SparkSession, open source or Databricks Runtime.</description>

  <properties>
    <module.name>dev.deltarecords.spark</module.name>
    <test.flags>--add-opens=java.base/sun.util.calendar=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED</test.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-sql</artifactId>
      <exclusions>
        <!-- Spark refuses any Jackson but its own, so the user's Spark supplies it. -->
        <exclusion>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.delta</groupId>
      <artifactId>delta-spark_4.1_2.13</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-local</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-impact</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-domain</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-examples</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <!-- Only its records are wanted, and not its logging binding. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-memory</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-s3</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-s3</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-aws</artifactId>
      <version>3.4.2</version>
      <scope>test</scope>
      <exclusions>
        <!-- The whole SDK, 640 MB, of which it needs S3 and the transfer manager. -->
        <exclusion>
          <groupId>software.amazon.awssdk</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>s3-transfer-manager</artifactId>
      <version>${aws.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The modules that are left all wait for this one. -->
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>session</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/TestSpark*</include>
                <include>**/WarehouseStreams*</include>
                <include>log4j2-test.properties</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
