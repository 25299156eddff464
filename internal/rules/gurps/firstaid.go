package gurps

import (
	"cmp"
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const (
	bandageHP      = 1
	untrainedAid   = -4 // to IQ
	usualTechLevel = 3
	maxTechLevel   = 12
)

// Care is the first aid that someone has had, and after which of their fights.
type Care struct {
	Fight    int  `json:"fight,omitempty"`
	Bandaged bool `json:"bandaged,omitempty"`
	Treated  bool `json:"treated,omitempty"` // a First Aid roll has been made
}

// care is what has been done since the latest fight began. One under way counts, and so matches its aftermath.
func (c *Fighter) care(f *rules.Fight) Care {
	latest := c.Fights
	if !f.Camp {
		latest++
	}
	if c.Care.Fight != latest {
		return Care{Fight: latest}
	}
	return c.Care
}

func firstAidDice(techLevel int) dice.Expr {
	switch {
	case techLevel <= 7:
		return dice.New(1, 6, techLevel/2-4)
	case techLevel == 8:
		return dice.New(1, 6, 0)
	}
	return dice.New(1, 6, +1)
}

type firstAidArgs struct {
	Modifier    int  `json:"modifier"`
	TechLevel   *int `json:"tech_level"`
	BandageOnly bool `json:"bandage_only"`
}

// A treatment is first aid, before its rolls.
type treatment struct {
	firstAidArgs
	medic, patient *Fighter
}

// treatmentOf has the patient treat themselves when nobody else does.
func treatmentOf(call rules.Call) treatment {
	patient := fighter(call.Target)
	return treatment{rules.ArgsOf[firstAidArgs](call), cmp.Or(fighter(call.By), patient), patient}
}

func (aid treatment) techLevel() int {
	return *cmp.Or(aid.TechLevel, aid.medic.TechLevel, new(usualTechLevel))
}

func (aid treatment) skill() rules.Sum {
	c := aid.medic
	best := score("IQ", c.IQ).Plus("untrained", untrainedAid)
	for _, name := range c.scoresNamed("first aid") {
		if level, _ := c.findSkill(name); level > best.Total() {
			best = score("First Aid", level)
		}
	}
	return best.Plus("shock", -c.shock()).Plus("modifier", aid.Modifier)
}

// spent reports whether this kind of aid has already been given.
func (aid treatment) spent(f *rules.Fight) bool {
	care := aid.patient.care(f)
	return care.Treated || (care.Bandaged && aid.BandageOnly)
}

var firstAidAction = rules.Action{
	Do: "first_aid", Label: "First aid", Rule: "first-aid",
	By: rules.Optional, Target: rules.One, Acts: true, Refits: true,
	Args: rules.Takes[firstAidArgs](),
	Fields: rules.Fields{
		modifierField("modifier", "Modifier"),
		{Name: "tech_level", Label: "Tech level", Kind: rules.KindNumber, Max: maxTechLevel},
		{Name: "bandage_only", Label: "Only a bandage, with no roll", Kind: rules.KindFlag},
	},
	Tailor: tailorFirstAid,
	Check: func(t *rules.Table, call rules.Call) {
		aid := treatmentOf(call)
		if aid.patient.Dead {
			t.Refuse("%s is dead, and past first aid.", aid.patient)
		}
		mustBeAble(t, aid.medic, "give first aid")
		switch c := aid.patient; {
		case c.bleeds():
		case c.HP == c.MaxHP:
			t.Forbid("first-aid", "%s is unhurt.", c)
		case aid.spent(t.Fight):
			t.Forbid("first-aid", "%s has already had first aid after this fight.", c)
		}
	},
	Run: func(t *rules.Table, call rules.Call) { giveFirstAid(t, treatmentOf(call)) },
}

func tailorFirstAid(f *rules.Fight, call rules.Call, form *rules.Form) {
	form.Seldom = true
	if call.Target == nil {
		return
	}
	aid := treatmentOf(call)
	c := aid.patient
	form.Seldom = !c.bleeds() && (!f.Camp || c.HP == c.MaxHP)
	form.Fields.Find("tech_level").Placeholder = fmt.Sprint(aid.techLevel())
	form.Hints = []string{"given by " + aid.medic.Name, fmt.Sprintf("%d HP lost", c.MaxHP-c.HP)}
	if !aid.BandageOnly {
		form.Working = aid.skill()
		form.Hints = append(form.Hints, fmt.Sprintf("a success heals %s, and at least 1", firstAidDice(aid.techLevel())))
	}
}

// giveFirstAid always includes the bandage, so a failed roll still gives 1 HP. That is a ruling.
func giveFirstAid(t *rules.Table, aid treatment) {
	c, care := aid.patient, aid.patient.care(t.Fight)
	t.Log("first-aid", "%s tends to %s.", aid.medic, c).Public(c, "%s tends to %s.", aid.medic, c)
	onlyBleeding := aid.spent(t.Fight) && c.bleeds()
	stopBleeding(t, c)
	if onlyBleeding {
		return
	}
	points := bandageHP
	if !aid.BandageOnly {
		points = max(points, rollFirstAid(t, aid))
	}
	if care.Bandaged && !aid.spent(t.Fight) {
		t.Log("first-aid", "The bandage has already given %d of that.", bandageHP)
		points -= bandageHP
	}
	c.Care = Care{Fight: care.Fight, Bandaged: true, Treated: care.Treated || !aid.BandageOnly}
	restore(t, c, t.HowMany("first_aid_hp", c, "HP from first aid", points, maxHP), "is treated")
	mendWounds(t, c)
}

func rollFirstAid(t *rules.Table, aid treatment) (points int) {
	skill := aid.skill()
	roll, passed := successRoll(t, rules.Question{
		Name: "first_aid", Label: "First Aid roll", Owner: aid.medic, Rule: "first-aid", Working: skill,
	}, passes)
	if !t.Whether("first_aid", aid.medic, "passes the First Aid roll", passed) {
		t.Log("first-aid", "%s rolls %d against %s, and fails. Only the bandage helps.", aid.medic, roll, skill)
		return 0
	}
	t.Mark("succeeds")
	healing := firstAidDice(aid.techLevel())
	points = t.Roll(rules.Question{Name: "heal", Label: "HP healed", Owner: aid.medic, Rule: "first-aid", Dice: healing})
	t.Log("first-aid", "%s rolls %d against %s, and succeeds. At TL %d that heals %s, and at least 1: %d.",
		aid.medic, roll, skill, aid.techLevel(), healing, max(points, bandageHP))
	return points
}

// mostRecoveryRolls are made in one rest. After that, the days give their average.
const mostRecoveryRolls = 100

// recoverNaturally makes a HT roll for each hit point that rest offers, and returns how many are gained.
func recoverNaturally(t *rules.Table, c *Fighter, offered int) (gained int) {
	target, rolls := c.health(t.Fight), 0
	for ; rolls < min(offered, mostRecoveryRolls) && c.HP+gained < c.MaxHP; rolls++ {
		roll, passed := successRoll(t, rules.Question{
			Name: "recovery", Label: "HT roll to recover 1 HP", Owner: c, Rule: "recovery", Working: target,
		}, passes)
		t.Log("recovery", "%s rolls %d against %s, and %s.", c, roll, target, outcome{roll, target.Total()})
		if passed {
			gained++
		}
	}
	if left := offered - rolls; left > 0 && c.HP+gained < c.MaxHP {
		average := left * waysToPass(target.Total()) / waysToRoll
		t.Log("recovery", "The other %d rolls give their average: %d HP.", left, average)
		gained += average
	}
	return t.HowMany("recovery", c, "HP recovered", gained, maxHP)
}
