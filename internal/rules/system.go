package rules

import "stagger/internal/rules/hex"

// System describes one rule system. Each system's package exports one.
type System struct {
	ID      string // as in scenario files
	Name    string
	Summary string // a sentence for the GM who is choosing
	Rules   string // the rules page in Markdown; a heading's {#anchor} is the rule's name in log lines
	// RulesFor, if set, writes that page with the figures of a campaign's options. Pages call RulesPage.
	RulesFor func(options Values) string
	Demo     []byte // a scenario file

	Options Fields
	Presets []Preset
	// StartingOptions are where a new campaign differs from the defaults, which must suit older files.
	StartingOptions Values
	// Upgrades are offered in a campaign's Settings.
	Upgrades []Upgrade

	Sheet Fields
	// HP and MaxHP name the two KindAmount fields of the sheet that Member.HitPoints reports.
	// Either must be enough by itself. HP is Current.
	HP, MaxHP string

	Bestiary []byte // a JSON list of the sheets that every campaign starts with
	Imports  Imports

	// Actions must hold "hit", "heal" and "condition". The referee adds the steps that all systems share.
	Actions []Action

	Powers  PowerRules
	Tactics Tactics

	// Live is set for play at a table, where the rules also forbid a few steps that scenario files have always had.
	Live bool

	NewGame   func() Game
	NewMember func() Member
}

// Action returns the action of that name, or nil.
func (s *System) Action(do string) *Action {
	for i := range s.Actions {
		if s.Actions[i].Do == do {
			return &s.Actions[i]
		}
	}
	return nil
}

// Preset is a named set of options.
type Preset struct {
	Name    string
	Options Values
}

// Upgrade offers newer options to a campaign that was set up before they existed. Only the GM can accept it.
type Upgrade struct {
	Name    string // as posted
	Text    string // what would change, in a sentence or two
	Button  string
	Applies func(options Values) bool // given every option, with the defaults filled in
	Options Values
}

// UpgradesFor lists the upgrades on offer to a campaign with these options.
func (s *System) UpgradesFor(options Values) []Upgrade {
	options = s.Options.WithDefaults(options)
	var offered []Upgrade
	for _, upgrade := range s.Upgrades {
		if upgrade.Applies(options) {
			offered = append(offered, upgrade)
		}
	}
	return offered
}

// Tactics is how a system's combatants fight when nobody is choosing for them, as in a forecast.
type Tactics struct {
	Summary     string // what they do, and what they never think of
	Assumptions Fields // what the GM supplies, where the rules leave it open; each has a default
	// Scope, if set, says what the system's own rules add to a forecast of this fight, and what they leave out.
	Scope func(f *Fight) Scope
	// Turn plays one able combatant's turn, through the same procedures as the actions, and is never
	// refused. pick returns the enemy to attack now, or nil when none is left.
	Turn func(t *Table, m Member, pick func() Member, assumed Values)
}

// Game is a system's options and its own state for one fight. Its exported fields are stored as
// JSON; the options are not, since SetOptions is called again on loading.
type Game interface {
	Clone() Game
	// SetOptions takes every option, already checked.
	SetOptions(options Values) error
	RoundSeconds() int

	// Begin starts the first turn of round 1, with no rolls.
	Begin(t *Table)
	// Next ends the turn and starts another. Called again and again, it always reaches a new round.
	// It and Wait move the clock with Table.Pass, and call powers.EndRound just before that when a round ends.
	Next(t *Table)
	// Wait lets time pass. It must be quick for a span of years once nothing is left to happen.
	Wait(t *Table, seconds int)
	// Changed follows the GM's adding a member (before is nil), or changing its sheet, side or standing.
	Changed(t *Table, m, before Member)

	// Leave readies a member to be carried to or from a fight. It keeps what lasts, and drops what
	// belongs to this fight's turns, counts toward its experience, or holds another combatant's id.
	Leave(m Member)
	// Rest gives a living member back up to so many hit points, as rest does and a spell does not.
	Rest(t *Table, m Member, points int)

	// Order lists the combatants in turn order, or returns nil where whole sides take turns.
	Order(f *Fight) []Member
	Status(f *Fight, m Member) Status
	// State returns the keys that scenario files may expect.
	State(f *Fight, m Member) Values
}

// Mover is a Game in which moving on the map costs something.
type Mover interface {
	// Move checks, charges and logs a move of so many hexes. The referee then shifts the token.
	Move(t *Table, m Member, to hex.Hex, hexes int)
	// MoveCost says what a move would cost, in the system's terms.
	MoveCost(f *Fight, m Member, to hex.Hex, hexes int) string
	// MoveLeft is how many more hexes it can go in this turn.
	MoveLeft(f *Fight, m Member) int
}

// Faller is a Game with rules for drops. In any other, the log tells of a fall and the GM rules.
type Faller interface {
	// KeepsFooting rolls for someone who has walked to the edge of a drop unawares.
	KeepsFooting(t *Table, m Member, from, drop hex.Cell) bool
	// Fall does the damage of a fall of so many feet.
	Fall(t *Table, m Member, depth int)
}

// Opener is a Game in which something falls due as a turn starts, such as bleeding.
type Opener interface {
	// OpenFirstTurn plays that for the turn that Begin started.
	OpenFirstTurn(t *Table)
}

// Repeater is a Member that may have several actions in one turn.
type Repeater interface {
	// ActsAgain reports whether any is left, so that it does not yet count as having acted.
	ActsAgain() bool
}

// TurnNoter is a Game with more to tell the GM about the turn than whose it is.
type TurnNoter interface {
	// TurnNote is a phrase such as "tick 14, then Kel at 12", or "".
	TurnNote(f *Fight) string
}

// Preparer is a Game in which something comes before any deed, such as a roll to keep going.
type Preparer interface {
	// BeforeActing precedes a step that Acts and has one actor. If it reports false, the step ends there.
	BeforeActing(t *Table, m Member, do string) bool
}

// Refresher is a Game in which rest gives back more than hit points.
type Refresher interface {
	// Refresh follows a living member's rest of so many seconds, before Game.Rest.
	Refresh(t *Table, m Member, seconds int)
}

// Scorer is a Game that awards experience.
type Scorer interface {
	Experience(f *Fight) []Award
}

// Award is one combatant's experience from a fight.
type Award struct {
	Member  ID
	Points  int
	Working string
}
