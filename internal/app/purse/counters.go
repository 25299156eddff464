package purse

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/catalog"
	"stagger/internal/app/library"
	"stagger/internal/app/party"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Count moves characters' gear into counters on their sheets, so that fights use it up.
// If the library has a power of that name, such as a potion, the sheet gets it too.
func Count(ctx context.Context, a *app.App, form party.Form, things []rules.Thing) error {
	if things == nil {
		return errNoneTicked
	}
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		powers, err := library.Kind.Open(tx, camp.CampaignID)
		if err != nil {
			return err
		}
		var commands []rules.Command
		d := referee.Deal{Reason: "Readied for fights"}
		for _, m := range camp.State.Members {
			own := slices.DeleteFunc(slices.Clone(things), func(t rules.Thing) bool { return t.Holder != m.Who().ID || t.IsCoin() })
			if len(own) > 0 {
				commands = append(commands, referee.EditCommand(m.Who().ID, withCounters(m, own, powers)))
				d.Moves = append(d.Moves, passing(own, m.Who().ID).Moves...)
			}
		}
		if len(d.Moves) != 2*len(things) {
			return &rules.Refusal{Reason: "Only a character's own gear can be used in fights. Give it to someone first."}
		}
		return party.RunAsOne(tx, camp, append(commands, command(camp.State, d))...)
	})
}

// withCounters is the edit that gives a sheet an empty counter for each thing that lacks one.
func withCounters(m rules.Member, things []rules.Thing, powers *catalog.Catalog) rules.Values {
	sheet := referee.SheetOf(m)
	counters, own := sheet["counters"].List(), sheet["powers"].List()
	for i, t := range things {
		_, counted := referee.CounterFor(m, t)
		isNamesake := func(other rules.Thing) bool { return rules.SameThing(other.Name, t.Name) }
		if counted || slices.ContainsFunc(things[:i], isNamesake) {
			continue
		}
		name := t.Name
		at := slices.IndexFunc(powers.Entries, func(e catalog.Entry) bool { return rules.SameThing(e.Name, t.Name) })
		if at >= 0 && !library.IsTrait(powers.Entries[at].Sheet) && m.Who().Kit().Power(powers.Entries[at].Name) == nil {
			name = powers.Entries[at].Name
			power := library.Record(powers.Entries[at].Sheet).Record()
			own = append(own, rules.Encode(power.With(rules.Values{"uses": rules.Text(name)})))
		}
		counters = append(counters, rules.Encode(rules.Counter{Name: name, Max: t.Count, Refill: rules.RefillNever}))
	}
	return rules.Values{"counters": rules.Encode(counters), "powers": rules.Encode(own)}
}
