package fight

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/journal"
	"stagger/internal/custody"
	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/wiki"
)

// A longer fight is charted at this many rounds, evenly spread.
const chartedRounds = 60

// Report is how a fight went, or has gone so far.
type Report struct {
	*app.Fight
	Ledger []referee.Earned // without the foes
	Rounds []Round          // the start, and then the end of each round
	Loot   []journal.Entry
	Party  custody.Party
}

// Round is everyone's hit points as a round ended. Round 0 is the start.
type Round struct {
	Number    int
	HitPoints map[rules.ID]int // of those who were in the fight
}

// ReadReport reads a fight's report.
func ReadReport(ctx context.Context, a *app.App, id int64) (Report, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (Report, error) {
		f, err := tx.OpenEncounter(id)
		if err != nil {
			return Report{}, err
		}
		r := Report{Fight: &f.Fight}
		r.Ledger = slices.DeleteFunc(referee.Ledger(f.State), func(e referee.Earned) bool { return e.Foe })
		_, r.Party, err = tx.Party(f.Campaign)
		if err != nil {
			return r, err
		}
		r.Rounds, err = rounds(tx, f)
		if err != nil {
			return r, err
		}
		r.Loot, err = journal.Loot(tx, id)
		return r, err
	})
}

func rounds(tx *app.Tx, f *app.StoredFight) ([]Round, error) {
	ends, err := tx.DB.RoundEnds(f.HeadID)
	if err != nil {
		return nil, err
	}
	rounds := make([]Round, min(len(ends), chartedRounds))
	for i := range rounds {
		end := ends[i*(len(ends)-1)/max(len(rounds)-1, 1)]
		// These states are read once, so they are kept out of the cache.
		state, err := tx.DB.State(f.Campaign.Rules, db.Action{ID: end.ActionID})
		if err != nil {
			return nil, err
		}
		rounds[i] = Round{end.Round, map[rules.ID]int{}}
		for m := range rules.All[rules.Member](state) {
			rounds[i].HitPoints[m.Who().ID], _ = m.HitPoints()
		}
	}
	return rounds, nil
}

// ForPlayers is the report without its secrets.
func (r Report) ForPlayers() playerview.Report {
	points := map[rules.ID]int{}
	for _, earned := range r.Ledger {
		points[earned.ID] = earned.Points
	}
	var loot []string
	for _, e := range r.Loot {
		if e.Shared {
			loot = append(loot, wiki.PublicLines(e.Body)...)
		}
	}
	return playerview.BuildReport(r.Title, r.State, points, loot)
}
