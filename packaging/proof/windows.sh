#!/usr/bin/env bash
# Setup.exe in a clean Wine prefix.
source packaging/proof/common.sh

# Wine 8 keeps a shortcut's target in the ANSI code page, so these letters are from it.
person="Zoë Åström"
export USER=$person WINEPREFIX=$scratch/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b"
setup=dist/Baccarat-$version-Setup.exe
profile=$WINEPREFIX/drive_c/users/$person
installed=$profile/AppData/Local/Programs/Baccarat
saved=$profile/AppData/Local/Baccarat
menu_entry="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Baccarat.lnk"
apps_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Baccarat'
# This ends the programs of this prefix, and no others.
trap 'wineserver --kill || true; clean_up' EXIT

# Python under Wine cannot start on an inherited file or terminal.
windows() { timeout 300 wine "$@" </dev/null 2>&1 | cat; }
exits_with() {
    local wanted=$1 status=0
    shift
    windows "$@" || status=$?
    [ $status = "$wanted" ] || fail "$1 exited with $status, not $wanted"
}

step "making a clean prefix"
# A home of its own, or Wine links the Desktop folder to the real one.
mkdir "$scratch/home"
(cd packaging && HOME=$scratch/home PYTHONPATH=.. ../.venv/bin/python -m installers.wine "$WINEPREFIX")

step "installing"
exits_with 0 "$setup" /S
[ -f "$menu_entry" ] || fail "no Start-menu entry"
[ ! -e "$profile/Desktop/Baccarat.lnk" ] || fail "a desktop shortcut that nobody asked for"
[[ $(windows reg query "$apps_key" /v DisplayVersion) == *"$version"* ]] || fail "no entry in Apps"
[[ $(windows "$installed/baccarat-cli.exe" --version) == *"$version"* ]] || fail "baccarat-cli gives no version"
[[ $(x86_64-w64-mingw32-objdump -p "$installed/baccarat.exe") == *"(Windows GUI)"* ]] || fail "a console opens"
grep -q "GNU LESSER GENERAL PUBLIC LICENSE" "$installed/LICENCES.txt" || fail "no LGPL"

step "self-test"
exits_with 0 "$installed/baccarat.exe" --self-test "Z:$shots/windows.png"
looks_like_source "$shots/windows.png"

step "playing from the Start menu"
wine start /unix "$menu_entry" </dev/null 2>&1 | cat &
play_a_round windows "$installed/baccarat-cli.exe"

step "installing and uninstalling are refused while the game runs"
touch "$installed/baccarat-runtime/from-an-older-version.dll"
program=$(fingerprint "$installed")
exits_with 3 "$setup" /S
cp "$installed/Uninstall.exe" "$scratch/"
# Given _?=, the uninstaller runs in place, so its status can be read. NSIS takes no quotes round the folder.
read -ra in_place <<<"_?=C:\\users\\$person\\AppData\\Local\\Programs\\Baccarat"
exits_with 3 "$scratch/Uninstall.exe" /S "${in_place[@]}"
[ "$(fingerprint "$installed")" = "$program" ] || fail "a running game was changed"
quit_the_game
timeout 90 wineserver --wait
before=$(fingerprint "$saved")

step "installing over an older copy"
exits_with 0 "$setup" /S /DESKTOP
[ ! -e "$installed/baccarat-runtime/from-an-older-version.dll" ] || fail "an old library was left"
[ -f "$profile/Desktop/Baccarat.lnk" ] || fail "no desktop shortcut"
[[ $(windows "$installed/baccarat-cli.exe" --version) == *"$version"* ]] || fail "the new copy does not run"

step "uninstalling"
exits_with 0 "$installed/Uninstall.exe" /S
timeout 90 wineserver --wait
for thing in "$installed" "$menu_entry" "$profile/Desktop/Baccarat.lnk"; do
    [ ! -e "$thing" ] || fail "uninstalling left $thing"
done
if windows reg query "$apps_key" >/dev/null; then fail "the entry in Apps was left"; fi
[ "$(fingerprint "$saved")" = "$before" ] || fail "the saved game changed"
step "passed"
