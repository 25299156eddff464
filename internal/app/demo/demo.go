// Package demo makes a small campaign to try things in: a party with a past, and its system's demo fight on the table.
package demo

import (
	"context"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/party"
	"stagger/internal/app/pictures"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

// Create returns the id of the demo's fight. With fightOnly the campaign has nothing else, not even a party.
func Create(ctx context.Context, a *app.App, key app.IdempotencyKey, systemID string, fightOnly bool) (int64, error) {
	system := a.Systems.Find(systemID)
	if system == nil {
		return 0, app.Fail(app.NotFound, "There is no rule system called “%.40s”.", systemID)
	}
	demo, err := scenario.Read(system.Demo, a.Systems)
	if err != nil {
		return 0, fmt.Errorf("the demo of %s: %w", systemID, err)
	}
	start, err := demo.Start(app.LowestRolls)
	if err != nil {
		return 0, fmt.Errorf("the demo of %s: %w", systemID, err)
	}
	steps, drawn, err := withPicture(ctx, slices.Concat(demo.Setup, demo.Steps), start)
	if err != nil {
		return 0, fmt.Errorf("the picture of the demo of %s: %w", systemID, err)
	}
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := campaigns.Add(tx, "Demo: "+system.Name, systemID, demo.Options)
		if err == nil && drawn != nil {
			err = pictures.Store(tx, c.ID, drawn)
		}
		s := &story{tx: tx, c: c, err: err}
		if !fightOnly {
			s.tell(cast(start))
		}
		id := s.encounter(demo.Title)
		if !fightOnly {
			s.prepare(id, "The crossing", crossingText, crossingTreasure)
		}
		s.change(id, func(f *app.StoredFight) error { return setUp(tx, f, steps) })
		return id, s.err
	})
}

// cast gives the sheets, without their wounds, of the demo's party and of its last foe who is in plain sight.
func cast(start *rules.Fight) (heroes []rules.Values, foe rules.Values) {
	for _, m := range start.Members {
		sheet := referee.FreshSheet(start.System, m)
		if m.Who().Player {
			heroes = append(heroes, sheet)
		} else if !m.Who().Hidden {
			foe = sheet
		}
	}
	return heroes, foe
}

// setUp plays the demo's steps. One who is already in the party joins from there, and is not added again.
func setUp(tx *app.Tx, f *app.StoredFight, steps []scenario.Step) error {
	camp, err := tx.OpenFightOf(f.Campaign, f.Campaign.CampID)
	for i := 0; i < len(steps) && err == nil; i++ {
		command := steps[i].Command
		hero := camp.State.Named(command.Args["name"].Text())
		if command.Do == referee.DoAdd && hero != nil {
			err = bringIn(tx, f, hero.Who(), command.Args)
		} else {
			err = tx.Run(f, command, tx.App.Dice)
		}
	}
	return err
}

// bringIn gives a character the wounds and the place that the demo's own sheet has.
func bringIn(tx *app.Tx, f *app.StoredFight, hero *rules.Combatant, sheet rules.Values) error {
	if err := party.BringIn(tx, f, []rules.ID{hero.ID}); err != nil {
		return err
	}
	m, wounds := f.State.Named(hero.Name), rules.Values{}
	for _, field := range f.State.System.Sheet {
		if v := sheet[field.Name]; field.Current && v.Given() && v != m.Sheet()[field.Name] {
			wounds[field.Name] = v
		}
	}
	if len(wounds) > 0 {
		if err := tx.Run(f, referee.EditCommand(m.Who().ID, wounds), tx.App.Dice); err != nil {
			return err
		}
	}
	if !sheet["at"].Given() {
		return nil
	}
	return tx.Run(f, referee.PlaceCommand(m.Who().ID, rules.As[hex.Hex](sheet["at"])), nil)
}
