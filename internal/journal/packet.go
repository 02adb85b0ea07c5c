package journal

import (
	"database/sql"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Offer is a packet given ahead of the command that it accounts for.
type Offer struct {
	Packet *engine.Packet
	// Yes is the binding that the person approved, or empty if they were not asked.
	Yes string
}

// PutOffer keeps an offer for a command in a directory, in place of any earlier
// one, until it has lasted for ttl.
func (j *Journal) PutOffer(command, dir string, o Offer, ttl time.Duration) error {
	packet, now := encode(mask(newMasker(command), o.Packet)), j.now()
	return j.write(func(tx *sql.Tx) error {
		if err := exec(tx, "DELETE FROM packets WHERE expires <= ?", now.UnixMilli()); err != nil {
			return err
		}
		return exec(tx, "REPLACE INTO packets VALUES (?, ?, ?, ?)", digest(command, dir), now.Add(ttl).UnixMilli(), packet, o.Yes)
	})
}

// Offer returns the offer for a command in a directory, or the zero Offer. Its Yes
// permits nothing until [Journal.TakeYes] has taken it.
func (j *Journal) Offer(command, dir string) (o Offer, err error) {
	err = j.read(func(tx *sql.Tx) error {
		var packet string
		row := tx.QueryRow("SELECT packet, yes FROM packets WHERE key = ? AND expires > ?", digest(command, dir), j.now().UnixMilli())
		if ok, err := found(row, &packet, &o.Yes); !ok {
			return err
		}
		return decode(packet, &o.Packet)
	})
	return o, err
}

// TakeYes uses up the offer's yes, if it was given to exactly this binding. Of any
// number of callers, one gets it. The packet stays until it expires.
func (j *Journal) TakeYes(command, dir, binding string) (bool, error) {
	var taken int
	err := j.write(func(tx *sql.Tx) (err error) {
		taken, err = changed(tx, "UPDATE packets SET yes = '' WHERE key = ? AND expires > ? AND yes = ? AND yes != ''",
			digest(command, dir), j.now().UnixMilli(), binding)
		return err
	})
	return err == nil && taken == 1, err
}
