package rules

import (
	"slices"

	"stagger/internal/rules/hex"
)

// Role is how many combatants an action takes as its actor or as its target.
type Role int

// The roles.
const (
	Nobody   Role = iota
	Optional      // may be left out
	One
	Several // one or a list; the action runs for each target in turn, unless it takes them Together
)

// Place is where the page offers an action.
type Place int

// The places.
const (
	PlaceAct    Place = iota // a tab of the Act panel, shown with its reason when refused
	PlaceWhenOK              // a tab of the Act panel, only when the rules allow it
	PlaceStart               // beside "Start the fight"
	PlaceMenu                // in the fight's menu
	PlaceOwn                 // the page has a control of its own for it
)

// Action is one kind of step. The same description offers it on the page and checks it when it comes.
type Action struct {
	Do         string // its name in scenario files
	Label      string
	Rule       string // its anchor on the rules page
	Aim        string // the outcome that it is for, which the odds list even at 0%
	Place      Place
	By, Target Role
	Acts       bool // marks the actor as having acted
	Raw        bool // Run gets the fields as given: no defaults filled in, no dice rolled, and Null kept
	AfterEnd   bool // allowed once the fight has ended

	// Together has Run called once, with every target in Call.Targets. Check is still called for each.
	// An action whose By is Several is always run so, and itself passes over actors and marks them as having acted.
	Together bool

	// Refits is for a form whose fields depend on each other, as a weapon decides which defences there are.
	// It is tailored again as it is filled in, and some of the values on offer may be forbidden together.
	Refits bool
	// InsteadOfDice lets a typed "roll" mean this action when it gives a name and no dice, as in "sam roll ht".
	InsteadOfDice bool

	ReachesRemoved bool // may name a combatant who has been removed or has retired
	PassesTime     bool // its fields give a span of time, and who is away during it
	NotCopied      bool // belongs to the party or the campaign, so a copied encounter leaves it out

	// Fields are all but "by" and "target". Dice in a KindAmount field are rolled under that field's name.
	Fields Fields
	Args   ArgsType // the struct that Fields are decoded into

	// Applies, if set, says whether the pair is offered the action at all. If so, it is shown even when refused.
	Applies func(c Call) bool
	// Check refuses what cannot be done, through Table.Refuse or Table.Forbid. It changes nothing and
	// rolls nothing. When the action is being offered, it gets the defaults of the tailored form,
	// so a required value may be missing.
	Check func(t *Table, c Call)
	// Tailor fits the form to the chosen pair, either of whom may be nil. With any of the values
	// that it leaves on offer, an action that Check allows must be accepted.
	Tailor func(f *Fight, c Call, form *Form)
	Run    func(t *Table, c Call)
}

// Call is an action's arguments: checked, with defaults, and with the combatants looked up.
type Call struct {
	By, Target Member
	Args       Args // read with ArgsOf
	Rolled     bool // an amount was given as dice

	// Actors and Targets are the whole lists, in the order given, for Run of an action that takes them Together.
	Actors, Targets []Member
}

// Form is an action's form for one actor and target.
type Form struct {
	Fields  Fields
	Summary string    // a sentence that reads back what is chosen, such as a power
	Hints   []string  // such as "9+ staggers"
	Working Sum       // the modifiers of the roll to come, drawn with their running total
	Marks   []hex.Hex // where the target would be sent
	Seldom  bool      // allowed, but not likely to be wanted now: its tab goes under "More"
}

// Offer turns a field into a choice among these options, with the first as its default.
// With no options it drops the field.
func (form *Form) Offer(name string, options []Option) {
	if len(options) == 0 {
		form.Drop(name)
	} else if field := form.Fields.Find(name); field != nil {
		field.Kind, field.Options, field.Default = KindChoice, options, options[0].Value
	}
}

// Drop leaves fields out of the form.
func (form *Form) Drop(names ...string) {
	form.Fields = slices.DeleteFunc(form.Fields, func(f Field) bool { return slices.Contains(names, f.Name) })
}

// Command is one step as it is given and stored.
type Command struct {
	Do      string   `json:"do"`
	Args    Values   `json:"args,omitempty"`
	Answers []Answer `json:"answers,omitempty"`
	// Overrule replaces decisions, by Decision.Key or, for all of one name, by Decision.Name.
	Overrule Values `json:"overrule,omitempty"`
	// Anyway overrules the rules' refusals.
	Anyway bool `json:"anyway,omitempty"`
	// EnteredBy names the character whose player chose this on a phone. Amended says that the GM then changed it.
	EnteredBy string `json:"entered_by,omitempty"`
	Amended   bool   `json:"amended,omitempty"`
	// FromFile marks a step of a scenario file, which a Live system does not hold to its extra refusals.
	FromFile bool `json:"-"`
}
