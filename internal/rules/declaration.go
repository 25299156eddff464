package rules

// Stage is how far a declaration has got.
type Stage string

// The stages.
const (
	Proposed  Stage = "proposed" // it waits for the GM
	Queued    Stage = "queued"   // it waits for its place in the order, or for a roll
	Played    Stage = "played"
	Returned  Stage = "returned"
	Withdrawn Stage = "withdrawn"
)

// DoDone is declared by a player who has finished a turn. It is no step, and changes nothing in the fight.
const DoDone = "done"

// A declaration is for one turn, or else for one of these.
const (
	ForNextTurn = "next" // the character's next turn, whenever that comes
	ForAnyTime  = "any"
)

// Declaration is what a player has chosen for a character. It is kept apart from the fight until it has been played.
type Declaration struct {
	// These are columns of its row.
	ID        int64 `json:"-"`
	FightID   int64 `json:"-"`
	Character ID    `json:"-"`
	Number    int   `json:"-"` // counts the character's declarations

	Digest  string  `json:"digest"` // of the form that it came in
	Member  ID      `json:"member"` // the character as a combatant
	Turn    string  `json:"turn"`
	Label   string  `json:"label"`   // in the player's own terms, with public names
	Command Command `json:"command"` // with its answers so far
	Stage   Stage   `json:"stage"`

	Question string `json:"question,omitempty"` // the id of the question that it is waiting on
	Approved bool   `json:"approved,omitempty"` // by the GM
	// Binding is set on an attempt that something secret has stopped. Taking it back would be a free look.
	Binding bool `json:"binding,omitempty"`

	Reason      string `json:"reason,omitempty"`      // why it was returned, for the player
	Obstacle    string `json:"obstacle,omitempty"`    // why the rules refuse it, for the GM alone
	Overrulable bool   `json:"overrulable,omitempty"` // of the Obstacle
}

// Open reports whether it may still be played.
func (d *Declaration) Open() bool { return d.Stage == Proposed || d.Stage == Queued }

// Begun reports whether any of its dice have been rolled.
func (d *Declaration) Begun() bool { return len(d.Command.Answers) > 0 }

// CanBeWithdrawn reports whether its player may still take it back.
func (d *Declaration) CanBeWithdrawn() bool { return d.Open() && !d.Begun() && !d.Binding }

// Return gives it back to its player, unplayed.
func (d *Declaration) Return(reason string) {
	d.Stage, d.Reason, d.Question = Returned, reason, ""
}
