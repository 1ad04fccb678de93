# shellcheck shell=bash disable=SC2034
# GCC flags that cut the build of Fyne's OpenGL bindings to a fraction.
#
# cgo learns what each of some 5,000 C names is by provoking an error about an
# undeclared identifier, and each time GCC searches all of OpenGL and windows.h
# for a spelling to suggest. Renaming that identifier to one letter ends the
# search; the tracking flag keeps the error on the line where cgo looks for it.
# The C itself is GLFW and thin wrappers, which gain nothing from optimising.
quick_cgo_flags='-O0 -D__cgo_undefined__2=Q -ftrack-macro-expansion=0'
