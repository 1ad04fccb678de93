// Package e2e plays the built app as a user would: the native program in a
// real window under Xvfb, and the web app in Chromium as a touch phone.
//
// The app has no hooks for these tests. They find boards and buttons by their
// colours in a screenshot, and judge by that picture and by the saves. Run them
// with `make e2e`. It is a module of its own, so that the app does not depend
// on a browser driver.
package e2e
