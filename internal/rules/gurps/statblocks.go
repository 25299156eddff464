package gurps

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var (
	blockPrint    = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "**", "", "|", " ", "•", " ", "×", "x")
	blockStrength = regexp.MustCompile(`\bST:? ?\d`)
	blockScore    = regexp.MustCompile(`\b(ST|DX|IQ|HT|HP|FP|SM|DR|Will|Per|Dodge|Parry|Block|` +
		`(?:Basic )?Speed|(?:Basic )?Move):? ?([+-]?\d+(?:,\d{3})?(?:\.\d+)?|N/A)(?: ?\[-?\d+\])?`)
	blockWeapon = regexp.MustCompile(`^(\pL[^():]{0,39}?) ?\((\d+)\): ?(.*)$`)
	blockDamage = regexp.MustCompile(`\b(\d+d6?(?: ?[+-] ?\d+)?(?: ?x ?\d+)?)(?: ?\((\d+(?:\.\d+)?)\))? ?([a-z]+\+*-?)?`)
	blockType   = regexp.MustCompile(`^(cr|crushing|cut|cutting|imp|impaling|pi|piercing|burn|burning|cor|tox|toxic|fat)\b`)
	blockAside  = regexp.MustCompile(`\([^()]*\)`)
	emptied     = regexp.MustCompile(` ?\([ ,;]*\)`) // brackets whose contents have all been read
	blockAcc    = regexp.MustCompile(`(?i)\bacc:? (\d+)\b`)
	blockReach  = regexp.MustCompile(`(?i)\breach:? ((?:C|\d+)(?:(?:, ?|-)\d+)*)`)
	blockRange  = regexp.MustCompile(`(?i)\brange:? (\d+(?:/\d+)?)`)
	blockSkill  = regexp.MustCompile(`^\s*(\pL.*?)(?: \((?:E|A|H|VH)\) .*?)?-(\d+)(?: ?\[\d+\])?\.?\s*$`)
	listItem    = regexp.MustCompile(`[^;, ](?:[^;,(]|\([^)]*\)?)*`) // a comma inside brackets parts nothing
	traitDR     = regexp.MustCompile(`(?:^|[:;] )(?:DR|Damage Resistance) (\d+)([^;.]*)`)
	pointTotal  = regexp.MustCompile(`^\(?-?\d+ [Pp]oints`)
	blockFields = map[string]string{"hp": "max_hp", "fp": "max_fp"}
)

func looksLikeBlock(start string) bool {
	start = blockPrint.Replace(start)
	return blockStrength.MatchString(start) && len(blockScore.FindAllString(start, 3)) == 3
}

// A textBlock is a printed creature being read.
type textBlock struct {
	rules.Draft
	weapons []rules.Values
	parry   string
}

// readBlocks starts a creature at each line that gives ST. Its name is on that line or the one above.
func readBlocks(_, text string) (reading rules.Reading, err error) {
	lines := strings.Split(blockPrint.Replace(text), "\n")
	var tops []int
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
		at := blockStrength.FindStringIndex(lines[i])
		near := strings.Join(lines[i:min(len(lines), i+4)], " ")
		if at == nil || !strings.Contains(near, "DX") {
			continue
		}
		top, floor := i, 0
		if tops != nil {
			floor = tops[len(tops)-1] + 1
		}
		for above := i - 1; at[0] == 0 && above >= floor && top == i; above-- {
			if couldBeName(lines[above]) {
				top = above
			}
		}
		tops = append(tops, top)
	}
	if len(tops) > rules.MaxDrafts {
		return reading, fmt.Errorf("it has more than %d stat blocks", rules.MaxDrafts)
	}
	tops = append(tops, len(lines))
	if before := strings.TrimSpace(strings.Join(lines[:tops[0]], " ")); before != "" {
		reading.Warn("skipped, since it comes before any block with ST and DX: “%.60s”", before)
	}
	for n, top := range tops[:len(tops)-1] {
		reading.Drafts = append(reading.Drafts, readBlock(top+1, lines[top:tops[n+1]]))
	}
	return reading, nil
}

func couldBeName(line string) bool {
	if line == "" || len(line) > rules.MaxName || strings.HasSuffix(line, ".") {
		return false
	}
	return !blockScore.MatchString(line) && !blockWeapon.MatchString(line) && !pointTotal.MatchString(line)
}

func readBlock(place int, lines []string) rules.Draft {
	b := textBlock{Draft: rules.Draft{Place: fmt.Sprintf("line %d", place), Sheet: rules.Values{}}}
	name := lines[0]
	if at := blockStrength.FindStringIndex(name); at != nil {
		name = name[:at[0]]
	}
	b.Sheet["name"], lines[0] = rules.Text(strings.Trim(name, " :,#(")), lines[0][len(name):]
	var notes []string
	for _, line := range unwrap(lines) {
		skills, listsSkills := strings.CutPrefix(line, "Skills:")
		at := blockScore.FindStringIndex(line)
		switch {
		case b.readWeapon(line):
		case listsSkills:
			b.readSkills(skills)
		case at != nil && (at[0] == 0 || strings.HasPrefix(line, "Damage ")):
			b.readScores(line)
		default:
			notes = append(notes, line)
			b.Note(line)
		}
	}
	b.readTraits(strings.Join(notes, "; "))
	if b.weapons == nil {
		b.Warn("no attack is read, since no line is of the form “Club (12): 1d+1 cr”")
	} else {
		if b.parry != "" && !b.weapons[0]["range"].Given() {
			b.weapons[0]["parry"] = rules.Text(b.parry)
		}
		b.Sheet["weapons"] = rules.Encode(b.weapons)
	}
	return b.Draft
}

// unwrap joins each line of a narrow column to the one that it carries on from. Scores keep their own lines.
func unwrap(lines []string) (joined []string) {
	for _, line := range lines {
		last := len(joined) - 1
		switch {
		case last < 0 || line == "" || blockWeapon.MatchString(line):
			joined = append(joined, line)
		case joined[last] == "Skills":
			joined[last] += ": " + line
		case carriesOn(joined[last], line):
			joined[last] += " " + line
		default:
			joined = append(joined, line)
		}
	}
	return joined
}

func carriesOn(before, line string) bool {
	isList := strings.HasPrefix(before, "Skills:") || strings.HasPrefix(before, "Traits:")
	if !isList && !blockWeapon.MatchString(before) || strings.HasSuffix(before, ".") {
		return false
	}
	return strings.HasSuffix(before, ";") || strings.HasSuffix(before, ",") || !unicode.IsUpper([]rune(line)[0])
}

// readTraits finds what an animal's block lists among its traits, and not among its scores.
func (b *textBlock) readTraits(traits string) {
	if strings.Contains(traits, "High Pain Threshold") {
		b.Sheet["high_pain_threshold"] = rules.Bool(true)
	}
	for _, parts := range traitDR.FindAllStringSubmatch(traits, -1) {
		if limit := strings.TrimSpace(parts[2]); strings.HasPrefix(limit, "(") {
			b.Warn("DR %s %.40s is only a note", parts[1], limit)
		} else if !b.Sheet["dr"].Given() {
			b.Sheet["dr"] = rules.Text(parts[1])
		}
	}
}

// readScores leaves out what is in brackets, such as "(Air Move 12)".
func (b *textBlock) readScores(line string) {
	scores := blockAside.ReplaceAllString(line, "")
	for _, parts := range blockScore.FindAllStringSubmatch(scores, -1) {
		name := strings.ToLower(strings.TrimPrefix(parts[1], "Basic "))
		if field, renamed := blockFields[name]; renamed {
			name = field
		}
		switch {
		case parts[2] == "N/A" || b.Sheet[name].Given():
			b.Note(parts[0])
		case name == "parry":
			b.parry = parts[2]
		default:
			b.Sheet[name] = rules.Text(strings.ReplaceAll(parts[2], ",", ""))
		}
	}
	rest := strings.Trim(blockScore.ReplaceAllString(scores, ""), " ;,.)")
	if rest = strings.TrimSpace(rest + " " + blockAside.FindString(line)); rest != "" {
		b.Warn("“%.40s” is not read, so its line is kept in the notes", rest)
		b.Note(line)
	}
}

func (b *textBlock) readSkills(list string) {
	skills := rules.Values{}
	for _, item := range listItem.FindAllString(list, -1) {
		if parts := blockSkill.FindStringSubmatch(item); parts != nil {
			skills[parts[1]] = rules.Value(strings.TrimLeft(parts[2][:len(parts[2])-1], "0") + parts[2][len(parts[2])-1:])
		} else {
			b.Warn("the skill “%.40s” has no level that can be read, and is kept in the notes", strings.TrimSpace(item))
			b.Note("Skill: " + strings.TrimSpace(item))
		}
	}
	if len(skills) > 0 {
		b.Sheet["skills"] = rules.Encode(skills)
	}
}

// readWeapon takes "Pick (12): 2d+1(2) imp, Reach 1", and reports whether the line was that.
func (b *textBlock) readWeapon(line string) bool {
	parts := blockWeapon.FindStringSubmatch(line)
	if parts == nil {
		return false
	}
	name, skill := parts[1], parts[2]
	weapon, rest := cutDamage(parts[3])
	if weapon == nil {
		b.Warn("%s: no damage could be read, so it is kept in the notes", name)
		return false
	}
	weapon["name"], weapon["skill"] = rules.Text(name), rules.Text(skill)
	if reach := blockReach.FindStringSubmatch(rest); reach != nil {
		longest := reach[1][strings.LastIndexAny(reach[1], ", -")+1:]
		weapon["reach"] = rules.Text(strings.Replace(strings.ToUpper(longest), "C", "0", 1))
		rest = strings.Replace(rest, reach[0], "", 1)
	}
	if yards := blockRange.FindStringSubmatch(rest); yards != nil {
		weapon["range"] = rules.Text(yards[1])
		rest = strings.Replace(rest, yards[0], "", 1)
		if acc := blockAcc.FindStringSubmatch(rest); acc != nil {
			weapon["acc"] = rules.Text(acc[1])
			rest = strings.Replace(rest, acc[0], "", 1)
		}
	}
	if rest = strings.Trim(emptied.ReplaceAllString(rest, ""), " ,.;"); rest != "" {
		b.Warn("%s: “%.40s” is not read, and is kept in the notes", name, rest)
		b.Note(line)
	}
	b.weapons = append(b.weapons, weapon)
	return true
}

// cutDamage takes the damage out of an attack's text. Dice further in count only with a type of damage,
// since "stuns for 1d seconds" is none.
func cutDamage(text string) (weapon rules.Values, rest string) {
	parts := blockDamage.FindStringSubmatch(text)
	if parts == nil || !strings.HasPrefix(text, parts[0]) && !blockType.MatchString(parts[3]) {
		return nil, text
	}
	damage, err := dice.Parse(strings.ReplaceAll(parts[1], " ", ""))
	if err != nil {
		return nil, text
	}
	weapon = rules.Values{"damage": rules.Text(damage.String())}
	if parts[2] != "" {
		weapon["divisor"] = rules.Text(parts[2])
	}
	if parts[3] != "" {
		weapon["type"] = rules.Text(parts[3])
	}
	return weapon, strings.Replace(text, parts[0], "", 1)
}
