package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

var toField = rules.Field{Name: "to", Label: "To", Kind: rules.KindHex, Required: true}

type placeArgs struct {
	To hex.Hex `json:"to"`
}

var tokenSteps = []rules.Action{
	{
		Do: DoPlace, Label: "Place", Place: rules.PlaceOwn, Target: rules.Several, Together: true,
		Check: mapped, Fields: rules.Fields{toField}, Run: placeTokens,
		Args: rules.Takes[placeArgs](),
	},
	{
		Do: DoMove, Label: "Move", Place: rules.PlaceOwn, Target: rules.One,
		Check: mapped, Run: move,
		Args: rules.Takes[Walk](),
		Fields: rules.Fields{
			toField,
			{Name: "via", Label: "By way of", Kind: rules.KindHexes, Trait: rules.TraitInOrder, Max: maxVia},
			{Name: "by_player", Label: "As the players know the way", Kind: rules.KindFlag, Unlisted: true},
		},
	},
	{Do: DoLift, Label: "Take off the map", Place: rules.PlaceOwn, Target: rules.Several, Check: mapped, Run: lift},
}

func checkStandable(t *rules.Table, m rules.Member, at hex.Hex) {
	switch terrain := t.Fight.Map; {
	case terrain == nil:
		t.Refuse("%s cannot stand at %s: this fight has no map.", m, at)
	case !terrain.Holds(at) && terrain.Shape().Rectangular():
		t.Refuse("%s cannot stand at %s: it is off the map, which is %s.", m, at, terrain.Shape())
	case !terrain.Holds(at):
		t.Refuse("%s cannot stand at %s: it is off the map, whose radius is %d.", m, at, terrain.Radius())
	case terrain.Cell(at).Terrain == hex.Door && !terrain.Standable(at):
		t.Refuse("%s cannot stand at %s: it is a closed door.", m, at)
	case !terrain.Standable(at):
		t.Refuse("%s cannot stand at %s: it is a wall.", m, at)
	}
}

func place(t *rules.Table, m rules.Member, at hex.Hex) {
	checkStandable(t, m, at)
	m.Who().At = &at
}

// placeToken puts a token down at no cost, as the GM does when setting up or putting a mistake right.
func placeToken(t *rules.Table, m rules.Member, at hex.Hex) {
	place(t, m, at)
	t.Fight.DropArrows(m)
	t.Log("", "%s is placed at %s.", m, at)
}

// placeTokens puts one token on the hex, or a group on the free hexes nearest to it.
func placeTokens(t *rules.Table, c rules.Call) {
	at, waiting := rules.ArgsOf[placeArgs](c).To, c.Targets
	if len(waiting) == 1 {
		placeToken(t, c.Target, at)
		return
	}
	checkStandable(t, c.Target, at)
	taken := map[hex.Hex]bool{}
	for m := range rules.All[rules.Member](t.Fight) {
		if m.Who().At != nil && !slices.Contains(waiting, m) {
			taken[*m.Who().At] = true
		}
	}
	for h := range t.Fight.Map.Outward(at) {
		if !taken[h] {
			placeToken(t, waiting[0], h)
			waiting = waiting[1:]
		}
		if len(waiting) == 0 {
			return
		}
	}
	t.Refuse("There is room there for only %d of the %d.", len(c.Targets)-len(waiting), len(c.Targets))
}

func lift(t *rules.Table, c rules.Call) {
	c.Target.Who().At = nil
	t.Fight.DropArrows(c.Target)
	t.Log("", "%s is taken off the map.", c.Target)
}
