version: "2"

run:
  allow-parallel-runners: true
  build-tags: [e2e]

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: hirameki

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - usetesting
    - wastedassign
  exclusions:
    presets: [std-error-handling] # Close, Flush, Print and Remove may go unchecked.
    rules:
      - { path: ^model/, linters: [forbidigo], text: MarkHelped }
      - { path-except: ^solver/, linters: [forbidigo], text: WaitGroup }
      - { path: (^solver/internal/parallel/|_test\.go$), linters: [forbidigo], text: WaitGroup }
  settings:
    forbidigo:
      forbid:
        - { pattern: '^rapid\.(Make)?Check$', msg: "use property.Check, which fixes the seed" }
        - { pattern: '\.MarkHelped$', msg: "only a model records help" }
        - { pattern: '^sync\.WaitGroup$', msg: "use parallel.Group, so that a panic reaches the caller" }
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: ui → model → solver.
    depguard:
      rules:
        solver:
          files: ["**/solver/**", "!$test"]
          deny:
            - { pkg: hirameki/model, desc: a solver stands on nothing of the app }
            - { pkg: hirameki/resources, desc: a solver stands on nothing of the app }
            - { pkg: os, desc: a solver does no I/O }
            - { pkg: io, desc: a solver does no I/O }
            - { pkg: bufio, desc: a solver does no I/O }
            - { pkg: log, desc: a solver does no I/O }
            - { pkg: net, desc: a solver does no I/O }
            - { pkg: syscall, desc: a solver does no I/O }
        headless:
          files:
            - "**/solver/**"
            - "**/model/**"
            - "**/resources/words/**"
            - "**/cmd/**"
            - "!**/ui/**"
          deny:
            - { pkg: fyne.io, desc: only the ui knows the toolkit }
            - { pkg: github.com/gopxl/beep, desc: only the ui makes sound }
            - { pkg: hirameki/ui, desc: imports run from ui to model to solver }
        widgets:
          files: ["**/ui/widgets/**"]
          deny:
            - { pkg: hirameki/model, desc: a control knows no model }
            - { pkg: hirameki/solver, desc: a control knows no model }
