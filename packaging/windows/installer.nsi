; Installs for one user, so it needs no administrator. scripts/package defines VERSION, FILES and OUT.
Unicode true
; A 64-bit installer, where this NSIS can make one, also runs on systems with no 32-bit support.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64
Name "Roundel"
OutFile "${OUT}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Roundel"
InstallDir "$LOCALAPPDATA\Programs\Roundel"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Roundel"
VIAddVersionKey FileDescription "Roundel installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Roundel developers"

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!define MUI_ICON "roundel.ico"
!define MUI_UNICON "roundel.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\roundel.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
!include /CHARSET=UTF8 words.nsh

; A program that is running can't be replaced or removed, and can't be opened for writing either.
; This asks the player to close it. If they cancel, or the run is silent, it stops with nothing changed.
!macro AwaitClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}

        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseRoundel)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort "$(CloseRoundel)"
        ${EndIf}
    ${Loop}
!macroend

!macro EachFile verb folder
    ${verb} "${folder}\roundel.exe"
    ${verb} "${folder}\roundel-cli.exe"
    ${verb} "${folder}\LICENSE-MIT.txt"
    ${verb} "${folder}\LICENSE-APACHE.txt"
    ${verb} "${folder}\THIRD-PARTY.txt"
!macroend

; Offers Roundel for a kind of file. It becomes the default only where no other program is.
!macro Register extension description
    WriteRegStr HKCU "Software\Classes\Roundel.${extension}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\Roundel.${extension}\DefaultIcon" "" "$INSTDIR\roundel.exe,0"
    WriteRegStr HKCU "Software\Classes\Roundel.${extension}\shell\open\command" "" '"$INSTDIR\roundel.exe" "%1"'
    WriteRegStr HKCU "Software\Classes\.${extension}\OpenWithProgids" "Roundel.${extension}" ""
    ReadRegStr $0 HKCR ".${extension}" ""
    ; Unless the two are equal, this skips the next line.
    StrCmp $0 "" 0 +2
    WriteRegStr HKCU "Software\Classes\.${extension}" "" "Roundel.${extension}"
!macroend

!macro Unregister extension description
    DeleteRegKey HKCU "Software\Classes\Roundel.${extension}"
    DeleteRegValue HKCU "Software\Classes\.${extension}\OpenWithProgids" "Roundel.${extension}"
    ReadRegStr $0 HKCU "Software\Classes\.${extension}" ""
    StrCmp $0 "Roundel.${extension}" 0 +2
    DeleteRegValue HKCU "Software\Classes\.${extension}" ""
!macroend

; PGN is left to chess programs.
!macro EachKindOfFile verb
    !insertmacro ${verb} hitufo "Hit UFO replay"
    !insertmacro ${verb} ggf "Reversi games (GGF)"
    !insertmacro ${verb} obf "Reversi positions (OBF)"
    !insertmacro ${verb} wtb "Reversi games (WTHOR)"
    ${RefreshShellIcons}
!macroend

Section
    !insertmacro AwaitClosed roundel.exe
    !insertmacro AwaitClosed roundel-cli.exe

    SetOutPath "$INSTDIR"
    !insertmacro EachFile File "${FILES}"
    File /nonfatal "${FILES}\roundel.pdb"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Roundel.lnk" "$INSTDIR\roundel.exe"
    !insertmacro EachKindOfFile Register

    WriteRegStr HKCU "${ENTRY}" DisplayName "Roundel"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\roundel.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Roundel developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; Removes only what was installed. Scores are elsewhere, and stay.
Section Uninstall
    !insertmacro AwaitClosed roundel.exe
    !insertmacro AwaitClosed roundel-cli.exe

    !insertmacro EachFile Delete "$INSTDIR"
    Delete "$INSTDIR\roundel.pdb"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Roundel.lnk"
    !insertmacro EachKindOfFile Unregister
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
