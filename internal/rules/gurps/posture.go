package gurps

import (
	"slices"

	"stagger/internal/rules"
)

const crawl = 1 // yards a turn

// A posture is a row of the posture table.
type posture struct {
	name    string
	attack  int // in melee
	defence int
	target  int // to hit it at range
	thirds  int // of Move
	plain   string
}

var (
	standing  = &posture{name: "standing", thirds: 3}
	crouching = &posture{"crouching", -2, 0, -2, 2, "Crouching: −2 to attack in melee, and two thirds of your Move."}
	kneeling  = &posture{"kneeling", -2, -2, -2, 1, "Kneeling: −2 in melee and to defend, and a third of your Move."}
	sitting   = &posture{"sitting", -2, -2, -2, 0, "Sitting: −2 in melee and to defend, and you cannot move."}
	prone     = &posture{name: "prone", attack: -4, defence: -3, target: -2}

	postures = []*posture{standing, crouching, kneeling, sitting, prone}
)

// findPosture returns standing for any name that is not a posture's.
func findPosture(name string) *posture {
	return postures[max(0, slices.IndexFunc(postures, func(p *posture) bool { return p.name == name }))]
}

func (c *Fighter) posture() *posture {
	if c.Prone {
		return prone
	}
	return findPosture(c.Low)
}

func (c *Fighter) setPosture(p *posture) {
	c.Prone, c.Low = p == prone, ""
	if p != prone && p != standing {
		c.Low = p.name
	}
}

func (c *Fighter) fall() { c.setPosture(prone) }

func (c *Fighter) setProne(down bool) {
	if down || c.Prone {
		c.Prone, c.Low = down, ""
	}
}

func (p *posture) onFeet() bool { return p == standing || p == crouching }

func postureOptions(wanted func(*posture) bool) (options []rules.Option) {
	for _, p := range postures {
		if wanted(p) {
			options = append(options, rules.Opt(p.name, p.name))
		}
	}
	return options
}

// tooFar reports whether a change of posture takes more than one turn.
func tooFar(f *rules.Fight, c *Fighter, to *posture) bool {
	return optionsOf(f).SlowStanding && !f.Camp && c.Prone && to.onFeet()
}

type postureArgs struct {
	Posture string `json:"posture"`
}

var postureAction = rules.Action{
	Do: "posture", Label: "Posture", Rule: "posture", By: rules.One, Acts: true,
	Args: rules.Takes[postureArgs](),
	Fields: rules.Fields{{
		Name: "posture", Label: "Posture", Kind: rules.KindChoice, Required: true,
		Options: postureOptions(func(*posture) bool { return true }),
	}},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		if c := fighter(call.By); c != nil {
			form.Hints = []string{"now " + c.posture().name}
			form.Offer("posture", postureOptions(func(p *posture) bool {
				lamed := c.lame() && p.onFeet()
				return p != c.posture() && !lamed && !tooFar(f, c, p)
			}))
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		c, to := fighter(call.By), findPosture(rules.ArgsOf[postureArgs](call).Posture)
		mustBeAble(t, c, "change posture")
		if to.onFeet() {
			mustHaveLegs(t, c)
		}
		if tooFar(t.Fight, c, to) {
			t.ForbidLive("posture", "%s is prone, and must kneel or sit before getting up.", c)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		c.setPosture(findPosture(rules.ArgsOf[postureArgs](call).Posture))
		t.Log("posture", "%s is now %s.", c, c.posture().name).Public(c, "%s is now %s.", c, c.posture().name)
	},
}

func mustHaveLegs(t *rules.Table, c *Fighter) {
	if !c.posture().onFeet() && c.lame() {
		t.Forbid("crippling", "%s has a crippled leg or foot, and cannot get up.", c)
	}
}

var standAction = rules.Action{
	Do: "stand", Label: "Get up", Rule: "movement", By: rules.One, Acts: true,
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		c := fighter(call.By)
		form.Seldom = c == nil || c.posture() == standing
		switch {
		case c == nil:
		case tooFar(f, c, standing):
			form.Hints = []string{"takes the turn, and reaches kneeling"}
		case c.posture() != standing:
			form.Hints = []string{"takes the turn"}
		case c.conscious():
			form.Hints = []string{c.Name + " is already standing"}
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		mustBeAble(t, fighter(call.By), "get up")
		mustHaveLegs(t, fighter(call.By))
	},
	Run: func(t *rules.Table, call rules.Call) { stand(t, fighter(call.By)) },
}

func stand(t *rules.Table, c *Fighter) {
	switch {
	case c.posture() == standing:
		t.Log("movement", "%s is already standing.", c)
	case tooFar(t.Fight, c, standing) && t.Whether("kneels", c, "gets only as far as kneeling", true):
		c.setPosture(kneeling)
		t.Log("posture", "%s rises to kneeling, which takes the turn.", c).Public(c, "%s rises to kneeling.", c)
	default:
		c.setPosture(standing)
		t.Log("movement", "%s gets up, which takes the turn.", c).Public(c, "%s gets up.", c)
	}
}
