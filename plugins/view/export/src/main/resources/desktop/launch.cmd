@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo This game needs Java 17 or newer, on the PATH or in JAVA_HOME.
    pause
    exit /b 1
)
"%JAVA%" %JAVA_OPTS% -cp "%~dp0app\lib\wayfare.jar" dev.wayfare.cli.DesktopMain %*
set "STATUS=%ERRORLEVEL%"
rem A window that a double click opened would close before the error could be read.
if not "%STATUS%"=="0" pause
exit /b %STATUS%
