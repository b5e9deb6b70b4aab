#!/usr/bin/env bash
# The .deb and the .tar.gz in a Debian root without Python. Run as root, under `unshare --mount`.
source packaging/proof/common.sh

person="Zoë Ann 李"
deb=dist/baccarat_${version}_$(dpkg --print-architecture).deb
root=$scratch/root
home=/home/$person
saved=$root$home/.local/share/Baccarat

as_root() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_person() {
    chroot --userspec=1500:1500 "$root" env -i --chdir="$home" PATH=/usr/bin LANG=C.UTF-8 HOME="$home" \
        DISPLAY="$DISPLAY" XAUTHORITY="$home/.Xauthority" XDG_RUNTIME_DIR=/run/user/1500 "$@"
}
apt_get() { as_root apt-get -qq --yes --no-install-recommends "$@" >"$scratch/apt.log" 2>&1 || fail "$(cat "$scratch/apt.log")"; }

step "validating the package"
lintian --fail-on error,warning --allow-root "$deb"
dpkg-deb --extract "$deb" "$scratch/files"
desktop-file-validate "$scratch"/files/usr/share/applications/baccarat.desktop
appstreamcli validate-tree --no-net "$scratch/files"

step "making a clean Debian root"
debootstrap --variant=minbase bookworm "$root" >"$scratch/root.log" 2>&1 || fail "$(tail "$scratch/root.log")"
cp /etc/hosts "$root/etc/"
# useradd refuses such a name, though directory services hand them out.
echo "$person:x:1500:1500::$home:/bin/sh" >>"$root/etc/passwd"
install -d -o 1500 -g 1500 -m 700 "$root$home" "$root/run/user/1500"
install -o 1500 -g 1500 "$XAUTHORITY" "$root$home/.Xauthority"
mkdir "$root/tmp/.X11-unix"
touch "$root/tmp/.X11-unix/X${DISPLAY#:}"
mount --bind "/tmp/.X11-unix/X${DISPLAY#:}" "$root/tmp/.X11-unix/X${DISPLAY#:}"
mount -t proc proc "$root/proc"
trap 'umount --lazy "$root/proc" "$root/tmp/.X11-unix/X${DISPLAY#:}"; clean_up' EXIT

step "installing"
cp "$deb" "$root/tmp/baccarat.deb"
apt_get install /tmp/baccarat.deb
if compgen -G "$root/usr/bin/python*"; then fail "the root has a Python"; fi
[[ $(as_person baccarat-cli --version) == *"$version"* ]] || fail "baccarat-cli does not give its version"
grep -q "GNU LESSER GENERAL PUBLIC LICENSE" "$root/usr/share/doc/baccarat/LICENCES.txt" || fail "no LGPL"

step "self-test on X11"
as_person QT_QPA_PLATFORM=xcb baccarat --self-test x11.png
cp "$root$home/x11.png" "$shots/linux.png"
looks_like_source "$shots/linux.png"

step "self-test of the portable archive, on Wayland"
as_person tar -xz <"dist/baccarat-$version-linux-$(uname -m).tar.gz"
XDG_RUNTIME_DIR=$root/run/user/1500 weston --backend=headless-backend.so --use-pixman --no-config \
    --shell=kiosk-shell.so --width=1600 --height=900 --socket=wayland-0 >"$scratch/weston.log" 2>&1 &
wait_for "the Wayland compositor" chown 1500 "$root/run/user/1500/wayland-0"
as_person QT_QPA_PLATFORM=wayland "./baccarat-$version/baccarat" --self-test wayland.png
cp "$root$home/wayland.png" "$shots/wayland.png"

step "playing from the menu entry"
apt_get install libglib2.0-bin
as_person gio launch /usr/share/applications/baccarat.desktop
play_a_round as_person baccarat-cli
quit_the_game
wait_for "the saved game to be closed" as_person test ! -e "$home/.local/share/Baccarat/game.sqlite3-wal"
before=$(fingerprint "$saved")

step "upgrading and purging"
apt_get install --reinstall /tmp/baccarat.deb
apt_get purge baccarat
left=$(find "$root/usr" "$root/etc" "$root/opt" -iname '*baccarat*')
[ -z "$left" ] || fail "purging left $left"
[ "$(fingerprint "$saved")" = "$before" ] || fail "the saved game changed"
step "passed"
