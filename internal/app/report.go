package app

import (
	"context"
	"slices"
	"strings"

	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A longer fight is charted at this many rounds, evenly spread.
const chartedRounds = 60

// Report is how a fight went, or has gone so far.
type Report struct {
	*Fight
	Ledger []referee.Earned // without the foes
	Rounds []Round          // the start, and then the end of each round
	Loot   []Entry
	Party  Party
}

// Round is everyone's hit points as a round ended. Round 0 is the start.
type Round struct {
	Number    int
	HitPoints map[rules.ID]int // of those who were in the fight
}

// Report reads a fight's report.
func (a *App) Report(ctx context.Context, id int64) (r Report, err error) {
	err = a.read(ctx, func(w *work) error {
		if r.Fight, err = w.openEncounter(id); err != nil {
			return err
		}
		if r.Party, err = w.party(r.Campaign); err != nil {
			return err
		}
		if r.Rounds, err = w.rounds(r.Fight); err != nil {
			return err
		}
		r.Ledger = slices.DeleteFunc(referee.Ledger(r.State), func(e referee.Earned) bool { return e.Foe })
		r.Loot, err = w.EntriesOf(id)
		r.Loot = slices.DeleteFunc(r.Loot, func(e Entry) bool { return e.Kind != KindLoot })
		return err
	})
	return r, err
}

func (w *work) rounds(f *Fight) ([]Round, error) {
	ends, err := w.RoundEnds(f.HeadID)
	if err != nil {
		return nil, err
	}
	rounds := make([]Round, min(len(ends), chartedRounds))
	for i := range rounds {
		end := ends[i*(len(ends)-1)/max(len(rounds)-1, 1)]
		// Past the cache, which these would only flush.
		state, err := w.State(f.Campaign.Rules, db.Action{ID: end.ActionID})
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
		for line := range strings.Lines(e.Body) {
			if line = strings.TrimSpace(line); e.Shared && line != "" {
				loot = append(loot, line)
			}
		}
	}
	return playerview.BuildReport(r.Title, r.State, points, loot)
}
