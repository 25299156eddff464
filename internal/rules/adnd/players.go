package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var deeds = []rules.Deed{
	{
		Do: attackAction.Do, Whom: rules.Foes, Choice: "with", Fields: []string{"try"}, Limit: mustReachInMelee,
		Tailor: func(_ *rules.Fight, m rules.Member, form *rules.Form) {
			if !fighter(m).sneaky() {
				form.Drop("try")
			}
		},
	},
	{
		Do: powers.DoUse, Whom: rules.Anyone, Timing: rules.OwnTurnOrCamp, Choice: "power",
		Tailor: func(f *rules.Fight, m rules.Member, form *rules.Form) {
			form.Offer("power", powers.Options(f, m, func(p *rules.Power) bool { return isReady(f, m, p) }))
		},
		Limit: func(t *rules.Table, c rules.Call) {
			if casting := fighter(c.By).Casting; casting.Rounds > 0 && !t.Fight.Camp {
				t.Refuse("%s is casting %s for %s more.", c.By, casting.Power, rules.Count(casting.Rounds, "round"))
			}
		},
	},
	{Do: castAction.Do, Label: "Begin a spell", Choice: "power"},
	{
		Do: turnUndeadAction.Do, Whom: rules.Foes,
		Offered: func(m rules.Member) bool { return fighter(m).turnsUndead() },
	},
	{
		Do: bindAction.Do, Label: "Bind a wound", Whom: rules.Friends, Timing: rules.OwnTurnOrCamp,
		Suits: func(target rules.Member) bool { return fighter(target).worstWound() >= 0 },
	},
	{Do: stopBindingAction.Do, Timing: rules.OwnTurnOrCamp},
	{Do: walkAction.Do, Fields: []string{"hexes", "leaves_melee"}, Overdone: overspent},
	{Do: "move", Overdone: overspent},
}

// Deeds implements rules.Playable.
func (g *Game) Deeds() []rules.Deed { return deeds }

// isReady reports whether a power can be used without being cast first.
func isReady(f *rules.Fight, m rules.Member, p *rules.Power) bool {
	return f.Camp || !takesTime(p) || isPrepared(m, p)
}

func mustReachInMelee(t *rules.Table, c rules.Call) {
	with, _ := fighter(c.By).findAttack(rules.ArgsOf[attackArgs](c).With, true)
	hexes, mapped := t.Fight.Distance(c.By, c.Target)
	if with != nil && !with.missile() && mapped && hexes > 1 {
		t.Refuse("%s is %s away, beyond the reach of the %s. Move first.", c.Target, rules.Hexes(hexes), with.label())
	}
}

func overspent(_, after rules.Member) string {
	if spent := fighter(after).Points; spent > pointsATurn {
		return fmt.Sprintf("That would make %d action points in this turn, of %d.", spent, pointsATurn)
	}
	return ""
}

// PlayerSheet implements rules.Playable.
func (g *Game) PlayerSheet(f *rules.Fight, m rules.Member) []rules.SheetPart {
	c := fighter(m)
	who := f.SheetEntries(m, "class", "level")
	if !c.classed() {
		who = f.SheetEntries(m, "hit_dice")
	}
	combat := []rules.SheetEntry{
		{Label: "AC", Value: rules.Number(c.AC + c.Modifier("ac")).String()},
		{Label: "THAC0", Value: rules.Number(c.thac0()).String()},
	}
	return []rules.SheetPart{
		{Title: "Character", Entries: slices.Concat(who, combat, f.SheetEntries(m, "medic", "martial_artist"))},
		{Title: "Abilities", Entries: f.SheetEntries(m, "str", "str_percent", "int", "wis", "dex", "con", "cha")},
	}
}
