package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Wanted says in plain words what to type for a roll, such as "the total, with the +3".
func (q *Question) Wanted() string {
	switch bonus := q.Bonus(); {
	case q.Dice.Scaled():
		return "the final total of " + q.Dice.String()
	case bonus != 0:
		return "the total, with the " + Signed(bonus).String()
	case q.Dice.Count() > 1:
		return "the total of the dice"
	}
	return "what the die shows"
}

// Bonus is the number that the roller adds to the dice. Dice with a name of their own, such as
// "d100 (00 to 99)", are read off as they fall, and have none.
func (q *Question) Bonus() int {
	if q.Die != "" || q.Dice.Scaled() {
		return 0
	}
	return q.Dice.Plus()
}

// Breakdown takes a total apart, as in "5 on the dice + 3 = 8". It returns "" where nothing is added to the dice.
func (q *Question) Breakdown(total int) string {
	bonus, sign := q.Bonus(), "+"
	if bonus == 0 {
		return ""
	} else if bonus < 0 {
		sign = "−"
	}
	return fmt.Sprintf("%d on the dice %s %d = %d", Number(total-bonus), sign, max(bonus, -bonus), Number(total))
}

// Preview is what to show beside a roll while it is typed: its breakdown, its total, or why it will not do.
func (q *Question) Preview(typed string) (text string, ok bool) {
	v, err := q.Read(typed)
	switch {
	case err != nil:
		return Capital(err.Error()) + ".", false
	case v == "" || q.Options != nil:
		return "", true
	case q.Bonus() != 0:
		return q.Breakdown(v.Int()), true
	}
	return "= " + v.Say(), true
}

// Read understands a typed answer: one of the Options, a total, a sum such as "5+3", or "00" for 100 on a d100.
// A blank gives the empty Value, which leaves the roll to the server.
func (q *Question) Read(typed string) (Value, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", nil
	}
	if q.Options != nil {
		return q.readChoice(typed)
	}
	total, err := q.readTotal(typed)
	if err != nil {
		return "", err
	}
	if err := q.Check(Int(total)); err != nil {
		return "", err
	}
	return Int(total), nil
}

func (q *Question) readChoice(typed string) (Value, error) {
	for _, option := range q.Options {
		if string(option.Value) == typed {
			return option.Value, nil
		}
	}
	v, problems := Field{Kind: KindChoice, Options: q.Options}.Read(Text(typed))
	if problems != nil {
		return "", errors.New(problems[0].Message)
	}
	return v, nil
}

var (
	sumShape  = regexp.MustCompile(`^[+-]? *\d{1,9}(?:\.0+)?(?: *[+-] *\d{1,9})*$`)
	termShape = regexp.MustCompile(`([+-]?) *(\d+)(?:\.0+)?`)
)

func (q *Question) readTotal(typed string) (int, error) {
	const percentile = 100
	if typed == "00" && q.Dice.Count() == 1 && q.Dice.Min() == 1 && q.Dice.Max() == percentile {
		return percentile, nil
	}
	sum := plainNumber.Replace(typed)
	if !sumShape.MatchString(sum) {
		return 0, fmt.Errorf("“%.40s” is not a whole number; type %s", typed, q.Wanted())
	}
	total, last, terms := 0, 0, termShape.FindAllStringSubmatch(sum, -1)
	for _, term := range terms {
		last, _ = strconv.Atoi(term[1] + term[2]) // sumShape has checked it
		total += last
	}
	// A sum must be the dice and their own bonus. Any other bonus would be counted twice.
	faces := len(terms)
	if bonus := q.Bonus(); bonus != 0 && faces > 1 {
		if last != bonus {
			return 0, fmt.Errorf("a sum for %s ends with %s", q.DiceName(), Signed(bonus))
		}
		faces--
	}
	if faces > 1 && (faces > q.Dice.Count() || q.Dice.Scaled()) {
		return 0, fmt.Errorf("type only %s; any other bonus is added for you", q.Wanted())
	}
	return total, nil
}
