@echo off
rem Starts Delta Records with the Java in JAVA_HOME, or else on the PATH.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:TieredStopAtLevel=1 -Dsun.misc.unsafe.memory.access=allow %DELTA_RECORDS_OPTS% -jar "%~dp0..\lib\delta-records.jar" %*
exit /b %ERRORLEVEL%
