version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, lll, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usestdlibvars]
  settings:
    lll:
      line-length: 140
    misspell:
      ignore-rules: [spelt, mosquitto]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A table of cases reads best a row to a line.
      - {linters: [lll], path: _test\.go}
      # It takes a slice of byte-sized enums, which print by name, for a string.
      - {linters: [staticcheck], text: QF1010}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-serial-runners: true
