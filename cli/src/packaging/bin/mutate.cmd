@echo off
rem Runs the Mutate that this script was unpacked with. It needs Java 17 or later.
setlocal
set "MUTATE_JAVA=java.exe"
if not defined JAVA_HOME goto onPath
set "MUTATE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%MUTATE_JAVA%" goto run
goto noJava

:onPath
where /q java.exe
if errorlevel 1 goto noJava

:run
rem The coordinator mostly waits, and leaves the cores to its workers.
"%MUTATE_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote %MUTATE_OPTS% -jar "%~dp0..\lib\mutate.jar" %*
exit /b %ERRORLEVEL%

:noJava
echo mutate: cannot find "%MUTATE_JAVA%". Point JAVA_HOME at a JDK, 17 or later. 1>&2
exit /b 2
