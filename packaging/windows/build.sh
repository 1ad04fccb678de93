#!/usr/bin/env bash
# Cross-compiles both programs for Windows, and zips them.
# shellcheck source=packaging/release.sh
. "$(dirname "$0")/../release.sh"
# shellcheck source=packaging/quick-cgo.sh
. packaging/quick-cgo.sh

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc CGO_CFLAGS=$quick_cgo_flags
name=hirameki-$version-windows-$GOARCH
stage windows
root=$stage/$name
mkdir -p "$root"

convert "$icon" -define icon:auto-resize=256,64,48,32,16 "$stage/icon.ico"
numbers=${version%%[-+]*}
fill packaging/windows/hirameki.rc | sed "s/@NUMBERS@/${numbers//./,},0/" >"$stage/hirameki.rc"
(cd "$stage" && x86_64-w64-mingw32-windres hirameki.rc resources.o)

go build -tags "$tags" -ldflags "$ldflags -H windowsgui -extldflags $stage/resources.o" -o "$root/hirameki.exe" .
go build -ldflags "$ldflags" -o "$root/hirameki-cli.exe" ./cmd/hirameki-cli
licences "$root" . ./cmd/hirameki-cli

rm -f "dist/$name.zip"
(cd "$stage" && zip -qrX "$OLDPWD/dist/$name.zip" "$name")
echo "dist/$name.zip"
