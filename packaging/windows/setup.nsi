; Setup.exe: for one user, with no administrator's rights. installers/windows.py defines the values.
; Saved games are in $LOCALAPPDATA\Baccarat, which nothing here names.

Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Baccarat"
!define EXIT_STILL_RUNNING 3
!define EXIT_OLD_WINDOWS 4

Name "Baccarat"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Baccarat"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"
BrandingText "Baccarat ${VERSION}"
AllowSkipFiles off

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\baccarat.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "words.nsh"

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 "ProductName" "Baccarat"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Baccarat Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "CompanyName" "${PUBLISHER}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${COPYRIGHT}"

; Windows refuses to open a running program for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${EXIT_STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, never the whole folder: /D= may have chosen one that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "baccarat.exe"
  !insertmacro WaitUntilClosed "baccarat-cli.exe"
  RMDir /r "$INSTDIR\${RUNTIME}"
  Delete "$INSTDIR\baccarat.exe"
  Delete "$INSTDIR\baccarat-cli.exe"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

Section "Baccarat"
  SectionIn RO
  ; An older version's libraries must not be left for this one to load.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Baccarat.lnk" "$INSTDIR\baccarat.exe"

  WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Baccarat"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "$INSTDIR\baccarat.exe"
  WriteRegStr HKCU "${APPS_KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
SectionEnd

Section /o "$(DesktopShortcut)" DESKTOP_SECTION
  CreateShortcut "$DESKTOP\Baccarat.lnk" "$INSTDIR\baccarat.exe"
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Baccarat.lnk"
  Delete "$DESKTOP\Baccarat.lnk"
  DeleteRegKey HKCU "${APPS_KEY}"
  Delete "$INSTDIR\Uninstall.exe"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
SectionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(OldWindows)" /SD IDOK
    SetErrorLevel ${EXIT_OLD_WINDOWS}
    Quit
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/DESKTOP" $1
  ${IfNot} ${Errors}
  ${OrIf} ${FileExists} "$DESKTOP\Baccarat.lnk"
    !insertmacro SelectSection ${DESKTOP_SECTION}
  ${EndIf}
FunctionEnd
