// Package demo makes a small campaign to try things in: a party with a past, and its system's demo fight on the table.
package demo

import (
	"context"
	"fmt"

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
	steps, drawn, err := withPicture(ctx, demo)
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
			s.tell(cast(steps))
		}
		id := s.encounter(demo.Title)
		if !fightOnly {
			s.prepare(id, "The crossing", crossingText, crossingTreasure)
		}
		s.change(id, func(f *app.StoredFight) error { return setUp(tx, f, steps) })
		return id, s.err
	})
}

// cast finds the sheets of the demo's party, and that of its last foe who is in plain sight.
func cast(steps []scenario.Step) (heroes []rules.Values, foe rules.Values) {
	for _, step := range steps {
		switch sheet := step.Command.Args; {
		case step.Command.Do != referee.DoAdd:
		case sheet["side"].Text() == referee.Party:
			heroes = append(heroes, sheet)
		case !sheet["hidden"].Bool() && !sheet["conditions"].Given():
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
			err = bringIn(tx, f, hero.Who(), rules.As[*hex.Hex](command.Args["at"]))
		} else {
			err = tx.Run(f, command, tx.App.Dice)
		}
	}
	return err
}

func bringIn(tx *app.Tx, f *app.StoredFight, hero *rules.Combatant, at *hex.Hex) error {
	if err := party.BringIn(tx, f, []rules.ID{hero.ID}); err != nil || at == nil {
		return err
	}
	return tx.Run(f, referee.PlaceCommand(f.State.Named(hero.Name).Who().ID, *at), nil)
}
