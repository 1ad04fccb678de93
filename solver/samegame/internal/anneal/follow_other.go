//go:build !amd64 || purego

package anneal

// vectorized returns nil, as there is no assembly for this target.
func vectorized(*trial) func() bool { return nil }
