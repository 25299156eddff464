package gurps

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

type damageType string

const (
	crushing      damageType = "cr"
	cutting       damageType = "cut"
	impaling      damageType = "imp"
	smallPiercing damageType = "pi-"
	piercing      damageType = "pi"
	largePiercing damageType = "pi+"
	hugePiercing  damageType = "pi++"
	burning       damageType = "burn"
	toxic         damageType = "tox"
	corrosion     damageType = "cor"
	fatigue       damageType = "fat" // costs FP, and no HP
)

var damageTypeField = rules.Field{
	Name: "type", Label: "Type", Kind: rules.KindChoice, Trait: rules.TraitDamageType,
	Default: rules.Text(string(crushing)),
	Options: []rules.Option{
		rules.Opt(crushing, "crushing"), rules.Opt(cutting, "cutting"), rules.Opt(impaling, "impaling"),
		rules.Opt(smallPiercing, "small piercing"), rules.Opt(piercing, "piercing"),
		rules.Opt(largePiercing, "large piercing"), rules.Opt(hugePiercing, "huge piercing"),
		rules.Opt(burning, "burning"), rules.Opt(toxic, "toxic"),
		rules.Opt(corrosion, "corrosion"), rules.Opt(fatigue, "fatigue"),
	},
}

// A multiplier is a wounding modifier, as a fraction.
type multiplier struct{ over, under int }

func times(n int) multiplier { return multiplier{n, 1} }

var halfAgain = multiplier{3, 2}

// of multiplies, and rounds down.
func (m multiplier) of(damage int) int { return damage * m.over / m.under }

func (m multiplier) float() float64 { return float64(m.over) / float64(m.under) }

func (m multiplier) String() string {
	if m.under > 2 {
		return fmt.Sprintf("%d/%d", m.over, m.under)
	}
	return strconv.FormatFloat(m.float(), 'f', -1, 64)
}

func (kind damageType) wounding() multiplier {
	switch kind {
	case smallPiercing:
		return multiplier{1, 2}
	case cutting, largePiercing:
		return halfAgain
	case impaling, hugePiercing:
		return times(2)
	}
	return times(1)
}

func (kind damageType) leastDamage() int {
	if kind == crushing {
		return 0
	}
	return 1
}

// A blow is basic damage on its way to a target.
type blow struct {
	by, target *Fighter // by is nil when nobody struck it
	damage     int
	kind       damageType
	divisor    float64 // 0 for none
	at         *location
	critical   hitEffect
	inward     bool // it is an effect's, and meets no armour
	backfired  bool // it came of a critical miss
}

// mark notes an outcome for the odds, which are those of what an attack does to its target.
func (b blow) mark(t *rules.Table, outcome string) {
	if !b.backfired {
		t.Mark(outcome)
	}
}

func (b blow) wounding() multiplier {
	local, special := b.at.wounding[b.kind]
	if tolerant, replaced := toleranceWounding[b.target.Tolerance][b.kind]; replaced && !b.at.vital {
		return tolerant
	}
	if special {
		return local
	}
	return b.kind.wounding()
}

// armour is the DR at a location. Ruling: one that the sheet leaves out has the torso's, and an eye the face's.
func (c *Fighter) armour(at *location) int {
	dr, listed := c.Armour[at.name]
	if !listed && at.name == eye.name {
		dr, listed = c.Armour[face.name]
	}
	if !listed {
		dr = c.DR
	}
	return max(0, dr+at.dr+c.Modifier("dr"))
}

func (b blow) divides() bool { return b.divisor != 0 && b.divisor != 1 }

// dr is the DR that counts against the blow, rounded down. Against a divisor below 1, bare skin counts as DR 1.
func (b blow) dr() int {
	dr := b.target.armour(b.at)
	switch {
	case b.inward:
		return 0
	case !b.divides():
	case dr == 0 && b.divisor < 1:
		dr = 1
	default:
		// In whole thousandths, since 7 ÷ 0.1 in floating point can fall short of 70.
		dr = dr * 1000 / max(1, int(math.Round(b.divisor*1000)))
	}
	if b.critical == halfDR {
		dr /= 2
	}
	return dr
}

// wound is the injury before a limb or a diffuse body caps it.
func (b blow) wound() int {
	through := b.damage - b.dr()
	if through <= 0 || b.kind == fatigue {
		return 0
	}
	return max(1, b.wounding().of(through))
}

func (b blow) injury() int {
	injury := b.wound()
	if b.at.crippling > 0 {
		injury = min(injury, b.target.cripplingInjury(b.at))
	}
	if b.target.Tolerance == diffuse {
		injury = min(injury, b.kind.mostDiffuse())
	}
	return injury
}

// String shows the way from damage to injury.
func (b blow) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %s", b.damage, b.kind)
	if b.at != torso {
		fmt.Fprintf(&text, " to the %s", b.at.name)
	}
	fmt.Fprintf(&text, " − DR %d", b.dr())
	var cuts []string
	if b.divides() {
		cuts = append(cuts, fmt.Sprintf(" against a divisor of %g", b.divisor))
	}
	if b.critical == halfDR {
		cuts = append(cuts, " halved")
	}
	if cuts != nil {
		fmt.Fprintf(&text, " (%d%s)", b.target.armour(b.at), strings.Join(cuts, ","))
	}
	for _, term := range (rules.Sum{}).PlusEffects(b.target.Who(), "dr") {
		if !b.inward {
			fmt.Fprintf(&text, " (with %s %s)", term.Reason, rules.Signed(term.Amount))
		}
	}
	through := max(0, b.damage-b.dr())
	fmt.Fprintf(&text, " = %d", through)
	if b.wound() > 0 && b.wounding() != times(1) {
		fmt.Fprintf(&text, ", × %s = %d", b.wounding(), b.wound())
	}
	switch tolerance := b.target.Tolerance; {
	case b.injury() < b.wound() && tolerance == diffuse:
		fmt.Fprintf(&text, ", of which a diffuse body takes %d", b.injury())
	case b.injury() < b.wound():
		fmt.Fprintf(&text, ", of which the %s can take %d", b.at.name, b.injury())
	case b.wound() > 0 && toleranceWounding[tolerance] != nil && b.kind.pierces() && !b.at.vital:
		fmt.Fprintf(&text, " (%s)", tolerance)
	}
	return text.String()
}
