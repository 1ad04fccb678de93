#!/usr/bin/env bash
# Builds the web app into dist/web.
# shellcheck source=packaging/release.sh
. "$(dirname "$0")/../release.sh"

export GOOS=js GOARCH=wasm
# The one thing that this tag changes in Fyne is that a drag scrolls a list.
tags=$tags,no_glfw
stage web-source
source=$stage
cp -R ./*.go go.mod go.sum cmd model resources solver ui "$source"
mkdir -p "$source/packaging/web"
cp -R packaging/web/standin "$source/packaging/web"
# The patches take out of the dependencies what a browser would download and never use.
go mod vendor -o "$source/vendor"
for file in packaging/web/patches/*.patch; do
	patch --silent --force --fuzz=0 -p1 -d "$source/vendor" <"$file" || fail "$file no longer applies."
done
stage web

# build PACKAGE FILE LIMIT fails if the program is over so many bytes gzipped.
build() {
	go -C "$source" build -trimpath -buildvcs=false -tags "$tags" -ldflags "$ldflags" -o "$PWD/$stage/$2" "$1"
	chmod -x "$stage/$2"
	gzipped=$(($(gzip -c "$stage/$2" | wc -c)))
	[ $gzipped -le "$3" ] || fail "$2 is $gzipped bytes gzipped, and the limit is $3."
	echo "$2 is $(($(wc -c <"$stage/$2"))) bytes, $gzipped gzipped"
}
build . hirameki.wasm 8500000
build ./cmd/hirameki-worker worker.wasm 5000000
bytes=$(($(wc -c <"$stage/hirameki.wasm")))

cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" packaging/web/worker.js >"$stage/worker.js"
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" packaging/web/{host.js,loader.js,searches.js,manifest.json} "$stage"
fill packaging/web/index.html | sed "s/@BYTES@/$bytes/" >"$stage/index.html"
scale_icon 192 "$stage/icon-192.png"
scale_icon 512 "$stage/icon-512.png"
# A phone cuts its own shape out of this one.
convert "$icon" -resize 380x380 -background '#14161F' -gravity center -extent 512x512 -strip "PNG24:$stage/icon-maskable.png"
licences "$stage" . ./cmd/hirameki-worker

# Any change of any file changes the worker, which makes browsers update.
hash=$(cat "$stage"/* | cksum | tr " " -)
files=$(cd "$stage" && for file in *; do [ "$file" = index.html ] || printf '"%s", ' "$file"; done)
fill packaging/web/service-worker.js | sed -e "s/@HASH@/$hash/" -e "s|\"@FILES@\"|${files%, }|" >"$stage/service-worker.js"

rm -rf dist/web
mv "$stage" dist/web
