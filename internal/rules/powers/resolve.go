package powers

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// A working is one use of a power, with the amounts that were rolled for all its targets.
type working struct {
	*rules.Power
	by           rules.Member // nil when nobody used it
	tags         []string
	level        int
	damage, heal int
}

func levelOf(f *rules.Fight, m rules.Member) int {
	if m == nil || f.System.Powers.Level == nil {
		return 1
	}
	return f.System.Powers.Level(m)
}

// tagsOf adds to a power's own tags its save, its effect's condition and any word after its dice.
func tagsOf(p *rules.Power) []string {
	tags := append(slices.Clip(p.Tags), p.Save, p.Damage.At(1).Word())
	if p.Effect != nil {
		tags = append(tags, p.Effect.Condition)
	}
	return tags
}

// firstShared returns the first of a combatant's words that is among the tags, or "".
func firstShared(words, tags []string) string {
	for _, word := range words {
		if slices.ContainsFunc(tags, func(tag string) bool { return rules.SameName(inWords(tag), inWords(word)) }) {
			return word
		}
	}
	return ""
}

// OnHit uses an attack's power on a target that has survived the hit. It does nothing with a nil power.
func OnHit(t *rules.Table, by, target rules.Member, p *rules.Power) {
	if p == nil || target.Fate() == rules.Dead {
		return
	}
	if !CanSpend(by, p.Uses) {
		t.Log("counters", "%s has no “%s” left, so the hit carries no %s.", by, p.Uses, title(p))
		return
	}
	if !t.Whether("on_hit", target, "is exposed to "+title(p), true) {
		return
	}
	t.Log("powers", "The hit carries %s.", title(p))
	Spend(t, by, p.Uses)
	resolve(t, by, []rules.Member{target}, p, "power_damage")
}

// title is what to call a power, which has no name if it was made up on the spot.
func title(p *rules.Power) string {
	name := p.Name
	if p.Effect != nil {
		name = cmp.Or(name, p.Effect.Name, inWords(p.Effect.Condition))
	}
	return cmp.Or(name, inWords(p.Save), "a power")
}

// resolve rolls a power's amounts once, and then settles each target in turn.
func resolve(t *rules.Table, by rules.Member, targets []rules.Member, p *rules.Power, damageRoll string) {
	w := working{Power: p, by: by, tags: tagsOf(p), level: levelOf(t.Fight, by)}
	futile := !slices.ContainsFunc(targets, func(m rules.Member) bool { return w.immunity(m) == "" })
	w.damage = w.rollAmount(t, damageRoll, "Damage", p.Damage, futile)
	w.heal = w.rollAmount(t, "heal", "Healing", p.Heal, futile)
	for _, target := range targets {
		w.settle(t, target)
	}
}

func (w *working) immunity(m rules.Member) string { return firstShared(m.Who().Kit().Immune, w.tags) }

// rollAmount asks for the roll even if every target is immune, since the user is not to know that.
// A scenario may then leave it out.
func (w *working) rollAmount(t *rules.Table, name, label string, amount dice.Formula, futile bool) int {
	if !amount.Given() {
		return 0
	}
	q := rules.Question{Name: name, Label: label, Owner: w.by, Rule: "powers", Dice: amount.At(w.level)}
	q.Given = w.Name == "" // a plain save's dice were written into its form
	if futile {
		q.Default = rules.Null
	}
	total := min(max(t.Roll(q), 0), MaxAmount)
	switch {
	case t.Quiet || futile:
	case amount.Levelled():
		t.Log("powers", "%s: %s at level %d is %s, and comes to %d.", label, amount, w.level, q.Dice, total)
	case !q.Dice.Fixed():
		t.Log("powers", "%s: %s comes to %d.", label, q.Dice, total)
	}
	return total
}

func (w *working) settle(t *rules.Table, m rules.Member) {
	if tag := w.immunity(m); tag != "" && t.Whether("immune", m, "is immune", true) {
		w.tell(t.Log("powers", "%s is immune to %s, and is unaffected.", m, tag), m, "%s is unaffected.")
		return
	}
	saved := w.Save != "" && m.Fate() != rules.Dead && w.rollSave(t, m)
	if saved && w.OnSave != halves {
		return
	}
	if w.Damage.Given() {
		w.hurt(t, m, saved)
	}
	if w.Heal.Given() {
		w.cure(t, m)
	}
	if w.Effect != nil && !saved && m.Fate() != rules.Dead {
		w.takeHold(t, m)
	}
}

// covert reports whether all that the power does is secret, so that even its failing must not show.
func (w *working) covert() bool {
	return w.Effect != nil && w.Effect.Secret && !w.Damage.Given() && !w.Heal.Given()
}

func (w *working) tell(entry rules.Entry, m rules.Member, text string) {
	if !w.covert() {
		entry.Public(m, text, m)
	}
}

func (w *working) hurt(t *rules.Table, m rules.Member, saved bool) {
	damage := w.damage
	if saved {
		t.Log("powers", "%s takes half of %d for the save: %d.", m, damage, damage/2)
		damage /= 2
	}
	if tag := firstShared(m.Who().Kit().Resists, w.tags); tag != "" {
		t.Log("powers", "%s resists %s, and takes half of %d: %d.", m, tag, damage, damage/2)
		damage /= 2
	}
	damage = t.HowMany("power_damage", m, "damage from "+title(w.Power), damage, MaxAmount)
	switch hit := t.Fight.System.Powers.Hit; {
	case damage == 0:
		t.Log("powers", "%s takes no damage.", m).Public(m, "%s is unharmed.", m)
	case hit != nil:
		hit(t, w.by, m, damage, w.Power)
	default:
		w.runStep(t, "hit", m, w.Blow.With(rules.Values{"damage": rules.Int(damage)}))
	}
}

func (w *working) cure(t *rules.Table, m rules.Member) {
	if heal := t.Fight.System.Powers.Heal; heal != nil {
		heal(t, w.by, m, w.heal, w.Power)
	} else {
		w.runStep(t, "heal", m, rules.Values{"amount": rules.Int(w.heal)})
	}
}

func (w *working) runStep(t *rules.Table, do string, target rules.Member, args rules.Values) {
	action := t.Fight.System.Action(do)
	action.Run(t, rules.Call{By: w.by, Target: target, Args: action.Args.Decode(action.Fields.WithDefaults(args))})
}

func (w *working) takeHold(t *rules.Table, m rules.Member) {
	record := *w.Effect
	record.Name = cmp.Or(record.Name, title(w.Power))
	if !t.Whether("takes_hold", m, "“"+record.Name+"” takes hold", true) {
		return
	}
	t.Mark("takes hold")
	start(t, m, record, origin{level: w.level, lasts: rollLasts(t, w.by, record, w.level)})
}

// rollLasts returns 0 for an effect with no end. The time of a secret one is the GM's to roll.
func rollLasts(t *rules.Table, by rules.Member, record rules.EffectRecord, level int) int {
	if !record.Lasts.Given() {
		return 0
	}
	q := rules.Question{
		Name: "lasts", Label: "How many " + cmp.Or(record.Unit, rounds) + " it lasts", Rule: "effects",
		Dice: record.Lasts.At(level),
	}
	if !record.Secret {
		q.Owner = by
	}
	return min(max(t.Roll(q), 1), maxLasts)
}
