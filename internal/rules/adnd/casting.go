package adnd

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// Casting is a spell that has been begun and not yet released. It is zero when there is none.
type Casting struct {
	Power  string `json:"power"`
	Rounds int    `json:"rounds,omitempty"` // until it is ready
}

type castArgs struct {
	Power rules.Value `json:"power"`
}

func takesTime(p *rules.Power) bool { return p.Casting > 0 }

var castAction = rules.Action{
	Do: "cast", Label: "Cast", Rule: "spells", Place: rules.PlaceWhenOK, By: rules.One, Acts: true,
	Args:   rules.Takes[castArgs](),
	Fields: rules.Fields{powers.PowerField},
	Applies: func(c rules.Call) bool {
		return c.By != nil &&
			slices.ContainsFunc(c.By.Who().Kit().Powers, func(p rules.Power) bool { return takesTime(&p) })
	},
	Tailor: tailorCast,
	Check: func(t *rules.Table, c rules.Call) {
		p := powers.MustFind(t, c.By, rules.ArgsOf[castArgs](c).Power)
		if p.Name == "" {
			t.Refuse("A spell needs a name, by which it is released.")
		}
		if isPrepared(c.By, p) {
			t.Forbid("spells", "%s is already casting %s. Use it to release it.", c.By, p.Name)
		}
		mayUse(t, c.By, p)
		powers.MustHave(t, c.By, p.Uses)
	},
	Run: cast,
}

func tailorCast(f *rules.Fight, c rules.Call, form *rules.Form) {
	by := fighter(c.By)
	if by == nil {
		return
	}
	given := rules.ArgsOf[castArgs](c).Power
	options := powers.Options(f, by, func(p *rules.Power) bool {
		return takesTime(p) && !isPrepared(by, p) && powers.CanSpend(by, p.Uses)
	})
	if len(options) == 0 {
		options = powers.Options(f, by, takesTime)
	}
	if len(options) > 0 {
		form.Offer("power", options)
		if !given.Given() {
			given = options[0].Value
		}
	}
	if p := powers.Find(by, given); p != nil {
		form.Summary = powers.Describe(f.System, *p)
		form.Hints = []string{"ready in " + rules.Count(p.Casting, "round"), "any damage ruins it"}
	}
	if by.Casting.Power != "" {
		form.Hints, form.Seldom = append(form.Hints, "gives up "+by.Casting.Power), true
	}
}

func cast(t *rules.Table, c rules.Call) {
	by, p := fighter(c.By), powers.Find(c.By, rules.ArgsOf[castArgs](c).Power)
	if by.Casting.Power != "" {
		t.Log("spells", "%s gives up %s, which is lost.", by, by.Casting.Power).Tone(rules.ToneWarning)
	}
	rounds := t.HowMany("casting", by, "rounds of casting", p.Casting, longestEffect)
	by.Casting = Casting{Power: p.Name, Rounds: rounds}
	t.Log("spells", "%s begins to cast %s, which takes %s.", by, p.Name, rules.Count(rounds, "round")).
		Public(by, "%s begins a spell.", by)
	powers.Spend(t, by, p.Uses)
}

// keepCasting counts a round of casting, as the caster's turn starts.
func keepCasting(t *rules.Table, c *Fighter) {
	if c.Casting.Rounds == 0 {
		return
	}
	c.Casting.Rounds--
	if c.Casting.Rounds == 0 {
		t.Log("spells", "%s's %s is ready.", c, c.Casting.Power).
			Numbers(c, "%s's spell is ready.", c).Tone(rules.ToneGood)
	}
}

func ruinSpell(t *rules.Table, c *Fighter, why string) {
	if c.Casting.Power == "" || !t.Whether("ruined", c, "the spell is ruined", true) {
		return
	}
	t.Mark("ruins the spell")
	t.Log("spells", "%s is %s, so %s is ruined.", c, why, c.Casting.Power).
		Public(c, "%s's spell is ruined.", c).Tone(rules.ToneWarning)
	c.Casting = Casting{}
}

func mayUse(t *rules.Table, m rules.Member, p *rules.Power) {
	by := fighter(m)
	if !p.Spell {
		mustBeAble(t, by, "spells", "use a power")
		return
	}
	mustBeAble(t, by, "spells", "cast a spell")
	if by.bleeding() > 0 {
		t.Forbid("wounds", "%s is bleeding and cannot cast a spell.", by)
	}
}

func isPrepared(m rules.Member, p *rules.Power) bool {
	casting := fighter(m).Casting.Power
	return casting != "" && rules.SameName(casting, p.Name)
}

func release(t *rules.Table, m rules.Member, p *rules.Power) {
	by := fighter(m)
	if !isPrepared(by, p) {
		return
	}
	if by.Casting.Rounds > 0 {
		t.Log("spells", "%s releases %s %s early.", by, p.Name, rules.Count(by.Casting.Rounds, "round")).
			Tone(rules.ToneWarning)
	}
	by.Casting = Casting{}
}

func spellHints(target *Fighter) []string {
	if target.Casting.Power == "" {
		return nil
	}
	return []string{"any damage ruins " + target.Casting.Power}
}

func (casting Casting) state() rules.Value {
	if casting.Power == "" {
		return rules.Null
	}
	return rules.Text(casting.Power)
}

func (casting Casting) tags() []rules.Tag {
	tag := rules.Tag{Seen: "casting", Tone: rules.ToneNote, Rule: "spells"}
	switch left := rules.Count(casting.Rounds, "round"); {
	case casting.Power == "":
		return nil
	case casting.Rounds == 0:
		tag.Label, tag.Tone = casting.Power+" is ready", rules.ToneGood
		tag.Plain = rules.Capital(tag.Label) + " to release. Any damage ruins it."
	default:
		tag.Label = "casting " + casting.Power + ", " + left
		tag.Plain = "You are casting " + casting.Power + ": " + left + " to go. Any damage ruins it."
	}
	return []rules.Tag{tag}
}
