package gurps

import (
	"cmp"
	"encoding/base64"
	"errors"
	"path"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// A gcsSheet is a GURPS Character Sheet file being read.
type gcsSheet struct {
	rules.Draft
	file *gcsFile
}

func readGCS(fileName, text string) (reading rules.Reading, err error) {
	s := gcsSheet{Draft: rules.Draft{Sheet: rules.Values{}}}
	s.file, err = parseGCS(text, &s.Draft)
	if err != nil {
		return reading, err
	}
	if !s.readAttributes() {
		return reading, errors.New("there is nothing to import: its attributes hold no computed values; " + resave)
	}
	name := strings.TrimSpace(s.file.Profile.Name)
	if name == "" {
		name = cmp.Or(strings.TrimSuffix(fileName, path.Ext(fileName)), "Unnamed")
		s.Warn("the sheet has no name, so it is called “%s”", name)
	}
	s.Sheet["name"] = rules.Text(name)
	s.Played = strings.TrimSpace(s.file.Profile.Player) != ""
	switch rules.Fold(s.file.Profile.Gender) {
	case "":
	case "male", "m", "man":
		s.Sheet["male"] = rules.Bool(true)
	default:
		s.Sheet["male"] = rules.Bool(false)
	}
	if level := s.file.Profile.TechLevel; isNumber(level) {
		s.Sheet["tech_level"] = rules.Int(upTo(maxTechLevel, level.Text()))
	}
	s.readPortrait()
	s.readWillAndFP()
	s.readTraits()
	s.readSkills()
	s.readShield()
	s.readMovement()
	s.readArmour()
	s.readWeapons()
	return rules.Reading{Drafts: []rules.Draft{s.Draft}}, nil
}

func (s *gcsSheet) readPortrait() {
	file, err := base64.StdEncoding.DecodeString(s.file.Profile.Portrait)
	if err != nil {
		s.Warn("its portrait is damaged, and is left out")
		return
	}
	s.Portrait = file
}

func (s *gcsSheet) traits() []gcsRow { return slices.Concat(s.file.Advantages, s.file.Traits) }

// setOrClear leaves a 0 off the sheet, and so clears what an earlier import gave.
func (s *gcsSheet) setOrClear(field string, n int) {
	s.Sheet[field] = rules.Null
	if n != 0 {
		s.Sheet[field] = rules.Int(n)
	}
}

// attribute returns an attribute's full value, which is not Given if the file lacks it, and what is left of a pool.
func (s *gcsSheet) attribute(id string) (full rules.Value, left int) {
	for _, a := range s.file.Attributes {
		switch {
		case !strings.EqualFold(a.ID, id):
		case isNumber(a.Calc.Current):
			return a.Calc.Value, whole(a.Calc.Current)
		default:
			return a.Calc.Value, whole(a.Calc.Value) - whole(a.Damage)
		}
	}
	return "", 0
}

// readAttributes reports whether there were any.
func (s *gcsSheet) readAttributes() bool {
	var missing []string
	wanted := [][2]string{
		{"st", "st"}, {"dx", "dx"}, {"iq", "iq"}, {"ht", "ht"}, {"hp", "max_hp"}, {"basic_speed", "speed"},
	}
	for _, pair := range wanted {
		switch full, left := s.attribute(pair[0]); {
		case !isNumber(full):
			missing = append(missing, sheetFields.Find(pair[1]).Label)
		case pair[0] == "basic_speed":
			s.Sheet["speed"] = full
		case pair[0] == "hp" && whole(full) < 1:
			s.Warn("its HP of %d are taken to be 1", rules.Number(whole(full)))
			s.Sheet["max_hp"] = rules.Int(1)
		case pair[0] == "hp":
			if left > whole(full) {
				s.Warn("it has %d HP, which is cut to its maximum of %d", left, whole(full))
			}
			s.Sheet["max_hp"], s.Sheet["hp"] = rules.Int(whole(full)), rules.Int(min(left, whole(full)))
		default:
			s.Sheet[pair[1]] = rules.Int(whole(full))
		}
	}
	if missing != nil {
		s.Warn("the file has no %s, so the usual values stand in", rules.And(missing))
	}
	return len(missing) < len(wanted)
}

func (s *gcsSheet) readWillAndFP() {
	for _, id := range []string{"will", "per"} {
		if full, _ := s.attribute(id); isNumber(full) {
			s.Sheet[id] = rules.Int(upTo(maxScore, full.Text()))
		}
	}
	switch full, left := s.attribute("fp"); {
	case isNumber(full):
		most := upTo(maxHP, full.Text())
		s.Sheet["max_fp"], s.Sheet["fp"] = rules.Int(most), rules.Int(min(max(left, -most), most))
	case s.Sheet["will"].Given():
		s.Sheet["max_fp"] = rules.Int(0)
		s.Warn("its attributes leave out FP, so it never tires")
	}
}

// encumbrance is the level of the load carried, from 0 for none. The file does not store it.
func (s *gcsSheet) encumbrance() int {
	load := 0.0
	for _, row := range s.file.Equipment {
		weight, known := pounds(row.Calc.ExtendedWeight)
		load += weight
		if !known {
			s.Warn("the weight “%.20s” of %.40s cannot be read, and is left out of the load",
				row.Calc.ExtendedWeight.Text(), row.Description)
		}
	}
	lift, _ := pounds(s.file.Calc.BasicLift)
	if lift <= 0 && load > 0 {
		s.Warn("the file has no Basic Lift, so it is taken to be unencumbered")
		return 0
	}
	const rounding = 1e-6
	limits := []float64{1, 2, 3, 6, 10}
	if level := slices.IndexFunc(limits, func(times float64) bool { return load <= times*lift+rounding }); level >= 0 {
		return level
	}
	s.Warn("it carries more than ten times its Basic Lift, which is read as extra-heavy encumbrance")
	return len(limits) - 1
}

func (s *gcsSheet) readMovement() {
	calc, level := s.file.Calc, s.encumbrance()
	s.setOrClear("encumbrance", level)
	if level >= len(calc.Move) || level >= len(calc.Dodge) {
		s.Warn("the file has no computed Move and Dodge, so they follow from Basic Speed")
		return
	}
	move, dodge := whole(calc.Move[level]), whole(calc.Dodge[level])
	// The rules halve these for reeling, so a sheet that was saved with them halved must not be halved twice.
	speed, _ := s.attribute("basic_speed")
	if fullDodge := whole(speed) + 3 + whole(calc.DodgeBonus); (s.low("hp") || s.low("fp")) &&
		whole(calc.Dodge[0]) < fullDodge {
		basicMove, _ := s.attribute("basic_move")
		basic := whole(cmp.Or(basicMove, speed))
		move, dodge = max(min(basic, 1), basic*(5-level)/5), max(1, fullDodge-level)
		s.Warn("it was saved while reeling or tired, so Move %d and Dodge %d are worked out afresh", move, dodge)
	}
	s.Sheet["move"], s.Sheet["dodge"] = rules.Int(move), rules.Int(dodge)
}

// low reports whether a pool is down to about a third. Releases of GCS round that threshold differently.
// A pool of 0, such as a golem's FP, is never low.
func (s *gcsSheet) low(pool string) bool {
	full, left := s.attribute(pool)
	return whole(full) > 0 && 3*left <= whole(full)+2
}
