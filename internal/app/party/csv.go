package party

import (
	"slices"
	"strconv"
	"strings"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// CSV lists the party, a row to a character.
func (r Roster) CSV() []byte {
	var s spreadsheet
	s.add("Name", "Side", "Player", "HP", "Max HP", "Conditions", "Experience", "Fights", "In fight", "Notes",
		importer.WholeSheetHeader)
	for _, c := range r.Characters {
		who := c.Who()
		now, most := c.HitPoints()
		s.add(
			textCell(who.Name),
			textCell(who.Side),
			rules.YesNo(who.Player),
			strconv.Itoa(now),
			strconv.Itoa(most),
			textCell(strings.Join(conditionsOf(c.In, c.Member), ", ")),
			strconv.Itoa(c.XP),
			strconv.Itoa(who.Fights),
			textCell(c.AwayIn.Title),
			textCell(who.Notes),
			r.whole(c).Cell(),
		)
	}
	return s.bytes()
}

// conditionsOf lists a character's tags, such as "stunned", and its running effects.
func conditionsOf(f *rules.Fight, m rules.Member) (conditions []string) {
	for _, tag := range f.Game.Status(f, m).Tags {
		conditions = append(conditions, tag.Label)
	}
	for _, effect := range m.Who().Effects {
		conditions = append(conditions, effect.Name)
	}
	return conditions
}

// whole is what a character needs, beyond the plain columns, to be imported again.
func (r Roster) whole(c Character) importer.Whole {
	carried := c.In.Carried(c.Member)
	carried.Who().Rested = r.Party.Camp.Member(c.ID).Who().Rested
	whole := importer.Whole{State: rules.Encode(carried), Listed: conditionsOf(c.In, c.Member)}
	lasting := conditionsOf(c.In, carried)
	whole.Passing = slices.DeleteFunc(slices.Clone(whole.Listed), func(item string) bool { return slices.Contains(lasting, item) })
	for _, thing := range r.Party.Camp.Home.Things {
		if thing.Holder == c.ID && thing.Count > 0 {
			thing.Holder = 0
			whole.Things = append(whole.Things, thing)
		}
	}
	return whole
}

func newLedger() *spreadsheet {
	return &spreadsheet{[][]string{{"Fight", "Name", "Points", "Reason", "Awarded"}}}
}

// earned adds one row for what the rules give, and one for each bonus.
func (s *spreadsheet) earned(fight, name string, points int, working string, bonuses []rules.Bonus, awarded bool) {
	if working != "" {
		bonuses = append([]rules.Bonus{{Points: points, Reason: working}}, bonuses...)
	}
	for _, b := range bonuses {
		s.add(textCell(fight), textCell(name), strconv.Itoa(b.Points), textCell(b.Reason), rules.YesNo(awarded))
	}
}

// LedgerCSV lists the party's experience from the whole campaign.
func (r Roster) LedgerCSV() []byte {
	s := newLedger()
	for _, ending := range r.Ledger {
		for _, e := range ending.Earnings {
			// The present name, so that a character's rows add up under one.
			if m := r.Camp.State.Member(e.Character); m != nil {
				e.Name = m.Who().Name
			}
			s.earned(ending.Title, e.Name, e.Points, e.Working, e.Bonuses, ending.Awarded)
		}
	}
	for _, c := range slices.Concat(r.Characters, r.Retired) {
		if c.Given != 0 {
			s.earned("", r.Camp.State.Member(c.ID).Who().Name, c.Given, "given between fights", nil, true)
		}
	}
	return s.bytes()
}

// FightLedgerCSV lists the experience from one fight.
func FightLedgerCSV(f *app.Fight, ledger []referee.Earned) []byte {
	s := newLedger()
	for _, e := range ledger {
		s.earned(f.Title, e.Name, e.Points, e.Working, e.Bonuses, f.State.Awarded)
	}
	return s.bytes()
}
