package playerview

import "stagger/internal/rules"

// Report is an after-fight report as the players may read it. It leaves out the damage that they dealt and
// the arithmetic of their experience, since those would give away the foes' hit points and count hidden allies.
type Report struct {
	Title      string
	Rounds     int
	Ended      bool
	Sides      []Side
	Harm       []Harm
	Experience []Experience
	Loot       []string
}

// Harm is what befell a combatant whose numbers the players may know.
type Harm struct {
	Name                 string
	Taken, Stuns, Wounds int
}

// BuildReport leaves out every secret. The points are those by the rules, and the loot is only what is shared.
func BuildReport(title string, f *rules.Fight, points map[rules.ID]int, loot []string) Report {
	view := Build(Source{Title: title, Fight: f}).For(nil)
	r := Report{Title: title, Rounds: view.Round, Ended: view.Ended, Sides: view.Sides, Loot: loot}
	names := f.PublicNames()
	for _, m := range f.Visible() {
		c := m.Who()
		if !c.Open() || c.Standing == rules.Removed {
			continue
		}
		if c.Tally.Taken+c.Tally.Stuns+c.Tally.Wounds > 0 {
			r.Harm = append(r.Harm, Harm{names[c.ID], c.Tally.Taken, c.Tally.Stuns, c.Tally.Wounds})
		}
		earned := Experience{Name: names[c.ID], Points: rules.WithBonuses(points[c.ID], c.Bonuses)}
		for _, b := range c.Bonuses {
			earned.Bonuses = append(earned.Bonuses, Bonus(b))
		}
		if c.Player && (earned.Points != 0 || earned.Bonuses != nil) {
			r.Experience = append(r.Experience, earned)
		}
	}
	return r
}
