package gurps

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"

	"stagger/internal/rules"
)

const yardsInMile = 1760

var (
	gcsShots    = regexp.MustCompile(`(?i)^(T|[\d,]+)(?:\s*\+\s*(\d+))?[^(]*(?:\((\d+)\s*(i?)\))?`)
	gcsRate     = regexp.MustCompile(`^(\d+)(?:\s*[x×]\s*(\d+))?`)
	slowMissile = regexp.MustCompile(`(?i)bow\b|sling|blowpipe|prodd|atlatl`)
)

// gcsRanged is a ranged weapon's figures, as typed or as computed.
type gcsRanged struct {
	Accuracy, Range, Shots, Bulk, Recoil rules.Value

	RateOfFire rules.Value `json:"rate_of_fire"`
}

// or fills what was not computed from what was typed.
func (calc gcsRanged) or(typed gcsRanged) gcsRanged {
	pick := func(computed, typed rules.Value) rules.Value {
		return rules.Text(strings.TrimSpace(cmp.Or(computed.Text(), typed.Text())))
	}
	return gcsRanged{
		Accuracy: pick(calc.Accuracy, typed.Accuracy), Range: pick(calc.Range, typed.Range),
		Shots: pick(calc.Shots, typed.Shots), Bulk: pick(calc.Bulk, typed.Bulk),
		Recoil: pick(calc.Recoil, typed.Recoil), RateOfFire: pick(calc.RateOfFire, typed.RateOfFire),
	}
}

func (a *arsenal) readRanged(weapon *Weapon, row gcsRow, w gcsWeapon) {
	figures := w.Calc.or(w.gcsRanged)
	weapon.Parry, weapon.Reach = nil, 0
	a.readRange(weapon, figures.Range.Text())
	for part := range strings.SplitSeq(figures.Accuracy.Text(), "+") { // the weapon's own, and its sight's
		weapon.Acc = min(weapon.Acc+max(0, whole(rules.Text(part))), maxScore)
	}
	if parts := gcsRate.FindStringSubmatch(figures.RateOfFire.Text()); parts != nil {
		weapon.RoF, weapon.Pellets = upTo(maxShots, parts[1]), upTo(maxShots, parts[2])
	}
	weapon.Recoil = upTo(maxScore, figures.Recoil.Text())
	weapon.Bulk = -upTo(maxScore, strings.TrimLeft(figures.Bulk.Text(), "-−"))
	isThrown := a.readShots(weapon, figures.Shots.Text())

	byMuscle := strings.ContainsAny(w.Range.Text(), "x×")
	switch {
	case isThrown || strings.HasPrefix(rules.Fold(w.Usage), "throw"):
		weapon.Missile, weapon.Capacity, weapon.Reload = thrown, 0, 0
		if quantity := upTo(maxHP, row.Quantity.Text()); quantity > 1 {
			weapon.Capacity = quantity
		}
	case byMuscle || slowMissile.MatchString(weapon.Name):
		weapon.Missile = arrow
	default:
		weapon.Missile = bullet
		if weapon.Natural {
			a.sheet.Warn("%s is read as a bullet, which can only be dodged", weapon.Name)
		}
	}
}

// upTo reads the whole number that a text starts with, or 0.
func upTo(most int, text string) int { return min(max(0, whole(rules.Text(text))), most) }

// readRange reads "150/1,850", "100" or "x15/x20".
func (a *arsenal) readRange(weapon *Weapon, text string) {
	half, most, hasHalf := strings.Cut(text, "/")
	if !hasHalf {
		half, most = "", text
	}
	unit := 1.0
	if _, rest := measure(rules.Text(most)); strings.HasPrefix(rest, "mi") && !strings.HasPrefix(rest, "min") {
		unit = yardsInMile
	}
	weapon.Range = [2]int{a.yards(half, unit), a.yards(most, unit)}
	if weapon.maxRange() == 0 || weapon.maxRange() < weapon.halfRange() {
		weapon.Range = [2]int{0, maxYards}
		fault := fmt.Sprintf("the range “%.40s” cannot be read", text)
		if text == "" {
			fault = "the file gives no range"
		}
		a.sheet.Warn("%s: %s, so it has no limit", weapon.Name, fault)
	}
}

func (a *arsenal) yards(text string, unit float64) int {
	text = strings.TrimSpace(text)
	if figure := strings.TrimLeft(text, "x×"); figure != text {
		text, unit = figure, float64(a.sheet.Sheet["st"].Int())
	}
	n, _ := measure(rules.Text(text))
	return int(min(max(0, math.Floor(n*unit)), maxYards))
}

// readShots reads "1(2)", "15+1(3)", "5(3i)" or "T", and reports whether it is the last, for a thrown weapon.
func (a *arsenal) readShots(weapon *Weapon, text string) (isThrown bool) {
	parts := gcsShots.FindStringSubmatch(text)
	if parts == nil {
		if strings.Trim(text, "-–") != "" {
			a.sheet.Warn("%s: the shots “%.40s” cannot be read, so it never runs out", weapon.Name, text)
		}
		return false
	}
	weapon.Capacity = min(upTo(maxHP, parts[1])+upTo(maxHP, parts[2]), maxHP)
	weapon.Reload = upTo(maxReload, parts[3])
	if oneByOne := parts[4] != ""; oneByOne && weapon.Capacity > 1 {
		each := weapon.Reload
		weapon.Reload = min(each*weapon.Capacity, maxReload)
		a.sheet.Warn("%s loads one shot in %s, which is read as %d for all %d",
			weapon.Name, rules.Count(each, "turn"), weapon.Reload, weapon.Capacity)
	}
	return strings.EqualFold(parts[1], "T")
}
