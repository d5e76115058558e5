version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
  settings:
    staticcheck:
      dot-import-whitelist: [maragu.dev/gomponents/html]
    revive:
      enable-default-rules: true
      rules:
        - name: dot-imports
          arguments: [{allowed-packages: [maragu.dev/gomponents/html]}]
    # Imports point down the list in docs/architecture.md. Tests may reach across.
    depguard:
      rules:
        engine:
          files: ["**/internal/engine/**", "**/internal/content/**", "**/internal/pack/**", "**/internal/names/**", "**/internal/version/**", "!$test"]
          deny:
            - &bot {pkg: github.com/lair/lair/internal/bot, desc: imports point down only}
            - &ui {pkg: github.com/lair/lair/internal/ui, desc: imports point down only}
            - &games {pkg: github.com/lair/lair/internal/games, desc: imports point down only}
            - &store {pkg: github.com/lair/lair/internal/store, desc: imports point down only}
            - &table {pkg: github.com/lair/lair/internal/table, desc: imports point down only}
            - &sim {pkg: github.com/lair/lair/internal/sim, desc: imports point down only}
            - &farm {pkg: github.com/lair/lair/internal/farm, desc: imports point down only}
            - &trial {pkg: github.com/lair/lair/internal/trial, desc: imports point down only}
            - &server {pkg: github.com/lair/lair/internal/server, desc: imports point down only}
            - &cli {pkg: github.com/lair/lair/internal/cli, desc: imports point down only}
        bot-and-ui:
          files: ["**/internal/bot/**", "**/internal/coach/**", "**/internal/ui/**", "!$test"]
          deny: [*games, *store, *table, *sim, *farm, *trial, *server, *cli]
        games:
          files: ["**/internal/games/**", "!$test"]
          deny: [*store, *table, *sim, *farm, *trial, *server, *cli]
        store-and-trial:
          files: ["**/internal/store/**", "**/internal/trial/**", "!$test"]
          deny: [&game {pkg: github.com/lair/lair/internal/games/, desc: only the catalogue names a game}, *table, *sim, *farm, *server, *cli]
        table-and-sim:
          files: ["**/internal/table/**", "**/internal/sim/**", "!$test"]
          deny: [*game, *farm, *server, *cli]
        server-and-farm:
          files: ["**/internal/server/**", "**/internal/farm/**", "!$test"]
          deny: [*game, *cli]
        cli:
          files: ["**/internal/cli/**", "**/cmd/**", "!$test"]
          deny: [*game]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/lair/lair]
