<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deltarecords</groupId>
    <artifactId>delta-records-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>delta-records-annotations</artifactId>
  <name>Delta Records: annotations</name>
  <description>The annotations that declare Delta Lake tables as Java records.</description>

  <properties>
    <module.name>dev.deltarecords.annotations</module.name>
  </properties>
</project>
