; What Setup.exe says, in the game's languages. Windows's own language chooses; the first is the fallback.

!insertmacro MUI_LANGUAGE "English"
LangString Welcome ${LANG_ENGLISH} "This installs Baccarat ${VERSION} for you alone. It needs no administrator.$\n$\nIf you have played before, your saved games are kept."
LangString Farewell ${LANG_ENGLISH} "Baccarat will be removed from this folder. Your saved games are kept."
LangString DesktopShortcut ${LANG_ENGLISH} "Desktop shortcut"
LangString StillRunning ${LANG_ENGLISH} "Baccarat is running. Close it, then choose Retry. Every finished round is saved."
LangString OldWindows ${LANG_ENGLISH} "Baccarat needs 64-bit Windows 10 or newer."

!insertmacro MUI_LANGUAGE "SimpChinese"
LangString Welcome ${LANG_SIMPCHINESE} "将仅为当前用户安装 Baccarat ${VERSION}，无需管理员权限。$\n$\n已有的存档会保留。"
LangString Farewell ${LANG_SIMPCHINESE} "将从此文件夹中移除 Baccarat。存档会保留。"
LangString DesktopShortcut ${LANG_SIMPCHINESE} "桌面快捷方式"
LangString StillRunning ${LANG_SIMPCHINESE} "Baccarat 正在运行。请先关闭，再选择“重试”。已结束的每一局都已保存。"
LangString OldWindows ${LANG_SIMPCHINESE} "Baccarat 需要 64 位 Windows 10 或更高版本。"

!insertmacro MUI_LANGUAGE "TradChinese"
LangString Welcome ${LANG_TRADCHINESE} "將僅為目前的使用者安裝 Baccarat ${VERSION}，不需要系統管理員權限。$\n$\n現有的存檔會保留。"
LangString Farewell ${LANG_TRADCHINESE} "將從此資料夾移除 Baccarat。存檔會保留。"
LangString DesktopShortcut ${LANG_TRADCHINESE} "桌面捷徑"
LangString StillRunning ${LANG_TRADCHINESE} "Baccarat 正在執行。請先關閉，再選擇「重試」。已結束的每一局都已儲存。"
LangString OldWindows ${LANG_TRADCHINESE} "Baccarat 需要 64 位元 Windows 10 或更新版本。"
