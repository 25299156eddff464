package gurps

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var (
	gcsDamage = regexp.MustCompile(`^(\d+d\d*(?:[+-]\d+)?(?:[x×]\d+)?|\d+\b)\s*(?:\((\d*\.?\d+)\))?` +
		`\s*([a-zA-Z]+(?:\+\+|[+-]\B)?)?(.*)$`)
	figures  = regexp.MustCompile(`\d{1,4}`)
	bodyBlow = regexp.MustCompile(`(?i)^(punch|kick|bite)`)
)

// A source is the list of the sheet that a weapon hangs in.
type source int

const (
	fromBody source = iota // a trait or a skill
	fromSpell
	fromEquipment
)

// An arsenal gathers a sheet's weapons.
type arsenal struct {
	sheet   *gcsSheet
	weapons []rankedWeapon
	block   int
}

type rankedWeapon struct {
	Weapon
	rank int
}

func (s *gcsSheet) readWeapons() {
	a := arsenal{sheet: s}
	a.search(slices.Concat(s.traits(), s.file.Skills), fromBody)
	a.search(s.file.Spells, fromSpell)
	a.search(s.file.Equipment, fromEquipment)

	slices.SortStableFunc(a.weapons, func(x, y rankedWeapon) int { return x.rank - y.rank })
	weapons := make([]Weapon, min(len(a.weapons), maxWeapons))
	for i := range weapons {
		weapons[i] = a.weapons[i].Weapon
	}
	if len(a.weapons) > maxWeapons {
		s.Warn("only its first %d weapons are read, which is the most that a sheet holds", maxWeapons)
	}
	numberNamesakes(weapons)
	records := make([]rules.Values, len(weapons))
	for i := range weapons {
		records[i] = rules.ValuesOf(weapons[i])
		if weapons[i].ranged() {
			delete(records[i], "reach")
		}
	}
	s.Sheet["weapons"] = rules.Encode(records)
	if len(weapons) == 0 {
		s.Warn("it has no weapon that can be used")
	}
	s.setOrClear("block", a.block)
}

func (a *arsenal) search(rows []gcsRow, from source) {
	for _, row := range rows {
		if row.Disabled || from == fromEquipment && !row.atHand() {
			continue
		}
		for _, w := range row.Weapons {
			if !w.Hide && len(a.weapons) <= maxWeapons {
				a.add(row, w, from)
			}
		}
		a.search(row.Children, from)
	}
}

func (a *arsenal) add(row gcsRow, w gcsWeapon, from source) {
	label := cmp.Or(plainName(row.label(), 80), "weapon")
	name, skill, parry := label, max(0, whole(w.Calc.Level)), max(0, whole(w.Calc.Parry))
	if usage := plainName(row.fill(w.Usage), 30); usage != "" && !strings.EqualFold(usage, label) {
		name = fmt.Sprintf("%s (%s)", label, usage)
	}
	a.block = max(a.block, whole(w.Calc.Block))
	weapon := Weapon{
		Name: name, Skill: min(skill, maxScore), Parry: new(min(parry, maxScore)), Ready: true,
		Reach:   longestReach(cmp.Or(w.Calc.Reach.Text(), w.Reach.Text())),
		Natural: from != fromEquipment || bodyBlow.MatchString(w.Usage),
	}
	if !weapon.Natural {
		weapon.Item = label
	}
	if !a.readDamage(&weapon, row.fill(w.Calc.Damage.Text())) {
		return
	}
	if melee := w.Type == "melee_weapon" || w.Type == "" && strings.HasPrefix(w.ID, "w"); melee {
		marks := strings.ToUpper(w.Calc.Parry.Text() + w.Parry.Text())
		weapon.Fencing = parry > 0 && strings.Contains(marks, "F")
		weapon.Unbalanced = parry > 0 && strings.Contains(marks, "U")
	} else {
		a.readRanged(&weapon, row, w)
	}
	if skill == 0 {
		a.sheet.Warn("%s has no skill level", name)
	}
	if !slices.ContainsFunc(a.weapons, func(other rankedWeapon) bool {
		return rules.Encode(other.Weapon) == rules.Encode(weapon)
	}) {
		a.weapons = append(a.weapons, rankedWeapon{weapon, rank(weapon, label, from)})
	}
}

// rank puts the likeliest weapon first, since that is the default. Everyone has a bite, and few would use it.
func rank(w Weapon, label string, from source) int {
	everyones := strings.EqualFold(label, "natural attacks")
	switch {
	case w.Skill == 0 || from == fromSpell:
		return 5
	case w.missile() == bullet && !w.Natural:
		return -1
	case w.missile() == thrown:
		return 3
	case !w.Natural && w.parry() > 0:
		return 0
	case from == fromBody && !everyones:
		return 1
	case from == fromEquipment:
		return 2
	case w.parry() > 0:
		return 3
	}
	return 4
}

// longestReach reads "C", "C,1" or "2-3*".
func longestReach(text string) (yards int) {
	found := figures.FindAllString(text, -1)
	if found == nil && !strings.ContainsAny(text, "Cc") {
		return 1
	}
	for _, figure := range found {
		n, _ := strconv.Atoi(figure)
		yards = max(yards, n)
	}
	return yards
}

// readDamage reads "2d(2) imp" and the like, and reports whether there was anything to roll.
func (a *arsenal) readDamage(w *Weapon, text string) bool {
	parts := gcsDamage.FindStringSubmatch(text)
	var err error
	if parts != nil {
		w.Damage, err = dice.Parse(parts[1])
		w.Divisor, _ = strconv.ParseFloat(parts[2], 64)
	}
	if parts == nil || err != nil || w.Divisor > float64(divisorField.Max) {
		a.unread(w, text, "has no dice to roll, so it is only kept in the notes")
		return false
	}
	kind, problems := damageTypeField.Read(rules.Text(parts[3]))
	w.Type = damageType(kind.Text())
	switch {
	case problems != nil || !kind.Given():
		w.Type = crushing
		a.unread(w, text, "is of a type that these rules lack, so it is read as crushing and kept in the notes")
	case strings.TrimSpace(parts[4]) != "":
		a.unread(w, text, fmt.Sprintf("is read as %s %s, and the rest is kept in the notes", parts[1], w.Type))
	}
	return true
}

func (a *arsenal) unread(w *Weapon, text, verdict string) {
	if before := len(a.sheet.Warnings); before < 2*maxWeapons {
		a.sheet.Warn("%s: the damage “%.60s” %s", w.Name, text, verdict)
		if len(a.sheet.Warnings) > before {
			a.sheet.Note(fmt.Sprintf("%s: skill %d, %s", w.Name, w.Skill, text))
		}
	}
}
