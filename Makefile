# On Debian and Ubuntu, each target installs the system packages that it lacks.
# docs/packaging.md describes the targets.

BIN  := .cache/bin
NEED := packaging/need.sh
PORT ?= 8080

.PHONY: run test lint vet e2e dist dist-linux dist-windows dist-web web android ios macos clean
# Two runs of apt at once would fail, and Go uses every core by itself.
.NOTPARALLEL:

run:
	@$(NEED) build
	@echo "Starting Hirameki. The first build takes a few minutes."
	go run . $(ARGS)

test:
	@$(NEED) build
	go test $(TESTFLAGS) ./...
	@test -d ../shared/data || { \
		echo "Skipped, as the reference answers in ../shared/data are absent: the tests that read them in"; \
		grep -rl --include='*_test.go' 'internal/shareddata"' . | sort | sed 's/^../    /'; }
	@case "$(TESTFLAGS)" in *-race* | *-short*) echo "Skipped: the solvers' slowest cases, which go test ./solver/... runs.";; esac

lint: $(BIN)/golangci-lint
	@$(NEED) build
	$(BIN)/golangci-lint run ./...
	cd e2e && ../$(BIN)/golangci-lint run .

vet:
	@$(NEED) build
	go vet ./...
	go -C e2e vet -tags e2e .
	go vet -tags mobile,accessibility . ./ui/...
	GOOS=js GOARCH=wasm go vet -tags release,no_emoji . ./cmd/hirameki-worker ./model/... ./resources/... ./ui/... ./solver/...

e2e: e2e/node_modules
	@$(NEED) build images web e2e
	@$(NEED) firefox || echo "This system has no firefox-esr, so the Firefox test will be skipped."
	packaging/web/build.sh
	go build -o $(BIN)/hirameki .
	go -C e2e test -count=1 -tags e2e $(TESTFLAGS) .

e2e/node_modules: e2e/package-lock.json
	@$(NEED) e2e
	cd e2e && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

dist:
	@$(NEED) build images windows web
	rm -rf dist
	$(MAKE) dist-linux dist-windows dist-web
	cd dist && sums=$$(find . -type f | cut -c3- | LC_ALL=C sort | xargs sha256sum) && echo "$$sums" > SHA256SUMS
	@ls -lh dist

dist-linux: $(BIN)/nfpm
	@$(NEED) build images
	packaging/linux/build.sh

dist-windows:
	@$(NEED) images windows
	packaging/windows/build.sh

dist-web:
	@$(NEED) images web
	packaging/web/build.sh

web: dist-web
	go run ./packaging/web/serve -port $(PORT) dist/web

android ios macos:
	@packaging/$@/build.sh

clean:
	rm -rf .cache dist e2e/node_modules

# Each tool is pinned by a module of its own under tools/.
$(BIN)/golangci-lint: tools/lint/go.mod
$(BIN)/nfpm: tools/nfpm/go.mod
$(BIN)/fyne: tools/fyne/go.mod
$(BIN)/golangci-lint $(BIN)/nfpm $(BIN)/fyne:
	CGO_ENABLED=0 GOBIN="$(CURDIR)/$(BIN)" go -C $(<D) install tool
	@touch $@
