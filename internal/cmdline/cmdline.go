// Package cmdline reads the fight screen's command line, such as "mara > gob2 2d6+1". It knows no rule
// system: its verbs and their words come from the same actions that the forms are drawn from.
// Where a line can be read in two ways, it asks.
package cmdline

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"stagger/internal/rules"
)

// MaxLength is the longest line, in characters.
const MaxLength = 400

// Context is what a line is read against.
type Context struct {
	Fight   *rules.Fight
	By      rules.Member   // the chosen actor, or nil
	Targets []rules.Member // the chosen targets
	// Sheet finds a stored sheet by its name, for "add". It may be nil.
	Sheet func(name string) rules.Values
}

// Kind is what a line asks for.
type Kind int

// The kinds of line.
const (
	Unread Kind = iota // see Problem and Choices
	Step               // run Command
	Pick               // only select By and Targets
	Undo
	Redo
)

// Reading is what a line was understood as.
type Reading struct {
	Kind    Kind
	Command rules.Command
	By      rules.Member
	Targets []rules.Member
	Summary string

	Problem string
	Choices []Choice // whole lines to pick from: what it might mean, or how it might go on
}

// Choice is a line that the GM can take in place of the typed one.
type Choice struct{ Label, Line string }

const maxChoices = 8

// Read understands a line, or says what stands in the way.
func Read(context Context, text string) Reading {
	if utf8.RuneCountInString(text) > MaxLength {
		return unread("A line can be %d characters long.", MaxLength)
	}
	p := parser{
		Context: context, text: text, words: split(text),
		members: slices.Collect(rules.All[rules.Member](context.Fight)),
	}
	p.verbs = verbs(context.Fight.System)
	if len(p.words) == 0 {
		return Reading{}
	}
	reading := p.readEitherWay()
	if reading.Choices == nil {
		reading.Choices = p.completions()
	}
	reading.Choices = reading.Choices[:min(len(reading.Choices), maxChoices)]
	return reading
}

func unread(format string, args ...any) Reading {
	return Reading{Problem: fmt.Sprintf(format, args...)}
}

type parser struct {
	Context
	text    string
	words   []word
	members []rules.Member
	verbs   []verb
	aimed   bool // the line names its own actor, with ">"
	// Where the first word is both a verb and someone's name, nameFirst takes it for the name, and homonym notes it.
	nameFirst bool
	homonym   []word
}

// readEitherWay allows for a combatant whose name is also a verb, such as Mark. The reading that makes sense is
// taken, and if both do, the GM is asked.
func (p *parser) readEitherWay() Reading {
	other := *p
	other.nameFirst = true
	asVerb := p.read()
	if p.homonym == nil {
		return asVerb
	}
	asName, typed := other.read(), p.source(p.homonym)
	switch {
	case asVerb.Kind == Unread:
		return asName
	case asName.Kind == Unread || asName.Summary == asVerb.Summary:
		return asVerb
	}
	reading := unread("Is “%s” a name or a command?", typed)
	reading.Choices = []Choice{
		{asName.Summary, p.with(p.homonym, `"`+typed+`"`)},
		{asVerb.Summary, p.with(p.homonym, "/"+typed)},
	}
	return reading
}

// leadingVerb is verbAt for the start of a line, where a name can stand too. A longer name always wins,
// so that someone called "Hit Man" is not read as a hit.
func (p *parser) leadingVerb(words []word) (*verb, []word) {
	v, rest := p.verbAt(words)
	if v == nil || words[0].slashed {
		return v, rest
	}
	switch verbLength, nameLength := len(words)-len(rest), p.leadingName(words); {
	case nameLength > verbLength:
		return nil, words
	case nameLength == verbLength && p.nameFirst:
		return nil, words
	case nameLength == verbLength:
		p.homonym = words[:verbLength]
	}
	return v, rest
}

func (p *parser) read() Reading {
	words := p.words
	switch joined(words) {
	case "undo":
		return Reading{Kind: Undo, Summary: "Undo"}
	case "redo":
		return Reading{Kind: Redo, Summary: "Redo"}
	}
	// A verb that takes nobody has the rest of the line to itself, so a note can hold any sign.
	if v, rest := p.leadingVerb(words); v != nil && v.action.By == rules.Nobody && v.action.Target == rules.Nobody {
		return p.step(v, nil, rest)
	}
	p.homonym = nil
	if arrow := slices.IndexFunc(words, func(w word) bool { return w.is(">") }); arrow >= 0 {
		if problem := p.readActor(words[:arrow]); problem != nil {
			return *problem
		}
		words = words[arrow+1:]
	}
	if len(words) == 0 {
		return p.pick(p.Targets)
	}
	if v, rest := p.leadingVerb(words); v != nil {
		return p.withTargets(rest, v)
	}
	return p.withTargets(words, nil)
}

func (p *parser) readActor(words []word) *Reading {
	p.By, p.aimed = nil, true
	found, _ := p.named(words)
	switch {
	case len(found) == 1:
		p.By = found[0]
	case len(found) > 1:
		reading := p.ask(words, found)
		return &reading
	case len(words) > 0 && joined(words) != "nobody":
		reading := unread("Nobody is called “%s”.", p.source(words))
		return &reading
	}
	return nil
}

// withTargets reads the combatants that a line goes on to name, and then the rest of the line.
// v is the verb if it came before the names, and otherwise nil.
func (p *parser) withTargets(words []word, v *verb) Reading {
	var named cast
	for {
		comma := slices.IndexFunc(words, func(w word) bool { return w.is(",") })
		if comma < 1 {
			break
		}
		name, half := cutHalf(words[:comma])
		found, group := p.namedOrGroup(name)
		if len(found) == 0 {
			break
		} else if len(found) > 1 && !group {
			return p.ask(name, found)
		}
		named, words = named.with(found, half), words[comma+1:]
	}

	// The last name ends wherever the rest makes sense. If it could end in two places, that is ambiguous too.
	var good []option
	var failure *Reading
	for _, o := range p.options(words) {
		rest, half := words[len(o.words):], false
		if len(rest) > 0 && rest[0].is("half") {
			rest, half = rest[1:], true
		}
		o.reading = p.finish(v, named.with(o.members, half), rest)
		if o.reading.Kind != Unread {
			good = append(good, o)
		} else if failure == nil {
			failure = &o.reading
		}
	}
	switch {
	case len(good) == 1:
		return good[0].reading
	case len(good) > 1:
		return p.askBetween(good)
	case failure != nil:
		return *failure
	case len(words) > 0 && (v == nil || len(named.targets) > 0) && !words[0].amount() && !p.isVerb(words):
		return unread("Nobody is called “%s”, and it is not a command. Press ? for help.", words[0].text)
	}
	// With nobody named, the line is for the chosen targets, unless its first word may be a misspelt name.
	reading := p.finish(v, named, words)
	if v == nil || v.action.Target < rules.One || len(words) == 0 || words[0].amount() {
		return reading
	}
	if textField(v.action.Fields) != nil {
		return unread("Name the target first: nobody is called “%s”.", words[0].text)
	} else if reading.Kind == Unread {
		return unread("Nobody is called “%s”.", words[0].text)
	}
	return reading
}

// A cast is the combatants that a line names after any actor.
type cast struct{ targets, half []rules.Member }

func (c cast) with(members []rules.Member, half bool) cast {
	c.targets = slices.Concat(c.targets,
		slices.DeleteFunc(slices.Clone(members), func(m rules.Member) bool { return slices.Contains(c.targets, m) }))
	if half {
		c.half = slices.Concat(c.half, members)
	}
	return c
}

func cutHalf(words []word) (name []word, half bool) {
	if last := len(words) - 1; last > 0 && words[last].is("half") {
		return words[:last], true
	}
	return words, false
}

// finish reads what follows the names.
func (p *parser) finish(v *verb, named cast, rest []word) Reading {
	if v == nil {
		v, rest = p.verbAt(rest)
	}
	system := p.Fight.System
	switch {
	case v != nil && v.action.Do == "roll":
		return p.roll(v, named, rest)
	case v != nil:
	case len(rest) == 0 && p.aimed && p.By != nil && system.Action("attack") != nil:
		v = &verb{action: system.Action("attack")}
	case len(rest) == 0:
		return p.pick(named.targets)
	case rest[0].amount():
		v = &verb{action: system.Action("hit")}
	default:
		v = &verb{action: system.Action("condition")}
	}
	return p.step(v, &named, rest)
}

func (p *parser) pick(targets []rules.Member) Reading {
	summary := "Select " + rules.Names(targets)
	if p.aimed && p.By != nil {
		summary = p.By.Who().Name + " is the actor"
	} else if len(targets) == 0 || p.aimed {
		summary = "No attacker"
	}
	return Reading{Kind: Pick, By: p.By, Targets: targets, Summary: summary}
}

// source is the text that some words were typed as.
func (p *parser) source(words []word) string {
	if len(words) == 0 {
		return ""
	}
	return strings.TrimSpace(p.text[words[0].start:words[len(words)-1].end])
}
