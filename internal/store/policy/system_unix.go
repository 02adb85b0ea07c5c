//go:build !windows

package policy

func systemFile() string { return "/etc/gate/policy.yaml" }
