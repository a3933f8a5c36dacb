version: "2"
run:
  build-tags: [screenshots]
linters:
  default: standard
  enable:
    - errorlint
    - intrange
    - misspell
    - nolintlint
    - predeclared
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Turkish and Azerbaijani words look like misspelt English.
      - path: wasm/internal/shell/lang/
        linters: [misspell]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
