#!/usr/bin/env bash
# Builds the app for an iPhone, or with IOS_TARGET=iossimulator for the simulator.
# shellcheck source=packaging/release.sh
. "$(dirname "$0")/../release.sh"

sdk=$(xcrun --sdk iphoneos --show-sdk-version 2>/dev/null) ||
	fail "The iOS SDK is missing. It needs a Mac with Xcode, and a signing certificate unless IOS_TARGET=iossimulator."
# SDK 27 demands the UIScene life cycle, which Fyne 2.8.1 lacks.
[ "${sdk%%.*}" -le 26 ] ||
	fail "An app built with the iOS $sdk SDK dies at launch. Set DEVELOPER_DIR to an Xcode 26."

if [ "${IOS_TARGET:-ios}" = iossimulator ]; then
	# `fyne package` demands a certificate even here, where an ad-hoc signature will do.
	stage ios
	app=$stage/Hirameki.app
	archive=dist/hirameki-$version-ios-simulator.zip
	flags="-isysroot $(xcrun --sdk iphonesimulator --show-sdk-path) -mios-simulator-version-min=13.0"
	CC=$(xcrun --sdk iphonesimulator --find clang)
	export GOOS=ios CGO_ENABLED=1 CC CGO_CFLAGS=$flags CGO_CXXFLAGS=$flags CGO_LDFLAGS=$flags
	licences "$app" .
	go build -tags "$tags" -ldflags "$ldflags" -o "$app/hirameki" .
	fill packaging/ios/Info.plist >"$app/Info.plist"
	sips -Z 120 -o "$app/Icon60x60@2x.png" "$icon"
	codesign --force --sign - "$app"
else
	stage_source ios
	app=$stage/Hirameki.app
	archive=dist/hirameki-$version-ios.zip
	GOOS=ios GOARCH=arm64 CGO_ENABLED=1 licences "$stage/assets" .
	fyne_package --target ios
fi
ditto -c -k --keepParent "$app" "$archive"
echo "$archive"
