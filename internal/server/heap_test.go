package server

import "testing"

func TestALargeHeapAlwaysHasRoomToGrow(t *testing.T) {
	const megabyte = 1 << 20
	if limit := memoryLimit(20*megabyte, 10*megabyte); limit != usualSize {
		t.Errorf("a small server is held to %d MB", limit/megabyte)
	}
	if limit := memoryLimit(1000*megabyte, 200*megabyte) / megabyte; limit < 1500 || limit > 1510 {
		t.Errorf("a heap of 1000 MB with 200 beside it is held to %d MB", limit)
	}
}
