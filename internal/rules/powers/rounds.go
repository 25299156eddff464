package powers

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// EndRound gives each bearer the healing and then the damage of its effects. A system calls it whenever
// a round ends, in a wait too, just before Table.Pass.
func EndRound(t *rules.Table) {
	for _, m := range t.Fight.Members {
		if who := m.Who(); len(who.Effects) > 0 && who.Standing != rules.Removed {
			t.EndLapsedEffects(m)
			if t.Pace != rules.Leaping {
				workEffects(t, m)
			}
		}
	}
}

func workEffects(t *rules.Table, m rules.Member) {
	who := m.Who()
	var harmful []rules.Effect // copied, since one effect's damage may end another
	for i := range who.Effects {
		effect := &who.Effects[i]
		if effect.Heal.Given() {
			mend(t, m, effect)
		}
		if effect.Damage.Given() {
			harmful = append(harmful, *effect)
		}
	}
	for i := range harmful {
		if m.Fate() != rules.Dead && who.FindEffect(harmful[i].Name) >= 0 {
			harm(t, m, &harmful[i])
			t.EndLapsedEffects(m)
		}
	}
}

// amountThisRound is the GM's to roll, so that a secret effect asks nothing of a phone.
// In a wait the server rolls it, since there could be a hundred.
func amountThisRound(t *rules.Table, name, label string, roll dice.Expr) int {
	total := (roll.Min() + roll.Max() + 1) / 2
	if t.Pace == rules.Rolling {
		total = t.Roll(rules.Question{Name: name, Label: label, Rule: "effects", Dice: roll, Given: t.Hurried()})
	}
	return min(max(total, 0), MaxAmount)
}

// labelFor names the bearer, which the label of a roll with no owner may do.
func labelFor(t *rules.Table, what string, m rules.Member, effect *rules.Effect) string {
	if t.Quiet {
		return what
	}
	return what + " for " + m.Who().Name + " from “" + effect.Name + "”"
}

func mend(t *rules.Table, m rules.Member, effect *rules.Effect) {
	before, most := m.HitPoints()
	wasDead := m.Fate() == rules.Dead
	if (wasDead && !effect.Revives) || (!wasDead && before >= most) {
		return
	}
	points, roll := 0, effect.Heal.At(1)
	if before < most {
		points = amountThisRound(t, "effect_heal", labelFor(t, "Healing", m, effect), roll)
		points = t.HowMany("effect_heal", m, "healing from “"+effect.Name+"”", points, MaxAmount)
	}
	t.Fight.System.Powers.Mend(t.Fight, m, points)
	if now, _ := m.HitPoints(); now > before && !t.Quiet {
		entry := t.Log("effects", "%s: “%s” heals %s: %d → %d of %d.",
			m, effect.Name, cameTo(roll, points), before, now, most).Tone(rules.ToneGood)
		if !effect.Secret && !wasDead {
			entry.Public(m, "%s looks better.", m).Numbers(m, "%s regains %d.", m, now-before)
		}
	}
	if wasDead && m.Fate() != rules.Dead {
		t.Mark("revives")
		t.Log("effects", "%s is above the point of death, and gets up again.", m).
			Public(m, "%s gets up again.", m).Tone(rules.ToneWarning)
	}
}

func harm(t *rules.Table, m rules.Member, effect *rules.Effect) {
	roll := effect.Damage.At(1)
	damage := amountThisRound(t, "effect_damage", labelFor(t, "Damage", m, effect), roll)
	damage = t.HowMany("effect_damage", m, "damage from “"+effect.Name+"”", damage, MaxAmount)
	if !t.Quiet {
		t.Log("effects", "%s: “%s” does %s.", m, effect.Name, cameTo(roll, damage))
	}
	if damage == 0 {
		return
	}
	loss := len(t.Lines)
	t.Fight.System.Powers.Harm(t, m, damage)
	if effect.Secret {
		t.Withhold(loss, loss+1)
	}
}

// cameTo writes an amount with the dice that it was rolled on: "3 on 1d4".
func cameTo(roll dice.Expr, total int) string {
	if roll.Fixed() {
		return rules.Number(total).String()
	}
	return rules.Number(total).String() + " on " + roll.String()
}
