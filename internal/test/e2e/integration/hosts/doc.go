// Package hosts runs a pinned copy of each real host against a scripted model, with the Gate
// installed in a scratch home. Its tests have the build tag integration; .ci/integration runs
// them, in a network namespace that has only loopback.
package hosts
