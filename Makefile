PORT ?= 8080
# "local" spares the minutes that compressing the compilers takes the first time.
SITE ?= build

# Node runs Go's tests as wasm, through a script in the toolchain.
WASM := PATH="$(shell go env GOROOT)/lib/wasm:$$PATH" GOOS=js GOARCH=wasm
LINT_VERSION := v2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint
RUFF_VERSION := 0.16.9
MYPY_VERSION := 2.3.0
PYTHON_TOOLS := .tools/python-$(RUFF_VERSION)-$(MYPY_VERSION)
# The starters are contest programs, and so data.
PYTHON_SOURCE := web/runtimes/python solver/judge/process/python
NODE_TOOLS := web/node_modules/.package-lock.json
RUNTIME_PACKAGES := web/runtimes/node_modules/.package-lock.json
PACKAGE := gridwalk-$(shell go env GOOS)-$(shell go env GOARCH)
# Vet is among the linters.
GO_TEST := go test -vet=off
# The tests of these start compilers or browsers.
SLOW_TESTS := /e2e|/cmd/gridwalk|/judge/(builtin|custom|pack|process)|/programs/(sandbox|watch/figures)

.PHONY: run build command site dist quick test test-code test-tools lint test-go test-wasm test-browser test-dist bench bench-solvers bench-command bench-browser screenshots translations programs clean

run: SITE = local

run: build
	@go run ./web/cmd/site serve $(PORT)

build: site command

command:
	CGO_ENABLED=0 go build -trimpath -o bin/ ./solver/cmd/gridwalk

site:
	go run ./web/cmd/site $(SITE)

dist: build
	@test -s dist/licences.txt || { echo "The archive must have everything, so it needs npm."; exit 1; }
	rm -rf bin/$(PACKAGE)
	mkdir bin/$(PACKAGE)
	cp -R dist bin/$(PACKAGE)/site
	cp -R bin/gridwalk$(shell go env GOEXE) README.md CHANGELOG.md docs bin/$(PACKAGE)/
	tar -czf bin/$(PACKAGE).tar.gz -C bin $(PACKAGE)
	rm -rf bin/$(PACKAGE)
	@echo "Packed bin/$(PACKAGE).tar.gz"

quick:
	$(GO_TEST) $$(go list ./... | grep -vE '$(SLOW_TESTS)')

# The page times programs by the clock, so the browsers have the machine to themselves.
test: programs test-tools
	@$(MAKE) --no-print-directory -j2 SITE=local test-code test-dist
	@$(MAKE) --no-print-directory SITE=local test-browser

test-code:
	@MAKEFLAGS= $(MAKE) --no-print-directory test-go test-wasm lint

test-tools: $(LINT) $(PYTHON_TOOLS)/bin/mypy $(NODE_TOOLS) $(RUNTIME_PACKAGES)

lint: test-tools
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./solver/... ./wasm/...
	cd web && npm run --silent lint && npx tsc -p runtimes
	$(PYTHON_TOOLS)/bin/ruff check --no-cache $(PYTHON_SOURCE)
	$(PYTHON_TOOLS)/bin/mypy --strict --platform linux --cache-dir .tools/mypy $(PYTHON_SOURCE)

test-go:
	$(GO_TEST) $$(go list ./... | grep -v /e2e)

test-wasm:
	$(WASM) $(GO_TEST) ./solver/...

# It takes what the site's build has compiled and compressed.
test-browser: site $(NODE_TOOLS)
	$(GO_TEST) -count=1 -parallel 3 -timeout 40m ./web/e2e

test-dist: dist
	.ci/try-archive bin/$(PACKAGE).tar.gz

bench: programs bench-solvers bench-command bench-browser

bench-solvers: $(NODE_TOOLS)
	go run ./solver/internal/bench

bench-command:
	go test -run '^$$' -bench . -timeout 30m ./solver/cmd/gridwalk

bench-browser:
	go test -run '^$$' -bench . -skip 'CatchRate|Class' -benchtime 3x -timeout 30m ./web/e2e

screenshots:
	go test -count=1 -tags screenshots -run Screenshots ./web/e2e

translations:
	go test ./wasm/internal/shell/lang -run TestEveryMessage -update

programs:
	@.ci/programs

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(PYTHON_TOOLS)/bin/mypy:
	.ci/python-tools $(PYTHON_TOOLS) $(RUFF_VERSION) $(MYPY_VERSION)

$(NODE_TOOLS): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(RUNTIME_PACKAGES): web/runtimes/package-lock.json
	cd web/runtimes && npm ci --include=dev --ignore-scripts --no-audit --no-fund

clean:
	rm -rf bin dist .tools web/node_modules web/runtimes/node_modules
