@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
chcp 65001 >nul
"%JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\wayfare.jar" %*
exit /b %ERRORLEVEL%
