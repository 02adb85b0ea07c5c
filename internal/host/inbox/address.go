package inbox

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"
)

// longestSocketPath fits sun_path on every system; macOS has the least room.
const longestSocketPath = 103

const socketName = "socket"

// Address is the folder by which an inbox and its askers find each other.
type Address string

// In returns the address of the inbox that belongs to a data folder.
func In(dataDir string) Address { return Address(filepath.Join(dataDir, "inbox")) }

func (a Address) path(name string) string { return filepath.Join(string(a), name) }

// tooDeep reports whether the socket must live elsewhere, with a signpost left here.
func (a Address) tooDeep() bool { return len(a.path(socketName)) > longestSocketPath }

func (a Address) signpost() string { return a.path("elsewhere") }

// isVacant reports that no inbox can be listening, as neither a socket nor a signpost is there.
func (a Address) isVacant() bool {
	mark := a.path(socketName)
	if a.tooDeep() {
		mark = a.signpost()
	}
	_, err := os.Lstat(mark)
	return errors.Is(err, os.ErrNotExist)
}

// IsOpen reports whether an inbox is listening.
func (a Address) IsOpen() bool {
	conn, err := a.dial()
	return err == nil && conn.Close() == nil
}

// Responds reports whether an inbox is taking questions. A suspended one listens, but does not respond.
func (a Address) Responds() bool {
	conn, err := a.dial()
	if err != nil {
		return false
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(2 * time.Second)) // It fails only on a closed connection.
	_, heard := exchange(conn, nil)
	return heard
}

func (a Address) dial() (net.Conn, error) {
	dir := string(a)
	if a.tooDeep() {
		elsewhere, err := os.ReadFile(a.signpost())
		if err != nil {
			return nil, err
		}
		dir = string(elsewhere)
	}
	// Whoever could put a socket in the folder could say yes.
	if err := checkPrivate(dir); err != nil {
		return nil, err
	}
	return net.DialTimeout("unix", filepath.Join(dir, socketName), time.Second)
}

// listen must be called with the lock held, so any socket already there is stale.
// The function that it returns removes what it made.
func (a Address) listen() (net.Listener, func(), error) {
	dir, remove := string(a), func() {}
	if a.tooDeep() {
		var err error
		if dir, err = os.MkdirTemp(shortTempDir(), "gate-inbox-"); err != nil {
			return nil, nil, err
		}
		remove = func() { _ = errors.Join(os.Remove(a.signpost()), os.Remove(dir)) }
		if err := os.WriteFile(a.signpost(), []byte(dir), 0o600); err != nil {
			remove()
			return nil, nil, err
		}
	}
	path := filepath.Join(dir, socketName)
	_ = os.Remove(path) // If it stays, listening fails and says why.
	listener, err := net.Listen("unix", path)
	if err != nil {
		remove()
		return nil, nil, err
	}
	return listener, remove, nil
}

// claim makes the folder and takes its lock, which ends with the file or the process.
func (a Address) claim() (*os.File, error) {
	if err := os.MkdirAll(string(a), 0o700); err != nil {
		return nil, err
	}
	if err := os.Chmod(string(a), 0o700); err != nil {
		return nil, err
	}
	if err := checkPrivate(string(a)); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(a.path("lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := tryLock(f); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}
