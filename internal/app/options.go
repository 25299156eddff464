package app

import (
	"maps"

	"stagger/internal/rules/referee"
)

// SpreadOptions brings each of a campaign's open fights into line with its options.
func (tx *Tx) SpreadOptions(c Campaign) error {
	encounters, err := tx.Encounters(c.ID)
	if err != nil {
		return err
	}
	for _, e := range encounters {
		if e.Ended || e.Binned {
			continue
		}
		f, err := tx.OpenFightOf(c, e.ID)
		if err != nil {
			return err
		}
		if err := tx.TakeOptions(f); err != nil {
			return err
		}
	}
	return nil
}

// TakeOptions brings an open fight into line with its campaign's options, as a step of its own.
func (tx *Tx) TakeOptions(f *StoredFight) error {
	if f.State.Ended || maps.Equal(f.State.Options, f.Campaign.Options) {
		return nil
	}
	before := f.State
	if err := tx.Run(f, referee.OptionsCommand(f.Campaign.Options), nil); err != nil {
		return err
	}
	return tx.Settle(f, before, ByGM)
}
