@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
for /f "tokens=2 delims=:." %%p in ('chcp') do set "PAGE=%%p"
chcp 65001 >nul
rem A short command is over before the optimising compiler has paid for itself. Whoever sets options has Java to themselves.
set "SHORT="
for %%c in (check mods mod content texts new tag schema) do if "%~1"=="%%c" set "SHORT=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
for %%v in (JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%v set "SHORT="
"%JAVA%" %SHORT% %JAVA_OPTS% -jar "%~dp0..\lib\wayfare.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% >nul
exit /b %STATUS%
