//go:build unix

// Package czone tells the local time by the C library, for iOS, where Go's time.Local is UTC.
package czone

// #include <time.h>
import "C"

import "time"

// Now returns the time in the zone that the system has at this moment.
func Now() time.Time {
	now := time.Now()
	seconds, local := C.time_t(now.Unix()), C.struct_tm{}
	C.tzset()
	C.localtime_r(&seconds, &local) //nolint:gocritic // It objects to the check that cgo writes.
	return now.In(time.FixedZone("", int(local.tm_gmtoff)))
}
