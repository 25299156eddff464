package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

const turned = "turned"

// A turningFigure is what the d20 must reach, or one of the table's three signs.
type turningFigure int

const (
	destroys turningFigure = -1 // D
	turns    turningFigure = 0  // T
	never    turningFigure = 21 // –
)

func (figure turningFigure) rolled() bool { return figure > turns && figure < never }

func (figure turningFigure) String() string {
	switch figure {
	case destroys:
		return "D"
	case turns:
		return "T"
	case never:
		return "–"
	}
	return rules.Number(figure).String()
}

// A turningRow has a figure for each level from 1 to 8, then for 9 to 13, and then for 14 and up.
type turningRow struct {
	kind    string
	figures [10]turningFigure
}

// turningTable runs from the weakest kind.
var turningTable = []turningRow{
	{"skeleton", [...]turningFigure{10, 7, 4, turns, turns, destroys, destroys, destroys, destroys, destroys}},
	{"zombie", [...]turningFigure{13, 10, 7, turns, turns, destroys, destroys, destroys, destroys, destroys}},
	{"ghoul", [...]turningFigure{16, 13, 10, 4, turns, turns, destroys, destroys, destroys, destroys}},
	{"shadow", [...]turningFigure{19, 16, 13, 7, 4, turns, turns, destroys, destroys, destroys}},
	{"wight", [...]turningFigure{20, 19, 16, 10, 7, 4, turns, turns, destroys, destroys}},
	{"ghast", [...]turningFigure{never, 20, 19, 13, 10, 7, 4, turns, turns, destroys}},
	{"wraith", [...]turningFigure{never, never, 20, 16, 13, 10, 7, 4, turns, turns}},
	{"mummy", [...]turningFigure{never, never, never, 19, 16, 13, 10, 7, 4, turns}},
	{"spectre", [...]turningFigure{never, never, never, 20, 19, 16, 13, 10, 7, turns}},
	{"vampire", [...]turningFigure{never, never, never, never, 20, 19, 16, 13, 10, 7}},
}

func undeadOptions() (options []rules.Option) {
	for _, row := range turningTable {
		options = append(options, rules.Opt(row.kind, row.kind))
	}
	return options
}

func (s *Stats) undeadRank() int {
	return slices.IndexFunc(turningTable, func(row turningRow) bool { return row.kind == s.Undead })
}

func (s *Stats) turningLevel() int {
	if s.Class == "paladin" {
		return s.Level - 2
	}
	return s.rank()
}

func (s *Stats) turnsUndead() bool {
	return (s.Class == "cleric" || s.Class == "paladin") && s.turningLevel() >= 1
}

// figureAgainst is that of level 1 for anyone lower whom the GM allows to try.
func (s *Stats) figureAgainst(undead *Fighter) turningFigure {
	level := max(s.turningLevel(), 1)
	column := min(level, 9) - 1
	if level >= 14 {
		column = 9
	}
	return turningTable[undead.undeadRank()].figures[column]
}

func (c *Fighter) turnable() bool { return c.Undead != "" && !c.Dead }

var turnUndeadAction = rules.Action{
	Do: "turn_undead", Label: "Turn undead", Aim: "turns", Rule: "turning", Place: rules.PlaceWhenOK,
	By: rules.One, Target: rules.Several, Together: true, Acts: true,
	Applies: func(c rules.Call) bool {
		return c.By != nil && c.Target != nil && fighter(c.By).turnsUndead() && fighter(c.Target).turnable()
	},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		by, target := fighter(c.By), fighter(c.Target)
		if by == nil || target == nil || !target.turnable() {
			return
		}
		form.Hints = []string{by.figureAgainst(target).inWords(), "affects 2d6, the weakest first"}
	},
	Check: func(t *rules.Table, c rules.Call) {
		by := fighter(c.By)
		mustBeAble(t, by, "turning", "turn undead")
		if !by.turnsUndead() {
			t.Forbid("turning", "Only a cleric, or a paladin from level 3, can turn undead.")
		}
	},
	Run: turnUndead,
}

func (figure turningFigure) inWords() string {
	switch figure {
	case destroys:
		return "destroyed with no roll"
	case turns:
		return "turned with no roll"
	case never:
		return "cannot be turned"
	}
	return fmt.Sprintf("turned on %d+", int(figure))
}

func turnUndead(t *rules.Table, c rules.Call) {
	by := fighter(c.By)
	t.Log("turning", "%s tries to turn the undead, at level %d.", by, max(by.turningLevel(), 1)).
		Public(by, "%s tries to turn the undead.", by)
	var undead []*Fighter
	for _, target := range fighters(c.Targets) {
		if target.turnable() {
			undead = append(undead, target)
		} else {
			t.Log("turning", "%s is passed over: it is not undead, or is already destroyed.", target)
		}
	}
	slices.SortStableFunc(undead, func(a, b *Fighter) int { return a.undeadRank() - b.undeadRank() })
	beaten := beatUndead(t, by, undead)
	if len(beaten) == 0 {
		return
	}
	count := t.Roll(rules.Question{
		Name: "affected", Label: "How many are affected", Owner: by, Rule: "turning", Dice: twoD6,
	})
	count = t.HowMany("affected", by, "undead affected", count, len(beaten))
	t.Log("turning", "Up to %d are affected, of the %d beaten, the weakest first.", count, len(beaten))

	var fleeing []*Fighter
	for _, target := range beaten[:min(count, len(beaten))] {
		if !t.Whether("destroyed", target, "is destroyed, not just turned", by.figureAgainst(target) == destroys) {
			fleeing = append(fleeing, target)
			continue
		}
		t.Mark("turns")
		t.Log("turning", "%s is destroyed.", target).Public(target, "%s is destroyed.", target).Tone(rules.ToneDead)
		slay(t, by, target)
	}
	driveOff(t, by, fleeing)
}

// beatUndead makes the attempt's one roll, if any target needs it, and returns those that are beaten.
func beatUndead(t *rules.Table, by *Fighter, undead []*Fighter) (beaten []*Fighter) {
	var needed []int
	for _, target := range undead {
		if figure := by.figureAgainst(target); figure.rolled() {
			needed = append(needed, int(figure))
		}
	}
	roll := 0
	if needed != nil {
		// The figure would tell a player what kind of undead it faces.
		roll = t.Roll(rules.Question{
			Name: "turn", Label: "To turn the undead", Owner: by, Rule: "turning", Dice: dice.D20,
			Need: rules.AtLeast(slices.Min(needed)), Secret: true, Bands: needed,
		})
		t.Log("turning", "%s rolls %d.", by, roll)
	}
	for _, target := range undead {
		figure, verdict := by.figureAgainst(target), "Stands"
		if t.Whether("beaten", target, "is beaten", roll >= int(figure)) {
			beaten, verdict = append(beaten, target), "Beaten"
		}
		t.Log("turning", "%s, as a %s: %s. %s.", target, target.Undead, figure.inWords(), verdict)
	}
	return beaten
}

func driveOff(t *rules.Table, by *Fighter, undead []*Fighter) {
	if len(undead) == 0 {
		return
	}
	t.Mark("turns")
	rounds := t.Roll(rules.Question{
		Name: "lasts", Label: "How many rounds they are turned", Owner: by, Rule: "turning", Dice: dice.New(3, 4, 0),
	})
	for _, target := range undead {
		powers.Start(t, target, rules.EffectRecord{Name: turned}, rounds)
	}
}
