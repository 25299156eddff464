package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

var bindAction = rules.Action{
	Do: "bind", Label: "Bind", Rule: "binding", By: rules.One, Target: rules.One, Acts: true,
	Check: func(t *rules.Table, c rules.Call) {
		by, target := fighter(c.By), fighter(c.Target)
		if target.worstWound() < 0 {
			t.Refuse("%s has no open wound.", target)
		}
		mustBeAble(t, by, "binding", "bind a wound")
		if patient, _ := patientOf(t.Fight, by); patient != nil {
			t.Forbid("binding", "%s is already binding a wound of %s.", by, patient)
		}
	},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		if by, target := fighter(c.By), fighter(c.Target); by != nil && target != nil && target.worstWound() >= 0 {
			rate := target.Wounds[target.worstWound()].Rate
			form.Hints = []string{
				fmt.Sprintf("stops %d a round at once", rate), "takes " + rules.Count(by.roundsToBind(rate), "round"),
			}
		}
	},
	Run: func(t *rules.Table, c rules.Call) {
		by, target := fighter(c.By), fighter(c.Target)
		wound := &target.Wounds[target.worstWound()]
		rounds := t.HowMany("binding_rounds", by, "rounds to bind", by.roundsToBind(wound.Rate), maxHP)
		wound.Binder, wound.Rounds = by.ID, max(1, rounds)
		game(t.Fight).nobodyBinds = false
		working := "3 + 2 × %d"
		if by.Medic {
			working = "a medic's 2 + %d"
		}
		t.Log("binding", "%s starts to bind %s's wound of %d, which stops bleeding. It takes %s ("+working+").",
			by, target, wound.Rate, rules.Count(wound.Rounds, "round"), wound.Rate-1).
			Public(target, "%s starts to bind %s's wound.", by, target).Tone(rules.ToneGood)
		regainStrength(t, target)
	},
}

var stopBindingAction = rules.Action{
	Do: "stop_binding", Label: "Stop binding", Rule: "binding", Place: rules.PlaceWhenOK, By: rules.One,
	Check: func(t *rules.Table, c rules.Call) {
		if patient, _ := patientOf(t.Fight, fighter(c.By)); patient == nil {
			t.Refuse("%s is not binding a wound.", c.By)
		}
	},
	Run: func(t *rules.Table, c rules.Call) { stopBinding(t, fighter(c.By), "by choice") },
}

func (c *Fighter) roundsToBind(rate int) int {
	if c.Medic {
		return 2 + (rate - 1)
	}
	return 3 + 2*(rate-1)
}

// patientOf returns whose wound a combatant is binding, and that wound.
func patientOf(f *rules.Fight, binder *Fighter) (*Fighter, *Wound) {
	for _, m := range f.Members {
		patient := fighter(m)
		for i := range patient.Wounds {
			if patient.Wounds[i].Binder == binder.ID {
				return patient, &patient.Wounds[i]
			}
		}
	}
	return nil, nil
}

func anyoneBinds(f *rules.Fight) bool {
	g := game(f)
	if !g.nobodyBinds {
		g.nobodyBinds = !slices.ContainsFunc(f.Members, func(m rules.Member) bool {
			return slices.ContainsFunc(fighter(m).Wounds, func(w Wound) bool { return w.Binder != 0 })
		})
	}
	return !g.nobodyBinds
}

// hintReopening warns that striking a blow would break off a binding.
func hintReopening(f *rules.Fight, by *Fighter, form *rules.Form) {
	if patient, _ := patientOf(f, by); patient != nil {
		form.Hints = append(form.Hints, "reopens "+patient.Name+"'s wound")
	}
}

// keepBinding counts a round of work, as the binder's turn starts.
func keepBinding(t *rules.Table, binder *Fighter) {
	for _, m := range t.Fight.Members {
		patient := fighter(m)
		for i := len(patient.Wounds) - 1; i >= 0; i-- {
			if wound := &patient.Wounds[i]; wound.Binder == binder.ID {
				wound.Rounds--
				if wound.Rounds == 0 {
					patient.Wounds = slices.Delete(patient.Wounds, i, i+1)
					t.Log("binding", "%s has bound %s's wound.", binder, patient).
						Public(patient, "%s's wound is bound.", patient).Tone(rules.ToneGood)
				}
			}
		}
	}
}

func stopBinding(t *rules.Table, binder *Fighter, why string) {
	if !anyoneBinds(t.Fight) {
		return
	}
	for _, m := range t.Fight.Members {
		patient := fighter(m)
		for i := len(patient.Wounds) - 1; i >= 0; i-- {
			switch wound := &patient.Wounds[i]; {
			case wound.Binder != binder.ID:
			case t.Whether("reopen", patient, "the wound reopens", true):
				wound.Binder, wound.Rounds = 0, 0
				t.Log("binding", "%s breaks off binding (%s), so %s's wound reopens: %d a round.",
					binder, why, patient, wound.Rate).
					Public(patient, "%s's wound reopens.", patient).Tone(rules.ToneBlood)
			case binder.Standing == rules.Removed:
				// The removed have no more turns in which to finish the work.
				patient.Wounds = slices.Delete(patient.Wounds, i, i+1)
			}
		}
	}
}
