# build.sh fills in what stands between at signs.
name: hirameki
version: "@VERSION@"
arch: "@ARCH@"
section: games
priority: optional
# The format demands an address. This one is reserved, and reaches nobody.
maintainer: The Hirameki authors <hirameki@example.invalid>
license: MIT
description: |
  puzzle box: Lights Out, packing puzzles and SameGame, with solvers
  Play three classic puzzles with hints, undo and a daily challenge, or enter a
  board and have it solved. hirameki-cli offers the solvers to scripts.
depends:
  - libc6 (>= @GLIBC@)
  - libasound2t64 | libasound2
  - libgl1
  - libwayland-client0
  # GLFW loads these while running.
  - libegl1
  - libwayland-cursor0
  - libwayland-egl1
  - libx11-6
  - libxkbcommon0
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
recommends:
  - hicolor-icon-theme
  # Under Wayland: a title bar on GNOME, and pasting a picture.
  - libdecor-0-0
  - wl-clipboard
contents:
  - src: "@ROOT@"
    dst: /usr
    type: tree
