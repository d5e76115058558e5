GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
FUZZTIME := 10m

.PHONY: test race fuzz lint linter portable bench bench-load bench-all dist check-dist

# Every test, the browser's included where Chromium is or can be installed.
test:
	@scripts/test

race:
	@scripts/test -race ./internal/server ./internal/table ./internal/store/...

# Shrinking each input that finds new code would take most of the time.
fuzz:
	for target in FuzzPack FuzzRecordText FuzzRecordValues; do \
		go test ./internal/games -run '^$$' -fuzz $$target -fuzztime $(FUZZTIME) -fuzzminimizetime 1x || exit; \
	done

# Needs npm for the browser script's checks.
lint: portable $(GOLANGCI) node_modules/.package-lock.json
	$(GOLANGCI) run
	npx tsc --checkJs
	npx biome ci

linter: $(GOLANGCI)

# That bots play alike on every processor.
portable:
	@scripts/portable

# The speed figures against their targets. It wants two idle cores.
bench:
	@go run ./internal/bench

# The load figures against their targets, on Linux. DB, a PostgreSQL URL, is optional.
bench-load:
	@go run ./internal/bench/load -db '$(DB)'

bench-all:
	go test ./... -run '^$$' -bench . -cpu 1 -p 1

# Archives and checksums in dist/. TARGETS, such as linux/amd64, and VERSION are optional.
dist:
	@scripts/dist $(TARGETS)

# That this machine's archive, and a fresh clone's `go install`, work outside the checkout.
check-dist:
	@scripts/check-dist

$(GOLANGCI):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
