package party

import (
	"context"
	"maps"
	"math"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Rank is the character's class and level, if it has them.
func (c Character) Rank() rules.Rank { return c.In.Rank(c.Member) }

// LevelIsDue reports whether the character has passed its threshold, and is alive to gain the level.
func (c Character) LevelIsDue() bool { return c.Fate() != rules.Dead && c.Rank().Passed(c.XP) }

// Raised is a copy of the character as a new level would leave it, but for its hit points.
func (c Character) Raised() rules.Member {
	raised := c.Clone()
	if leveller, ok := c.In.Game.(rules.Leveller); ok {
		leveller.Raise(raised, 0)
	}
	return raised
}

// Find finds a character, retired or not.
func (r Roster) Find(id rules.ID) (Character, error) {
	for _, c := range slices.Concat(r.Characters, r.Retired) {
		if c.ID == id {
			return c, nil
		}
	}
	return Character{}, app.Fail(app.NotFound, "That character is not in the party.")
}

// changeCharacter plays commands on a character, in the fight that holds it or else between fights.
func changeCharacter(
	ctx context.Context, a *app.App, form Form, id rules.ID, plan func(Character) ([]rules.Command, error),
) error {
	roster, err := ReadRoster(ctx, a, form.CampaignID)
	if err != nil {
		return err
	}
	seen, err := roster.Find(id)
	if err != nil {
		return err
	}
	where := app.FightForm{Key: form.Key, FightID: roster.Camp.ID, Revision: math.MaxInt64}
	if seen.AwayIn.ID != 0 {
		where.FightID = seen.AwayIn.ID
	}
	return a.ChangeFight(ctx, where, func(tx *app.Tx, f *app.StoredFight) error {
		roster, err := OpenRoster(tx, f.Campaign)
		if err != nil {
			return err
		}
		c, err := roster.Find(id)
		if err != nil || c.AwayIn.ID != seen.AwayIn.ID {
			return app.Fail(app.Stale, "%s has just joined or left a fight, so nothing was done. Send it again.", seen.Who().Name)
		}
		commands, err := plan(c)
		if err != nil {
			return err
		}
		return RunAsOne(tx, f, commands...)
	})
}

// Edit changes the named parts of a character's sheet, wherever the character is.
func Edit(ctx context.Context, a *app.App, form Form, id rules.ID, changes rules.Values) error {
	return changeCharacter(ctx, a, form, id, func(c Character) ([]rules.Command, error) {
		if len(changes) == 0 {
			return nil, nil
		}
		return []rules.Command{referee.FromPage(c.In, referee.EditCommand(c.Who().ID, changes))}, nil
	})
}

// LevelFields are the form for a new level: the hit points, and the figures that no table gives.
func (c Character) LevelFields() rules.Fields {
	fields := rules.Fields{referee.GainField}
	fields[0].Help = "Type what was rolled, with any bonus. Dice are rolled for you."
	for _, name := range c.Rank().Typed {
		field := *c.In.System.Sheet.Find(name)
		field.More = false
		fields = append(fields, field)
	}
	return fields
}

// GainLevel raises a character from the level that the form was drawn at.
func GainLevel(ctx context.Context, a *app.App, form Form, id rules.ID, from int, values rules.Values) error {
	return changeCharacter(ctx, a, form, id, func(c Character) ([]rules.Command, error) {
		if level := c.Rank().Level; level != from {
			return nil, app.Fail(app.Stale, "%s is already at level %d, so nothing was done.", c.Who().Name, level)
		}
		commands := []rules.Command{referee.LevelCommand(c.Who().ID, values[referee.GainField.Name])}
		figures, sheet := c.In.System.Sheet.Pick(values), c.Raised().Sheet()
		maps.DeleteFunc(figures, func(name string, v rules.Value) bool { return v.Text() == sheet[name].Text() })
		if len(figures) > 0 {
			commands = append(commands, referee.EditCommand(c.Who().ID, figures))
		}
		return commands, nil
	})
}

// Add puts a new character in the party.
func Add(ctx context.Context, a *app.App, form Form, sheet rules.Values) error {
	return ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		return RunAsOne(tx, camp, referee.AddCommand(sheet, referee.Adding{Side: referee.Party, Exact: true}))
	})
}
