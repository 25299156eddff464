package gurps

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// unreadTraits start the names of traits that bear on a fight, beyond any bonus that the saved numbers hold.
var unreadTraits = []string{
	"360", "altered time rate", "berserk", "binding", "blindness", "combat paralysis", "combat reflexes",
	"constriction attack", "dread", "easy to kill", "enhanced time sense", "extra attack", "extra head", "extra life",
	"fit", "flight", "fragile", "gunslinger", "hemophilia", "heroic archer", "immunity", "insubstantial", "invisib",
	"lame", "low pain threshold", "magic resistance", "no legs", "numb", "one arm", "one eye", "one hand",
	"peripheral vision", "rapid healing", "recovery", "regenerat", "resistant", "supernatural durability",
	"susceptible", "trained by a master", "unfit", "unhealing", "unkillable", "very fit", "very rapid healing",
	"very unfit", "vulnerab", "weakness", "weapon master",
}

const toleranceKinds = `unliving|homogene?ous|diffuse|no (blood|brain|eyes|head|neck|vitals)|damage reduction`

var (
	toleranceKind  = regexp.MustCompile(toleranceKinds)
	toleranceTrait = regexp.MustCompile(`^(` + toleranceKinds + `)`) // some books make each kind a trait of its own
	trailingLevel  = regexp.MustCompile(`\d{1,3}$`)
)

// active lists the rows that count, at any depth.
func active(rows []gcsRow) (all []gcsRow) {
	for _, row := range rows {
		if !row.Disabled {
			all = append(append(all, row), active(row.Children)...)
		}
	}
	return all
}

// level is at least 1, since older files leave it out or write it into the name.
func (row *gcsRow) level() int {
	inName := rules.Text(trailingLevel.FindString(row.label()))
	return max(1, cmp.Or(whole(row.Calc.CurrentLevel), whole(row.Levels), whole(inName)))
}

func (s *gcsSheet) readTraits() {
	var highPain bool
	var hardToKill, hardToSubdue int
	var tolerances, unread []string
	size := whole(s.file.Profile.SM)
	for _, row := range active(s.traits()) {
		name := rules.Fold(row.label())
		starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
		size += row.sizeBonus()
		switch {
		case starts("high pain threshold"):
			highPain = true
		case starts("hard to kill"):
			hardToKill += row.level()
		case starts("hard to subdue"):
			hardToSubdue += row.level()
		case starts("injury tolerance"), toleranceTrait.MatchString(name):
			kinds := toleranceKind.FindAllString(row.withModifiers(), -1)
			tolerances = append(tolerances, kinds...)
			if kinds == nil && row.Children == nil {
				unread = append(unread, row.label())
			}
		case row.Children == nil && slices.ContainsFunc(unreadTraits, starts):
			unread = append(unread, row.label())
		}
	}
	s.Sheet["high_pain_threshold"] = rules.Bool(highPain)
	s.setOrClear("hard_to_kill", hardToKill)
	s.setOrClear("hard_to_subdue", hardToSubdue)
	s.setOrClear("sm", size)
	unread = append(s.readTolerance(tolerances), unread...)
	if unread = slices.Compact(unread); len(unread) > 0 {
		s.Warn("these traits are not played, beyond any bonus in its saved scores, and are kept in the notes: %.400s",
			strings.Join(unread, "; "))
		s.Note("Traits: " + strings.Join(unread, "; "))
	}
}

// withModifiers is a trait's name, notes and active modifiers, folded. Files name the kind of a trait in any of them.
func (row *gcsRow) withModifiers() string {
	words := []string{row.label(), row.fill(row.Notes.Text()), row.fill(row.LocalNotes.Text())}
	for _, modifier := range active(row.Modifiers) {
		words = append(words, modifier.label())
	}
	return rules.Fold(strings.Join(words, "; "))
}

// sizeBonus is what a trait such as Gigantism adds to the Size Modifier, which the file does not total.
func (row *gcsRow) sizeBonus() (bonus int) {
	for _, part := range append(active(row.Modifiers), *row) {
		for _, feature := range part.Features {
			switch {
			case feature.Type != "attribute_bonus" || !strings.EqualFold(feature.Attribute, "sm"):
			case feature.PerLevel:
				bonus += whole(feature.Amount) * part.level()
			default:
				bonus += whole(feature.Amount)
			}
		}
	}
	return bonus
}

// readTolerance takes the strongest kind, and returns those that the rules do not cover.
func (s *gcsSheet) readTolerance(kinds []string) (unread []string) {
	has := func(prefix string) bool {
		return slices.ContainsFunc(kinds, func(kind string) bool { return strings.HasPrefix(kind, prefix) })
	}
	var body tolerance
	switch {
	case has("diffuse"):
		body = diffuse
	case has("homogen"):
		body = homogenous
	case has("unliving"):
		body = unliving
	}
	s.Sheet["tolerance"], s.Sheet["no_blood"] = rules.Null, rules.Null
	if body != "" {
		s.Sheet["tolerance"] = rules.Text(string(body))
	}
	if has("no blood") || body == diffuse {
		s.Sheet["no_blood"] = rules.Bool(true)
	}
	others := []string{"no eyes", "no head", "no neck", "damage reduction"}
	if body != homogenous && body != diffuse {
		others = append(others, "no brain", "no vitals")
	}
	for _, kind := range others {
		if has(kind) {
			unread = append(unread, "Injury Tolerance ("+kind+")")
		}
	}
	return unread
}

// readSkills takes techniques and spells too, since they are rolled in the same way.
func (s *gcsSheet) readSkills() {
	skills, spelling := map[string]int{}, map[string]string{}
	for _, row := range active(slices.Concat(s.file.Skills, s.file.Spells)) {
		name, level := row.label(), min(whole(row.Calc.Level), maxScore)
		if specialty := row.fill(row.Specialization); specialty != "" {
			name += " (" + specialty + ")"
		}
		name = plainName(name, maxWeaponName)
		if name == "" || level < 1 {
			continue
		}
		if _, known := spelling[rules.Fold(name)]; !known && len(skills) == rules.MaxScores {
			s.Warn("only its first %d skills and spells are read", rules.MaxScores)
			break
		}
		name = cmp.Or(spelling[rules.Fold(name)], name)
		spelling[rules.Fold(name)], skills[name] = name, max(skills[name], level)
	}
	s.Sheet["skills"] = rules.Null
	if len(skills) > 0 {
		s.Sheet["skills"] = rules.Encode(skills)
	}
	if len(s.file.Spells) > 0 {
		s.Warn("its spells can be rolled as skills, but what they cost and do is not read")
	}
}

// readShield finds the best DB among the equipped items.
func (s *gcsSheet) readShield() {
	best := 0
	for _, row := range active(s.file.Equipment) {
		if !row.atHand() {
			continue
		}
		blocks := slices.ContainsFunc(row.Weapons, func(w gcsWeapon) bool { return whole(w.Calc.Block) > 0 })
		for _, feature := range row.Features {
			situation := rules.Fold(feature.Situation)
			defends := strings.Contains(situation, "dodge") && (blocks || strings.Contains(situation, "shield"))
			switch {
			case feature.Type == "conditional_modifier" && defends:
				best = max(best, whole(feature.Amount))
			case feature.Type == "attribute_bonus" && blocks && strings.EqualFold(feature.Attribute, "dodge"):
				s.Warn("the DB of its %.40s is already in its saved defences, so it also counts against bullets",
					row.label())
			}
		}
	}
	s.setOrClear("db", best)
}
