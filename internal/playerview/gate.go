package playerview

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// Wish is what a phone has sent for one of its characters, unchecked.
type Wish struct {
	Do      string
	Targets []string // public names
	Values  rules.Values
}

func refuse(format string, args ...any) error {
	return &rules.Refusal{Reason: fmt.Sprintf(format, args...)}
}

// Declare turns a wish into a declaration, if it keeps to what the character's phone is offered. Only the fields
// of that offer are read. Whether the rules allow it is for Vet to say. The errors are safe to show to the player.
func Declare(f *rules.Fight, m rules.Member, wish Wish) (d rules.Declaration, asksGM bool, err error) {
	d = rules.Declaration{Member: m.Who().ID, Turn: TurnOf(f, m)}
	if wish.Do == rules.DoDone {
		if d.Turn == "" {
			return d, false, refuse("It is not your turn.")
		}
		d.Command.Do = rules.DoDone
		return d, false, nil
	}
	deed, found := deedNamed(f, wish.Do)
	if !found {
		return d, false, refuse("That is not something that a player can do. Tell the GM.")
	}
	o, ok := open(f, m, deed)
	if !ok {
		return d, false, refuse("You cannot do that now.")
	}
	args, problems := o.fields.Read(o.fields.Pick(wish.Values))
	if problems != nil {
		return d, false, refuse("%s: %s.", labelOf(o.fields, problems[0].Field), problems[0].Message)
	}
	if choice := o.fields.Find(o.Choice); choice != nil && !args[o.Choice].Given() {
		args[o.Choice] = choice.Options[0].Value
	}
	targets, err := o.pick(f, m, wish.Targets, args)
	if err != nil {
		return d, false, err
	}
	d.Label = o.say(f, m, targets, args)
	if o.action.By != rules.Nobody {
		args["by"] = rules.Encode(m.Who().ID)
	}
	if o.action.Target != rules.Nobody && targets != nil {
		args["target"] = idsOf(targets)
	}
	if o.Do == referee.DoMove {
		args["by_player"] = rules.Bool(true)
	}
	d.Command = referee.FromPage(f, rules.Command{Do: o.Do, Args: args.With(nil), EnteredBy: m.Who().Name})
	switch {
	case o.Timing == rules.AnyTime || f.Camp:
		d.Turn = rules.ForAnyTime
	case d.Turn == "":
		d.Turn = rules.ForNextTurn
	}
	return d, o.AsksGM, nil
}

func labelOf(fields rules.Fields, name string) string {
	if field := fields.Find(name); field != nil {
		return field.Label
	}
	return name
}

func idsOf(members []rules.Member) rules.Value {
	ids := make([]rules.ID, len(members))
	for i, m := range members {
		ids[i] = m.Who().ID
	}
	if len(ids) == 1 {
		return rules.Encode(ids[0])
	}
	return rules.Encode(ids)
}

// pick looks up public names among the deed's targets. A name that is hidden fails just as one that nobody has.
func (o opening) pick(f *rules.Fight, m rules.Member, names []string, args rules.Values) ([]rules.Member, error) {
	if args["at"].Given() {
		return nil, nil // it catches whoever is there
	}
	if o.Whom == rules.Self || (len(names) == 0 && isBoon(powers.Find(m, args["power"]))) {
		return []rules.Member{m}, nil
	}
	called := publicNames(f, m)
	var picked []rules.Member
	for _, name := range names {
		i := slices.IndexFunc(o.targets, func(target rules.Member) bool { return called[target.Who().ID] == name })
		if i < 0 {
			return nil, refuse("That target is not there to be picked. Look again.")
		}
		if !slices.Contains(picked, o.targets[i]) {
			picked = append(picked, o.targets[i])
		}
	}
	switch {
	case len(picked) == 0:
		return nil, refuse("Pick a target first.")
	case len(picked) > 1 && o.action.Target != rules.Several:
		return nil, refuse("Pick just one target.")
	}
	return picked, nil
}

// isBoon reports whether a power with no target picked is surely meant for its user, as a potion is.
func isBoon(p *rules.Power) bool {
	if p == nil || p.Damage.Given() {
		return false
	}
	if p.Effect == nil || isSecret(p) {
		return p.Heal.Given()
	}
	return p.Save == "" && p.Effect.Condition == "" && !p.Effect.Damage.Given()
}

// publicNames is Fight.PublicNames as one character's player has them, who knows that one even while it is hidden.
func publicNames(f *rules.Fight, m rules.Member) map[rules.ID]string {
	names := f.PublicNames()
	names[m.Who().ID] = Sighting{m, f}.name()
	return names
}

// say reads a deed back to its player, as in "Attack: long sword → Orc".
func (o opening) say(f *rules.Fight, m rules.Member, targets []rules.Member, args rules.Values) string {
	text := o.Label
	if choice := args[o.Choice]; o.Choice == "power" || o.Do == powers.DoCount {
		text += ": " + choice.Text() // its label has a count, which will change
	} else if choice.Given() {
		text += ": " + o.fields.Find(o.Choice).Say(choice)
	}
	if change := args["change"]; change.Given() {
		text += " " + rules.Signed(change.Int()).String()
	}
	if o.Whom != rules.Self && targets != nil {
		text += " → " + namesFor(f, m.Who().ID, targets)
	}
	return text
}

// Vet tries a declared command on the fight as its player knows it, so neither a refusal nor the lack of one tells
// a secret. It returns the command without those of several targets that have since fallen or gone.
func Vet(f *rules.Fight, d *rules.Declaration) (rules.Command, error) {
	command, m := d.Command, f.Member(d.Member)
	deed, _ := deedNamed(f, command.Do)
	if m == nil || !timely(f, m, deed.Timing) {
		return command, refuse("You cannot do that now.")
	}
	if targets := command.Args["target"]; deed.Whom != rules.Self && targets.Given() {
		left := slices.DeleteFunc(named(f, targets), func(target rules.Member) bool {
			return target != m && (target.Who().Hidden || !isThere(f, target))
		})
		if len(left) == 0 {
			return command, refuse("Your target has fallen, or is no longer there.")
		}
		command.Args = command.Args.With(rules.Values{"target": idsOf(left)})
	}
	return command, tryOut(asKnownTo(f, m), d.Member, deed, command)
}

// A player's map shows no coordinates.
var coordinates = regexp.MustCompile(`\[[-−]?\d+, [-−]?\d+\]`)

// tryOut plays a command as far as its first roll.
func tryOut(known *rules.Fight, actor rules.ID, deed rules.Deed, command rules.Command) error {
	command.Answers = nil
	result, err := referee.Run(known, command, unanswered{})
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		return refuse("%s", coordinates.ReplaceAllString(refusal.Reason, "that hex"))
	}
	if _, waits := errors.AsType[*rules.Waiting](err); err != nil && !waits {
		return refuse("That cannot be done as it was chosen. Choose again.")
	}
	if deed.Overdone != nil && result.Fight != nil {
		if why := deed.Overdone(known.Member(actor), result.Fight.Member(actor)); why != "" {
			return refuse("%s", why)
		}
	}
	if deed.Limit == nil {
		return nil
	}
	action := known.System.Action(command.Do)
	call := rules.Call{By: known.Member(actor), Args: action.Args.Decode(action.Fields.WithDefaults(command.Args))}
	if targets := named(known, command.Args["target"]); targets != nil {
		call.Target = targets[0]
	}
	table := &rules.Table{Fight: known, Quiet: true}
	return table.Play(func() { deed.Limit(table, call) })
}

type unanswered struct{}

func (unanswered) Answer(*rules.Question) (rules.Value, rules.Origin, bool) { return "", "", false }

// asKnownTo is a copy of the fight as one character's player would take it to be: with public names and the public
// ground, and without hidden combatants or secret effects.
func asKnownTo(f *rules.Fight, m rules.Member) *rules.Fight {
	known, names := f.AsKnown(m), publicNames(f, m)
	if !m.Who().Hidden {
		known.Round, known.Turn = f.ToldRound, f.ToldTurn
	}
	for i, member := range known.Members {
		known.Members[i] = f.Apparent(member)
		who := known.Members[i].Who()
		name, inSight := names[who.ID]
		if !inSight {
			name, who.Standing = rules.Something, rules.Removed
		}
		who.Name = name
	}
	// Whether a target has the skill that a save calls for is on its sheet.
	who := known.Member(m.Who().ID).Who()
	kit := who.Kit()
	kit.Powers = slices.Clone(kit.Powers)
	for i := range kit.Powers {
		kit.Powers[i].Save = ""
	}
	who.SetKit(kit)
	return known
}
