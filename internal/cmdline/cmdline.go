// Package cmdline reads the fight screen's command line, such as "mara > gob2 2d6+1". It knows no rule
// system: its verbs and their words come from the same actions that the forms are drawn from.
// Where a line can be read in two ways, it asks.
package cmdline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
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
	// Library reads the campaign's powers. It may be nil, and is called only for a line that may need them.
	Library func() powers.Library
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
	Join // bring in the campaign's party
)

// Reading is what a line was understood as.
type Reading struct {
	Kind    Kind
	Command rules.Command
	By      rules.Member
	Targets []rules.Member
	Summary string
	Notes   []string // more of what will happen, such as each target's number to save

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
	p.verbs, p.library = verbs(context.Fight.System), func() (none powers.Library) { return none }
	if context.Library != nil {
		p.library = sync.OnceValue(context.Library)
	}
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
	library func() powers.Library

	aimed      bool // the line names its own actor
	actorWords []word
	several    []rules.Member // the actors, if it names more than one. By is then nil

	// Where the first word is both a verb and someone's name, nameFirst takes it for the name, and homonym notes it.
	nameFirst bool
	homonym   []word
	shortName bool // the verb is only the start of the name, so it wins if it makes sense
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
	case p.shortName && (asVerb.Kind != Unread || asName.Kind == Unread):
		return asVerb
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
	case verbLength == 1 && p.namesSomeone(words[0]) && p.nameFirst:
		return nil, words
	case verbLength == 1 && p.namesSomeone(words[0]):
		p.homonym, p.shortName = words[:1], true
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
	case "add party", "add the party", "bring in the party":
		return Reading{Kind: Join, Summary: "Bring in the party"}
	}
	// A verb that takes nobody has the rest of the line to itself, so a note can hold any sign.
	if v, rest := p.leadingVerb(words); v != nil && v.action.By == rules.Nobody && v.action.Target == rules.Nobody {
		reading := p.step(v, nil, rest)
		if reading.Kind == Unread && words[0].is("end") {
			return *cmp.Or(p.readEndFirst(words), &reading)
		}
		return reading
	}
	p.homonym, p.shortName = nil, false
	if arrow := slices.IndexFunc(words, func(w word) bool { return w.is(">") }); arrow >= 0 {
		if problem := p.readActors(words[:arrow]); problem != nil {
			return *problem
		}
		return p.readDeed(words[arrow+1:])
	}
	// A first name is the target. Only if that makes no sense is it the actor.
	reading := p.readDeed(words)
	if reading.Kind != Unread {
		return reading
	}
	switch sentence := p.readSentence(words); {
	case sentence == nil:
	case sentence.Kind != Unread || reading.Choices == nil || (sentence.Choices != nil && p.holdsVerb(words)):
		return *sentence
	case sentence.Choices != nil:
		return Reading{Problem: severalWays, Choices: append(reading.Choices, sentence.Choices...)}
	}
	return reading
}

// readDeed reads a line from after its actor.
func (p *parser) readDeed(words []word) Reading {
	if len(words) == 0 {
		return p.pick(p.Targets)
	}
	v, rest := p.leadingVerb(words)
	reading := p.withTargets(rest, v)
	if reading.Kind != Unread {
		return reading
	}
	// A weapon or a power may come before the targets.
	switch bound, after, doubt := p.bind(v, rest); {
	case doubt != nil:
		return *doubt
	case bound != v:
		return p.withTargets(after, bound)
	}
	return reading
}

// withTargets reads the combatants that a line goes on to name, and then the rest of the line.
// v is the verb if it came before the names, and otherwise nil.
func (p *parser) withTargets(words []word, v *verb) Reading {
	var named cast
	for {
		if len(words) > 0 && p.mayLeadIn(words[0], v, named) {
			words = p.withoutLeadIn(words)
		}
		end := p.separator(words)
		if end < 1 {
			break
		}
		name, half := cutHalf(words[:end])
		sets, _ := p.meanings(name)
		if len(sets) == 0 {
			break
		} else if len(sets) > 1 {
			return p.ask(name, sets)
		}
		named, words = named.with(sets[0], half), words[end+1:]
	}

	// The last name ends wherever the rest makes sense. If it could end in two places, that is ambiguous too.
	var good []option
	var failure *Reading
	for _, o := range p.options(words) {
		rest, half := words[len(o.words):], false
		if len(rest) > 0 && rest[0].is("half") {
			rest, half = rest[1:], true
		}
		named.words = o.words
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
	case len(words) > 0 && len(p.group(words[0].folded)) > 0 && !p.isVerb(words):
		return Reading{Problem: p.nobody(words[:1])}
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
	} else if reading.Kind == Unread && reading.Choices == nil && (powerField(v.action) == nil || v.deed != nil) {
		return unread("Nobody is called “%s”.", words[0].text)
	}
	return reading
}

// A cast is the combatants that a line names after any actor.
type cast struct {
	targets, half []rules.Member
	words         []word // of the last name
}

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
		if reading := p.readEnding(named, rest); reading != nil && rest[0].is("end") {
			return *reading
		}
		v, rest = p.verbAt(rest)
		if v == nil {
			return p.withoutVerb(named, rest)
		}
		if !p.aimed && len(named.targets) > 0 && p.followsActor(v, named.targets) {
			return unread("Say who acts, as in “mara > …”.")
		}
	}
	if v.action.Do == "roll" {
		return p.roll(v, named, rest)
	}
	if powerField(v.action) != nil {
		var doubt *Reading
		v, rest, doubt = p.bind(v, rest)
		if doubt != nil {
			return *doubt
		}
	}
	return p.step(v, &named, rest)
}

func (p *parser) pick(targets []rules.Member) Reading {
	if p.several != nil {
		return unread("Name the targets of %s.", roster(p.several))
	}
	summary := "Select " + roster(targets)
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
