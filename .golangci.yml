version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [spelt]
  exclusions:
    presets: [std-error-handling]
    rules:
      # It takes a slice of byte-sized enums, which print by name, for a string.
      - {linters: [staticcheck], text: QF1010}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-serial-runners: true
