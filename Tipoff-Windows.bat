@echo off
rem Double-click this to open Tipoff in your browser.
setlocal
title Tipoff
if not exist "%~dp0tools\launch.py" (
    echo Tipoff is still zipped. Right-click the ZIP file, choose Extract All, and double-click this in the new folder.
    pause
    exit /b 1
)
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON="
python -c "%CHECK%" >nul 2>nul
if %errorlevel% == 0 set "PYTHON=python"
py -3 -c "%CHECK%" >nul 2>nul
if %errorlevel% == 0 set "PYTHON=py -3"
if not defined PYTHON (
    echo Tipoff needs Python 3.11 or later, and this computer does not have it.
    echo It is free. Install it from https://www.python.org/downloads/ and then double-click this again.
    pause
    exit /b 1
)
%PYTHON% "%~dp0tools\launch.py" %*
if errorlevel 1 pause
