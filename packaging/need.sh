#!/usr/bin/env bash
# need.sh GROUP... installs the Debian or Ubuntu packages that a job lacks.
set -euo pipefail

# PACKAGE:COMMAND is also satisfied if the command succeeds, wherever it is from.
# ImageMagick has none, as other programs are called convert too.
wanted=()
for group in "$@"; do
	case $group in
	build) wanted+=(gcc libc6-dev 'pkg-config:pkg-config --version' xorg-dev libgl1-mesa-dev libxkbcommon-dev libwayland-dev libasound2-dev libgl1-mesa-dri) ;;
	images) wanted+=(imagemagick) ;;
	web) wanted+=('patch:patch --version') ;;
	windows) wanted+=('gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc --version' 'zip:zip -v') ;;
	e2e) wanted+=('xvfb:Xvfb -help' 'xauth:xauth -V' xdotool xclip 'chromium:chromium --version' 'npm:npm --version') ;;
	firefox) wanted+=('firefox-esr:firefox-esr --version') ;;
	*) echo "need.sh: no such group: $group" >&2 && exit 2 ;;
	esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	[ "$(uname)" != Linux ] || echo "This is not Debian or Ubuntu. If a step fails, install your system's equivalents of: ${wanted[*]%%:*}"
	exit 0
fi

missing=()
for entry in "${wanted[@]}"; do
	package=${entry%%:*}
	if [[ $entry == *:* ]] && ${entry#*:} </dev/null &>/dev/null; then
		continue
	fi
	[[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
if [ "$(id -u)" != 0 ]; then
	if ! command -v sudo >/dev/null; then
		echo "System packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
		exit 1
	fi
	apt=(sudo "${apt[@]}")
fi
echo "Installing missing system packages with apt-get: ${missing[*]}"
"${apt[@]}" update || echo "Some package lists could not be updated; trying with those at hand." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}"
