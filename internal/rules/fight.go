package rules

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"

	"stagger/internal/rules/hex"
)

// Limits on one fight.
const (
	MaxCombatants = 300
	MaxSides      = 12
)

// Turn says who is acting: a whole side, or one combatant.
type Turn struct {
	Side   string `json:"side,omitempty"`
	Member ID     `json:"member,omitempty"`
}

// Arrow is a token's latest move.
type Arrow struct {
	Member ID        `json:"member"`
	From   hex.Hex   `json:"from"`
	To     hex.Hex   `json:"to"`
	Forced bool      `json:"forced,omitempty"`
	Via    []hex.Hex `json:"via,omitempty"` // the hexes between, where it followed a path
}

// Scene is what a fight has in every system, apart from its combatants.
type Scene struct {
	Round   int      `json:"round"`           // 0 while the fight is being prepared
	Clock   int      `json:"clock,omitempty"` // seconds since it began
	Ended   bool     `json:"ended,omitempty"`
	Awarded bool     `json:"awarded,omitempty"` // its experience has been given to the party
	Camp    bool     `json:"camp,omitempty"`    // not a fight at all: the party between fights
	Sides   []string `json:"sides,omitempty"`   // in turn order, where sides take turns
	Turn    Turn     `json:"turn,omitzero"`
	LastID  ID       `json:"last_id,omitempty"`
	// The last turn that the players were told of. It stands while a hidden combatant acts.
	ToldRound int      `json:"told_round,omitempty"`
	ToldTurn  Turn     `json:"told_turn,omitzero"`
	Arrows    []Arrow  `json:"arrows,omitempty"`
	Fog       *hex.Fog `json:"fog,omitempty"` // nil unless the map has fog
	Home      Home     `json:"home,omitzero"` // the camp's treasure, reminders and session
}

// Fight is the whole state of one fight.
type Fight struct {
	Scene
	System  *System
	Options Values   // every option, defaults included; replaced, never changed in place
	Members []Member // in the order added
	Game    Game
	Map     *hex.Map // nil without a map; not part of the saved state
}

// NewFight returns an empty fight with the system's default options.
func NewFight(system *System) *Fight {
	f := &Fight{System: system, Game: system.NewGame()}
	if err := f.SetOptions(nil); err != nil {
		panic(fmt.Sprintf("rules: the default options of %s: %v", system.ID, err))
	}
	return f
}

// SetOptions lays changes, already read by the system's option fields, over the present options.
func (f *Fight) SetOptions(changes Values) error {
	f.Options = f.System.Options.WithDefaults(f.Options.With(changes))
	return f.Game.SetOptions(f.Options)
}

// Clone returns a copy that an action can change freely.
func (f *Fight) Clone() *Fight {
	twin := *f
	twin.Sides, twin.Arrows = slices.Clone(f.Sides), slices.Clone(f.Arrows)
	twin.Game = f.Game.Clone()
	twin.Members = make([]Member, len(f.Members))
	for i, m := range f.Members {
		twin.Members[i] = m.Clone()
	}
	return &twin
}

// Member returns the combatant with that id, or nil.
func (f *Fight) Member(id ID) Member {
	for _, m := range f.Members {
		if m.Who().ID == id {
			return m
		}
	}
	return nil
}

// Named returns the combatant of that name, or nil. An exact match comes before a folded one.
func (f *Fight) Named(name string) Member {
	if i := slices.IndexFunc(f.Members, func(m Member) bool { return m.Who().Name == name }); i >= 0 {
		return f.Members[i]
	}
	folded := Fold(name)
	if i := slices.IndexFunc(f.Members, func(m Member) bool { return Fold(m.Who().Name) == folded }); i >= 0 {
		return f.Members[i]
	}
	return nil
}

// SideNamed returns the fight's own spelling of a side, or "".
func (f *Fight) SideNamed(name string) string {
	folded := Fold(name)
	if i := slices.IndexFunc(f.Sides, func(side string) bool { return Fold(side) == folded }); i >= 0 {
		return f.Sides[i]
	}
	return ""
}

// All yields, as their system's own type, the combatants that have not been removed.
func All[M Member](f *Fight) iter.Seq[M] {
	return func(yield func(M) bool) {
		for _, m := range f.Members {
			if m.Who().Standing != Removed && !yield(m.(M)) {
				return
			}
		}
	}
}

// Includes reports whether this is the combatant's turn.
func (turn Turn) Includes(c *Combatant) bool {
	switch {
	case turn.Side == "":
		return turn.Member == c.ID
	case c.TurnSide != "":
		return turn.Side == c.TurnSide
	}
	return turn.Side == c.Side
}

// savedFight is the stored form. M and G are Member and Game on the way out, raw JSON on the way in.
type savedFight[M, G any] struct {
	Scene
	Options Values `json:"options"`
	Members []M    `json:"members"`
	Game    G      `json:"game"`
}

// Save writes the state, without the map. Equal states give equal bytes.
func (f *Fight) Save() ([]byte, error) {
	members := f.Members
	if members == nil {
		members = []Member{}
	}
	return json.Marshal(savedFight[Member, Game]{f.Scene, f.savedOptions(), members, f.Game})
}

// savedOptions leaves out the recent options that are at their defaults, so that an older state saves as it did.
func (f *Fight) savedOptions() Values {
	options := maps.Clone(f.Options)
	for i := range f.System.Options {
		if field := &f.System.Options[i]; field.Recent && options[field.Name] == field.Default {
			delete(options, field.Name)
		}
	}
	return options
}

// Load reads what Save wrote.
func Load(system *System, data []byte) (*Fight, error) {
	var saved savedFight[json.RawMessage, json.RawMessage]
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("reading a fight: %w", err)
	}
	f := &Fight{Scene: saved.Scene, System: system, Game: system.NewGame()}
	if err := json.Unmarshal(saved.Game, f.Game); err != nil {
		return nil, fmt.Errorf("reading a fight's turn order: %w", err)
	}
	for _, raw := range saved.Members {
		m := system.NewMember()
		if err := json.Unmarshal(raw, m); err != nil {
			return nil, fmt.Errorf("reading a combatant: %w", err)
		}
		f.Members = append(f.Members, m)
	}
	return f, f.SetOptions(saved.Options)
}
