package packaging

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// standIn notes how it was called, and leaves behind what a script goes on to use.
const standIn = `#!/bin/sh
echo "${GOOS:+$GOOS/$GOARCH }${CGO_LDFLAGS:+[$CGO_LDFLAGS] }${0##*/} $*" >>"$CALLS"
case ${0##*/} in
fyne) mkdir -p Hirameki.app/Contents/MacOS && touch Hirameki.apk ;;
xcrun) case $3 in --show-sdk-version) echo "${SDK:-26.5}" ;; *) echo /sdk ;; esac ;;
esac
`

// dryRun runs a platform's build.sh in a skeleton of the project, with stand-ins
// for the SDKs. It returns that folder and the calls, a line each.
func dryRun(t *testing.T, platform string) (folder, calls string) {
	folder, calls, err := tryRun(t, platform)
	if err != nil {
		t.Fatal(err)
	}
	return folder, calls
}

func tryRun(t *testing.T, platform string) (folder, calls string, err error) {
	if runtime.GOOS == "windows" {
		t.Skip("the scripts need bash")
	}
	folder = t.TempDir()
	script := `set -e
		mkdir -p "$0"/{.cache/bin,ndk/toolchains,cmd,model,resources,solver,ui}
		cp -R ../{packaging,FyneApp.toml,LICENSE,go.mod,go.sum,main.go} "$0"
		cd "$0"
		for tool in packaging/licences.sh .cache/bin/{fyne,go,make,xcrun,lipo,plutil,codesign,ditto,sips}; do
			printf %s "$1" >$tool && chmod +x $tool
		done
		unset GOOS GOARCH CGO_LDFLAGS
		PATH=$0/.cache/bin:$PATH CALLS=$0/calls ANDROID_NDK_HOME=$0/ndk IOS_TARGET=iossimulator packaging/$2/build.sh >&2
		cat calls`
	c := exec.Command("bash", "-c", script, folder, standIn, platform)
	c.Stderr = t.Output()
	out, err := c.Output()
	return folder, string(out), err
}

// wantInOrder checks that calls has a line for each pattern.
func wantInOrder(t *testing.T, calls string, patterns ...string) {
	t.Helper()
	if !regexp.MustCompile(strings.Join(patterns, `.*\n(.*\n)*.*`)).MatchString(calls) {
		t.Errorf("want %q in this order among:\n%s", patterns, calls)
	}
}

func TestTheAPKIsAlignedAndAsksForNothing(t *testing.T) {
	folder, calls := dryRun(t, "android")
	wantInOrder(t, calls, `max-page-size=16384\] fyne package .*--target android`)
	data, err := os.ReadFile(filepath.Join(folder, ".cache/stage/android/AndroidManifest.xml"))
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		Build       int        `xml:"versionCode,attr"`
		Permissions []struct{} `xml:"uses-permission"`
		Application struct {
			Debuggable bool `xml:"debuggable,attr"`
		} `xml:"application"`
	}
	if err := xml.Unmarshal(data, &manifest); err != nil || manifest.Build < 1 || manifest.Permissions != nil || manifest.Application.Debuggable {
		t.Errorf("the manifest is %+v (%v)", manifest, err)
	}
}

func TestTheMacAppIsUniversalAndSignedLast(t *testing.T) {
	_, calls := dryRun(t, "macos")
	wantInOrder(t, calls, `darwin/arm64 .*go build`, `darwin/amd64 .*go build`, `lipo`, `fyne package .*--executable`,
		`LSMinimumSystemVersion -string 12`, `codesign .*hirameki-cli\n.*codesign .*Hirameki.app\n.*ditto`)
}

func TestTheSimulatorAppNeedsNoCertificate(t *testing.T) {
	_, calls := dryRun(t, "ios")
	wantInOrder(t, calls, `ios/.*simulator-version-min.* go build`, `codesign --force --sign - `, `ditto`)
	if strings.Contains(calls, "fyne package") {
		t.Error("fyne package would look for a certificate")
	}
}

func TestAnXcodeWhoseAppsDieAtLaunchIsRefused(t *testing.T) {
	t.Setenv("SDK", "27.0")
	folder, _, err := tryRun(t, "ios")
	if calls, _ := os.ReadFile(filepath.Join(folder, "calls")); err == nil || !strings.HasSuffix(string(calls), "--show-sdk-version\n") {
		t.Errorf("the script ends with %v, after:\n%s", err, calls)
	}
}
