// Package integration drives the examples under docs/examples with the real packages
// that they use. Its tests have the build tag integration; .ci/integration runs them.
package integration
