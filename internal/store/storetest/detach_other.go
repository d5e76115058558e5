//go:build !unix

package storetest

import (
	"fmt"
	"os/exec"
)

func detach(*exec.Cmd) error {
	return fmt.Errorf("the tests can start it only on Unix: %w", errMissing)
}
