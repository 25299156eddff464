package app

import (
	"maps"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A campaign's options and those of its open fights are always the same. A change in Settings becomes a step in each
// of those fights, and undoing that step in any of them changes Settings back. An ended fight keeps the options it had.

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
	if !f.lacksOptions() {
		return nil
	}
	if err := tx.recordOptions(f, f.HeadID); err != nil {
		return err
	}
	return tx.Store(f, ByGM)
}

func (f *StoredFight) lacksOptions() bool {
	return !f.State.Ended && !maps.Equal(f.State.Options, f.Campaign.Rules.Options.WithDefaults(f.Campaign.Options))
}

func (tx *Tx) recordOptions(f *StoredFight, undoID int64) error {
	result, err := referee.Run(
		f.State, referee.OptionsCommand(f.Campaign.Rules.Options.WithDefaults(f.Campaign.Options)), nil,
	)
	if err != nil {
		return err
	}
	result.Label = "Change the campaign's options"
	if undoID != f.HeadID {
		result.Label = f.Head.Label
	}
	return tx.RecordUndoingTo(f, result, undoID)
}

// optionsChanged reports whether an open fight has just left its campaign's options, as by an Undo or a correction.
func (f *StoredFight) optionsChanged(before *rules.Fight) bool {
	return !before.Ended && !f.Binned && !maps.Equal(before.Options, f.State.Options) && f.lacksOptions()
}

// adoptOptions makes a stored fight's options those of its campaign, and so of the other open fights.
func (tx *Tx) adoptOptions(f *StoredFight) error {
	f.Campaign.Options = f.State.Options
	if err := tx.SaveCampaign(f.Campaign); err != nil {
		return err
	}
	return tx.SpreadOptions(f.Campaign)
}
