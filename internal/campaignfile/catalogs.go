package campaignfile

import (
	"fmt"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// Catalog is what a file's bestiary, or its library of powers, must fit.
type Catalog struct {
	Most int
	Read func(system *rules.System, sheet rules.Values) (rules.Values, error)
}

type catalogCheck struct {
	Catalog
	keys  set[string]
	count int // without the rows that only hide a shipped sheet
}

func (c *catalogCheck) add(system *rules.System, r *db.SheetRecord) error {
	if r.Sheet == nil || !c.keys.add(r.Key) {
		return fmt.Errorf("%s has no sheet, or has two", quoted(r.Key))
	}
	c.count += min(1, len(r.Sheet))
	return c.sheet(system, r.Key, r.Sheet)
}

func (c *catalogCheck) change(system *rules.System, r *db.ChangeRecord) error {
	for key, sheet := range r.OtherRows {
		if err := c.sheet(system, key, sheet); err != nil {
			return err
		}
	}
	return nil
}

func (c *catalogCheck) sheet(system *rules.System, key string, sheet rules.Values) error {
	if len(sheet) == 0 {
		return nil
	}
	if name := sheet["name"].Text(); rules.Fold(name) != key {
		return fmt.Errorf("%s is filed under %s", quoted(name), quoted(key))
	}
	if _, err := c.Read(system, sheet); err != nil {
		return fmt.Errorf("%s: %w", quoted(key), err)
	}
	return nil
}
