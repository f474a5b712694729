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

  <artifactId>delta-records-databricks</artifactId>
  <name>Delta Records: databricks</name>
  <description>A backend on a Unity Catalog SQL warehouse.</description>

  <properties>
    <module.name>dev.deltarecords.databricks</module.name>
    <test.flags>--add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED</test.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-sql</artifactId>
    </dependency>
    <dependency>
      <groupId>com.databricks</groupId>
      <artifactId>databricks-jdbc</artifactId>
      <version>3.4.5</version>
    </dependency>
    <dependency>
      <groupId>com.databricks</groupId>
      <artifactId>databricks-sdk-java</artifactId>
      <version>0.141.0</version>
    </dependency>
    <!-- Named here so that a user's build gets the tested versions, not the SDK's older ones. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-guava</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.deltarecords</groupId>
      <artifactId>delta-records-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.delta</groupId>
      <artifactId>delta-spark_4.1_2.13</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The driver reads these by itself, and no test may find a developer's workspace. -->
          <excludedEnvironmentVariables>DATABRICKS_ACCOUNT_ID,DATABRICKS_AUTH_TYPE,DATABRICKS_AZURE_RESOURCE_ID,DATABRICKS_CLIENT_ID,DATABRICKS_CLIENT_SECRET,DATABRICKS_CLI_PATH,DATABRICKS_CLUSTER_ID,DATABRICKS_CONFIG_FILE,DATABRICKS_CONFIG_PROFILE,DATABRICKS_DEBUG_HEADERS,DATABRICKS_DEBUG_TRUNCATE_BYTES,DATABRICKS_DISABLE_ASYNC_TOKEN_REFRESH,DATABRICKS_DISABLE_OAUTH_REFRESH_TOKEN,DATABRICKS_DISABLE_RETRIES,DATABRICKS_DISCOVERY_URL,DATABRICKS_GOOGLE_SERVICE_ACCOUNT,DATABRICKS_HOST,DATABRICKS_OAUTH_BROWSER_AUTH_TIMEOUT,DATABRICKS_OIDC_TOKEN,DATABRICKS_OIDC_TOKEN_ENV,DATABRICKS_OIDC_TOKEN_FILEPATH,DATABRICKS_PASSWORD,DATABRICKS_RATE_LIMIT,DATABRICKS_REDIRECT_URL,DATABRICKS_SERVERLESS_COMPUTE_ID,DATABRICKS_SQL_WAREHOUSE_ID,DATABRICKS_TOKEN,DATABRICKS_USERNAME,DATABRICKS_WORKSPACE_ID</excludedEnvironmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>stand-in</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>dev/deltarecords/databricks/standin/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
