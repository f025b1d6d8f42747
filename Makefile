VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.release=$(VERSION)'
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64

.PHONY: build run demo quick test packaging generate lint bench interop fuzz dist

build:
	$(BUILD) -o bin/tierproof ./cmd/tierproof

run: build
	@[ -n "$$DATABASE_URL" ] || sh .ci/install postgres
	@exec bin/tierproof serve $(ARGS)

demo: build
	@sh .ci/install postgres
	@exec bin/tierproof demo $(ARGS)

# The packages that need no Postgres and no browser: reading pages, rankings, bills, translations and the project's own rules.
QUICK = $(addprefix ./internal/extract/,quantity phrase document terms evidence locate layout datafile eval) \
	./internal/catalog/field ./internal/market/rank ./internal/market/bill ./web/locale ./internal/testkit/structure

quick:
	go test $(TESTFLAGS) $(QUICK)

# The slowest packages start first. Test programs are kept in bin/test, where Go links only those that have changed.
test:
	@sh .ci/install postgres chromium headless-shell npm
	GOGC=400 go test -timeout 30m -ldflags '-s -w' -o bin/test/ $(TESTFLAGS) ./cmd/... ./internal/serve/... ./internal/crawl/... ./...

# Builds the last commit as users get it, and runs the demo from an empty directory.
packaging:
	@sh .ci/install postgres
	go test -tags packaging -count 1 -timeout 30m -run Packaging ./cmd/tierproof

generate:
	go tool templ generate -log-level warn -path web

lint:
	@sh .ci/install golangci-lint
	@unformatted=$$(gofmt -l cmd internal migrations web); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	bin/tools/bin/golangci-lint run

# One package at a time, so that benchmarks do not share the processor.
bench:
	@sh .ci/install postgres nginx wrk urlwatch
	go test -p 1 -timeout 0 -run '^$$' -bench '$(or $(BENCH),.)' -benchmem ./...

# Real counterparts of what the other tests mock.
interop: bin/counterparts/pywb/bin/wayback
	@sh .ci/install postgres pgbouncer newer-postgres firefox mailpit feedparser libreoffice mcp schemathesis $${TIERPROOF_TEST_GGUF:+llama.cpp}
	go test -tags interop -count 1 -timeout 30m -v -run Interop ./cmd/tierproof ./internal/serve/admin ./internal/serve/site

# pywb comes from PyPI, into an environment of its own.
bin/counterparts/pywb/bin/wayback:
	python3 -m venv bin/counterparts/pywb
	bin/counterparts/pywb/bin/pip install --quiet pywb==2.10.0 'setuptools<80'

fuzz:
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' internal | while IFS=': ' read -r file _ target; do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(or $(FUZZTIME),3m) "./$$(dirname $$file)" || exit; \
	done

dist:
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		name=tierproof-$(VERSION)-$$platform; echo dist/$$name.tar.gz; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -o dist/$$name/tierproof ./cmd/tierproof; \
		cp -R README.md docs dist/$$name; \
		tar -C dist -czf dist/$$name.tar.gz $$name; \
		rm -r dist/$$name; \
	done
	@cd dist && if command -v sha256sum >/dev/null; then sha256sum *.tar.gz; else shasum -a 256 *.tar.gz; fi > SHA256SUMS
