package gurps

import (
	"maps"
	"slices"

	"stagger/internal/rules"
)

// deeds are the manoeuvres. Moving is done on the map, and Do Nothing is "I'm done".
var deeds = []rules.Deed{
	{
		Do: "attack", Whom: rules.Foes, Choice: "with", Tailor: tailorOwnAttack, Completes: endsARun,
		Fields: []string{
			"all_out", "location", "deceptive", "rapid_strike", "move_and_attack", "effort", "shots", "distance",
		},
	},
	{Do: "all_out_defense", Choice: "defense"},
	{Do: "aim", Whom: rules.Foes, Choice: "with", Tailor: offerWeaponsThat((*Fighter).canShoot)},
	{Do: "feint", Whom: rules.Foes, Choice: "with", Tailor: offerWeaponsThat((*Fighter).canStrike)},
	{Do: "evaluate", Whom: rules.Foes},
	{Do: "ready", Choice: "with"},
	{Do: "move", Overdone: ranAfterActing},
	{Do: "stand", Offered: func(m rules.Member) bool { return fighter(m).posture() != standing }},
	{Do: "posture", Label: "Change posture", Choice: "posture"},
	{
		Do: "first_aid", Whom: rules.Friends, Timing: rules.OwnTurnOrCamp, Fields: []string{"bandage_only"},
		AsksGM: true, // it takes minutes, and the GM says whether there are any
		Suits:  func(target rules.Member) bool { return fighter(target).HP < fighter(target).MaxHP },
	},
}

// Deeds implements rules.Playable.
func (g *Game) Deeds() []rules.Deed { return deeds }

func offerWeaponsThat(can func(*Fighter, int) bool) func(*rules.Fight, rules.Member, *rules.Form) {
	return func(_ *rules.Fight, m rules.Member, form *rules.Form) {
		c := fighter(m)
		form.Fields = rules.Fields{withField}
		form.Offer("with", c.weaponOptions(func(weapon int) bool { return can(c, weapon) }))
	}
}

// tailorOwnAttack leaves out what belongs to the defender, and what none of the character's weapons can do.
func tailorOwnAttack(_ *rules.Fight, m rules.Member, form *rules.Form) {
	c := fighter(m)
	form.Fields.Find("effort").Options = []rules.Option{rules.Opt(mighty, labelOf(effortOptions, mighty))}
	if !c.hasFP() {
		form.Drop("effort")
	}
	if !c.hasWeapon(func(w *Weapon) bool { return w.RoF > 1 }) {
		form.Drop("shots")
	}
	if c.At != nil || !c.hasWeapon((*Weapon).ranged) {
		form.Drop("distance")
	}
}

// endsARun reports whether an attack is one that may follow a move of more than a step.
func endsARun(m rules.Member, values rules.Values) bool {
	c, args := fighter(m), rules.Unpack[attackArgs](values)
	charges := args.AllOut != "" && 2*c.Moved <= c.move()
	return c.Moved > c.step() && !c.Rushed && !c.AllOut && (args.MoveAndAttack || charges)
}

// ranAfterActing holds a character who has taken another manoeuvre to the step that it allows.
func ranAfterActing(before, after rules.Member) string {
	was, now := fighter(before), fighter(after)
	if was.Acted && was.Moved <= was.step() && !was.Rushed && now.Moved > now.step() {
		return "You have taken a manoeuvre, which leaves only a step of " + yards(now.step()).String() + "."
	}
	return ""
}

// PlayerSheet implements rules.Playable.
func (g *Game) PlayerSheet(f *rules.Fight, m rules.Member) []rules.SheetPart {
	var skills []rules.SheetEntry
	known := m.Sheet()["skills"].Record()
	for _, name := range slices.Sorted(maps.Keys(known)) {
		skills = append(skills, rules.SheetEntry{Label: name, Value: known[name].Say()})
	}
	advantages := f.SheetEntries(m, "high_pain_threshold", "no_blood", "hard_to_kill", "hard_to_subdue", "encumbrance")
	return []rules.SheetPart{
		{Title: "Attributes", Entries: f.SheetEntries(m, "st", "dx", "iq", "ht", "will", "per", "speed")},
		{Title: "Protection", Entries: f.SheetEntries(m, "dr", "dr_by_location", "block", "db")},
		{Title: "Skills", Entries: skills},
		{
			Title:   "Traits",
			Entries: slices.DeleteFunc(advantages, func(entry rules.SheetEntry) bool { return entry.Value == "0" }),
		},
	}
}
