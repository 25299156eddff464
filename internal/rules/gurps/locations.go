package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

const randomLocation = "random"

// A location is a row of the hit location table.
type location struct {
	name      string
	toHit     int
	dr        int // on top of any armour
	wounding  map[damageType]multiplier
	knockdown int  // the modifier on a major wound
	tender    bool // any shock calls for a knockdown roll
	vital     bool // a homogenous or diffuse body lacks it, and an unliving one is hurt there as usual
	crippling int  // crippled by more than HP ÷ this; 0 if it cannot be
}

var (
	limbWounding   = map[damageType]multiplier{impaling: times(1), largePiercing: times(1), hugePiercing: times(1)}
	neckWounding   = map[damageType]multiplier{crushing: halfAgain, cutting: times(2)}
	brainWounding  = everyType(times(4))
	vitalsWounding = map[damageType]multiplier{
		impaling: times(3), smallPiercing: times(3), piercing: times(3), largePiercing: times(3), hugePiercing: times(3),
	}
)

var (
	torso  = &location{name: "torso"}
	skull  = &location{name: "skull", toHit: -7, dr: 2, wounding: brainWounding, knockdown: -10, tender: true, vital: true}
	eye    = &location{name: "eye", toHit: -9, wounding: brainWounding, knockdown: -10, tender: true, vital: true}
	face   = &location{name: "face", toHit: -5, knockdown: -5, tender: true}
	neck   = &location{name: "neck", toHit: -5, wounding: neckWounding}
	vitals = &location{name: "vitals", toHit: -3, wounding: vitalsWounding, knockdown: -5, tender: true, vital: true}
	groin  = &location{name: "groin", toHit: -3, knockdown: -5}
	arm    = &location{name: "arm", toHit: -2, wounding: limbWounding, crippling: 2}
	leg    = &location{name: "leg", toHit: -2, wounding: limbWounding, crippling: 2}
	hand   = &location{name: "hand", toHit: -4, wounding: limbWounding, crippling: 3}
	foot   = &location{name: "foot", toHit: -4, wounding: limbWounding, crippling: 3}

	locations = []*location{torso, skull, face, neck, vitals, groin, arm, leg, hand, foot, eye}
)

func everyType(m multiplier) map[damageType]multiplier {
	wounding := map[damageType]multiplier{}
	for _, option := range damageTypeField.Options {
		wounding[damageType(option.Value.Text())] = m
	}
	return wounding
}

func randomLocationTable(roll int) *location {
	switch roll {
	case 3, 4:
		return skull
	case 5:
		return face
	case 6, 7, 13, 14:
		return leg
	case 8, 12:
		return arm
	case 11:
		return groin
	case 15:
		return hand
	case 16:
		return foot
	case 17, 18:
		return neck
	}
	return torso
}

// findLocation returns nil for a random one.
func findLocation(name string) *location {
	if i := slices.IndexFunc(locations, func(at *location) bool { return at.name == name }); i >= 0 {
		return locations[i]
	}
	return nil
}

var landings = locationOptions(false)

func locationOptions(withPenalties bool) (options []rules.Option) {
	for _, at := range locations {
		label := at.name
		if withPenalties && at.toHit != 0 {
			label = fmt.Sprintf("%s (%s)", at.name, rules.Signed(at.toHit))
		}
		options = append(options, rules.Opt(at.name, label))
	}
	return options
}

func locationField(withPenalties bool) rules.Field {
	return rules.Field{
		Name: "location", Label: "Location", Kind: rules.KindChoice, Default: rules.Text(torso.name), More: true,
		Options: slices.Insert(locationOptions(withPenalties), 1, rules.Opt(randomLocation, "random")),
	}
}

// settleLocation rolls for a blow that was not aimed. Without an attacker, the roll is the GM's.
func settleLocation(t *rules.Table, by rules.Member, target *Fighter, aim *location) *location {
	if aim != nil {
		return aim
	}
	roll, at := tableRoll(t, rules.Question{
		Name: "location", Label: "Hit location", Owner: by, Rule: "locations",
	}, randomLocationTable)
	at = findLocation(t.Which("location", target, "is hit in the", at.name, landings))
	t.Log("locations", "%d on the hit location table: the %s.", roll, at.name)
	return at
}
