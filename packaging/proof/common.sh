# shellcheck shell=bash disable=SC2034
# What the proofs share. Each runs from the top of the checkout, on an X screen of its own.
set -euo pipefail
export LC_ALL=C.UTF-8
unset QT_QPA_PLATFORM WAYLAND_DISPLAY

shots=$PWD/build/proof
version=$(.venv/bin/python -c 'import baccarat_gui; print(baccarat_gui.__version__)')
scratch=$(mktemp -d)
chmod 755 "$scratch"

clean_up() {
    # shellcheck disable=SC2046
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

step() { echo "$(basename "$0" .sh): $*"; }

fail() {
    step "FAILED: $*" >&2
    exit 1
}

wait_for() {
    local what=$1 deadline=$((SECONDS + 90))
    shift
    until "$@" >/dev/null 2>&1; do
        [ $SECONDS -lt $deadline ] || fail "gave up waiting for $what"
        sleep 0.3
    done
}

game_window() { xdotool search --onlyvisible --name '^Baccarat'; }
no_game_window() { ! game_window; }

# Every file of a folder with its checksum. An empty folder fails.
fingerprint() { (cd "$1" && find . -type f -exec sha256sum {} + | sort | grep .); }

# Softened first, since each system smooths its letters in its own way.
looks_like_source() {
    local differing
    differing=$(convert "$shots/source.png" "$1" -resize '400x225!' -blur 0x1 -compose difference -composite \
        -colorspace gray -threshold 10% -format '%[fx:round(mean*w*h)]' info:)
    step "$(basename "$1") differs from the source run in $differing of 90000 places"
    [ "$differing" -le 40 ] || fail "$1 does not look like $shots/source.png"
}

# Bet and deal in the open game. The arguments are a command that runs baccarat-cli.
play_a_round() {
    wait_for "the game's window" game_window
    xdotool windowactivate --sync "$(game_window | head -n 1)"
    sleep 2
    xdotool key --delay 300 2 b space
    wait_for "the round to be saved" has_a_bet "$@"
}
has_a_bet() { [[ $("$@" history --json) == *stake_cents* ]]; }

quit_the_game() {
    xdotool key ctrl+q
    wait_for "the game to quit" no_game_window
}

openbox >/dev/null 2>&1 &
wait_for "the window manager" xdotool get_num_desktops
