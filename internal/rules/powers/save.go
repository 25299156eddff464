package powers

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// saveQuestion is the roll that a target makes against a power.
func saveQuestion(f *rules.Fight, by, m rules.Member, p *rules.Power) rules.Question {
	bonus := rules.Sum{}.PlusEffects(m.Who(), "save").Plus("modifier", p.SaveModifier)
	q := f.System.Powers.SaveRoll(f, m, p.Save, bonus)
	q.Name, q.Label, q.Owner, q.Rule = "save", "Save against "+saveLabel(f.System, p.Save), m, "powers"
	if q.Bands == nil {
		// The first total that passes a roll that must be high, or that fails one that must be low.
		q.Bands = []int{q.Need.Target + max(0, -q.Need.Way)}
	}
	// The modifier is a figure from the user's sheet, or the GM's own.
	ownPower := by != nil && by.Who().Player && by.Who().Open()
	q.Secret = q.Secret || !m.Who().Open() || (p.SaveModifier != 0 && !ownPower)
	return q
}

func (w *working) rollSave(t *rules.Table, m rules.Member) (saved bool) {
	q := saveQuestion(t.Fight, w.by, m, w.Power)
	roll := t.Roll(q)
	const line = "%s: %s rolls %d, needing %s (%s). "
	if t.Whether("saved", m, "saves", q.Need.Met(roll)) {
		t.Mark("is saved against")
		w.tell(t.Log("powers", line+"Saves.", q.Label, m, roll, q.Need, q.Working).Tone(rules.ToneGood), m, "%s saves.")
		return true
	}
	t.Mark("beats the save")
	w.tell(t.Log("powers", line+"Fails.", q.Label, m, roll, q.Need, q.Working), m, "%s fails to save.")
	return false
}

// mustHaveSave forbids a save against a skill that the target lacks. The system says what is rolled if it is allowed.
func mustHaveSave(t *rules.Table, m rules.Member, against string) {
	system := &t.Fight.System.Powers
	if against == "" || system.OtherSave == nil || isListed(system.Saves, against) || system.OtherSave(m, against) {
		return
	}
	t.Forbid("powers", "“%s” is no save, and no skill on %s's sheet.", against, m)
}

func isListed(options []rules.Option, word string) bool {
	return slices.ContainsFunc(options, func(o rules.Option) bool { return o.Value.Text() == word })
}

// preview puts on a form what a power would meet in one target.
func preview(f *rules.Fight, by, m rules.Member, p *rules.Power, form *rules.Form) {
	tags, kit := tagsOf(p), m.Who().Kit()
	if tag := firstShared(kit.Immune, tags); tag != "" {
		form.Hints = append(form.Hints, "immune to "+tag)
		return
	}
	if m.Fate() == rules.Dead {
		form.Hints = append(form.Hints, "dead: makes no save")
	} else if p.Save != "" {
		q := saveQuestion(f, by, m, p)
		form.Working = q.Working
		form.Hints = append(form.Hints, fmt.Sprintf("saves on %s", q.Need))
	}
	if tag := firstShared(kit.Resists, tags); tag != "" {
		form.Hints = append(form.Hints, "takes half from "+tag)
	}
}

// defencesOf names what a combatant is immune to.
func defencesOf(m rules.Member) []string {
	if immune := m.Who().Kit().Immune; len(immune) > 0 {
		return []string{"immune to " + rules.And(immune)}
	}
	return nil
}

type saveArgs struct {
	Against  string       `json:"against"`
	Modifier int          `json:"modifier"`
	Rest     rules.Values `json:"-"` // fields that a power has under the same names
}

func (args saveArgs) power() (*rules.Power, rules.Problems) {
	p := rules.As[rules.Power](rules.Encode(args.Rest.With(nil)))
	p.Save, p.SaveModifier = args.Against, args.Modifier
	problems := tidyPower(&p)
	return &p, problems
}

func (v *vocabulary) saveAction() rules.Action {
	against := v.saveField("against")
	against.Required = true
	return rules.Action{
		Do: DoSave, Label: "Save", Rule: "powers", Aim: "beats the save",
		By: rules.Optional, Target: rules.Several, Together: true,
		Args: rules.Takes[saveArgs](),
		Fields: slices.Concat(rules.Fields{
			against, saveModifierField("modifier"), *v.power.Find("damage"), onSaveField,
			*v.power.Find("tags"), more(*v.power.Find("effect")),
		}, v.blow),
		Tailor: func(f *rules.Fight, c rules.Call, form *rules.Form) {
			form.Offer("against", against.Options)
			p, _ := rules.ArgsOf[saveArgs](c).power()
			if p.Save == "" {
				p.Save = against.Options[0].Value.Text()
			}
			if c.Target != nil {
				preview(f, c.By, c.Target, p, form)
			}
		},
		Check: func(t *rules.Table, c rules.Call) { mustHaveSave(t, c.Target, rules.ArgsOf[saveArgs](c).Against) },
		Run: func(t *rules.Table, c rules.Call) {
			p, problems := rules.ArgsOf[saveArgs](c).power()
			t.Reject(problems)
			if c.By == nil {
				t.Reject(levelWithoutUser(p))
			} else if p.Damage.Given() || p.Effect != nil {
				c.By.Who().Acted = true // a bare save is nobody's deed
			}
			resolve(t, c.By, c.Targets, p, "damage")
		},
	}
}

func levelWithoutUser(p *rules.Power) rules.Problems {
	const message = "L is the user's level, so pick an actor or write the number"
	switch e := p.Effect; {
	case p.Damage.Levelled():
		return rules.Invalid("damage", message)
	case e == nil:
	case e.Lasts.Levelled():
		return rules.Invalid("effect.lasts", message)
	case e.Damage.Levelled():
		return rules.Invalid("effect.damage", message)
	case e.Heal.Levelled():
		return rules.Invalid("effect.heal", message)
	}
	return nil
}
