@echo off
rem Starts Dormouse. JAVA_HOME chooses the Java, and DORMOUSE_OPTS adds options for it.
setlocal

if not defined JAVA_HOME goto search
set "DORMOUSE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%DORMOUSE_JAVA%" goto run
echo dormouse: JAVA_HOME has no bin\java.exe. Point it at Java 17 or later. 1>&2
exit /b 2

:search
set "DORMOUSE_JAVA=java.exe"
where /q java.exe && goto run
echo dormouse: Java is missing. Install Java 17 or later, or set JAVA_HOME. 1>&2
exit /b 2

:run
rem Most commands finish, or wait for a person, before Java's optimising compiler has paid for itself.
set "DORMOUSE_JIT=-XX:TieredStopAtLevel=1"
if "%~1"=="serve" set "DORMOUSE_JIT="
if "%~1"=="lsp" set "DORMOUSE_JIT="
if "%~1"=="explore" set "DORMOUSE_JIT="
"%DORMOUSE_JAVA%" %DORMOUSE_JIT% -Xlog:disable -XX:-UsePerfData -Djdk.console=java.base %DORMOUSE_OPTS% -jar "%~dp0..\lib\dormouse.jar" %*
exit /b %ERRORLEVEL%
