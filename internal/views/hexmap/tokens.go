package hexmap

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"stagger/internal/rules/hex"
)

// Scene is all that stands on the terrain.
type Scene struct {
	Shape   hex.Shape
	Version string // of the terrain
	Tokens  []Token
	Arrows  []Arrow
	Marks   []hex.Hex // where a blow would send its target
	Choices []Choice
}

// Token is one combatant on the map.
type Token struct {
	ID          string // empty on a player's map
	Name, Side  string
	Colour      string // the side's class
	Portrait    string // an address, or ""
	At          hex.Hex
	Health      string // in words or figures
	Value, Most int    // drawn as a ring, unless Most is 0
	States      []State

	Actor, Target, Own, Hidden, Out bool
}

// State is a condition, with the tone that gives it a colour and an icon.
type State struct {
	Label, Tone string
	Short       string // for the token itself, if Label says more than fits
}

// Arrow is a move that was made.
type Arrow struct {
	From, To hex.Hex
	Via      []hex.Hex
	Forced   bool
}

// Choice is a hex that answers the open question.
type Choice struct {
	At           hex.Hex
	Value, Label string
}

// A seat is a token's place within its hex.
type seat struct {
	Token
	transform string
	shared    bool
	initials  string
	hemmed    bool // a token stands just above, and its caption takes the room over this one
}

// Indexes into hex.Directions.
const northEast, northWest = 1, 2

// seats shrinks the tokens that share a hex, and sets them side by side.
func seats(tokens []Token) []seat {
	crowd, seated := map[hex.Hex]int{}, map[hex.Hex]int{}
	for _, t := range tokens {
		crowd[t.At]++
	}
	all, initials := make([]seat, len(tokens)), distinctInitials(tokens)
	for i, t := range tokens {
		all[i] = seat{Token: t, transform: translate(t.At), shared: crowd[t.At] > 1, initials: initials[i]}
		all[i].hemmed = crowd[t.At.Step(northEast)]+crowd[t.At.Step(northWest)] > 0
		if all[i].shared {
			x, y, scale := spot(seated[t.At], crowd[t.At])
			all[i].transform += fmt.Sprintf(" translate(%.1f %.1f) scale(%.2f)", x, y, scale)
		}
		seated[t.At]++
	}
	return all
}

// spot puts the i-th of n discs on a ring that fits a hex, each just touching its neighbours.
func spot(i, n int) (x, y, scale float64) {
	const room, discRadius = 27, 19
	half := math.Sin(math.Pi / float64(n))
	ring := room / (1 + half)
	angle := 2*math.Pi*float64(i)/float64(n) - math.Pi*5/6
	return ring * math.Cos(angle), ring * math.Sin(angle), ring * half / discRadius
}

func (s seat) class() string {
	class := "token " + s.Colour
	for _, flag := range []struct {
		on   bool
		name string
	}{{s.Own, "yours"}, {s.Hidden, "unseen"}, {s.Out, "fallen"}, {s.shared, "shared"}} {
		if flag.on {
			class += " " + flag.name
		}
	}
	return class
}

func (t Token) describe() string {
	parts := []string{t.Name, t.Side, t.Health}
	for _, state := range t.States {
		parts = append(parts, state.Label)
	}
	if t.Actor {
		parts = append(parts, "acting")
	}
	if t.Target {
		parts = append(parts, "targeted")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

var gravity = []string{"dead", "down", "stun", "warning", "blood", "secret", "note", "good"}

// gravest lists the states that a token has room for, one of each tone.
func gravest(states []State) []State {
	states = slices.Clone(states)
	slices.SortStableFunc(states, func(a, b State) int { return slices.Index(gravity, a.Tone) - slices.Index(gravity, b.Tone) })
	states = slices.CompactFunc(states, func(a, b State) bool { return a.Tone == b.Tone })
	return states[:min(len(states), 3)]
}

func (s State) word() string {
	word, _, _ := strings.Cut(cmp.Or(s.Short, s.Label), ",")
	return clip(word, 11)
}

var icons = map[string]string{
	"stun":    "M1.5-4.5-3 1h2.5l-1 3.5L3-1H.5z",
	"blood":   "M0-4.5C2-2 3-.5 3 1a3 3 0 01-6 0c0-1.5 1-3 3-5.5z",
	"down":    "M-1.2-4h2.4v3.5h2.5L0 4l-3.7-4.5h2.5z",
	"dead":    "M-1-4h2v2h2.2v2H1v4h-2V0h-2.2v-2H-1z",
	"warning": "M-1-4h2v5h-2zM-1 2h2v2h-2z",
	"secret":  "M-4 0q4-5 8 0-4 5-8 0z",
	"good":    "M-1-3.5h2V-1h2.5v2H1v2.5h-2V1h-2.5v-2H-1z",
}

func (s State) icon() string { return cmp.Or(icons[s.Tone], "M0-3 3 0 0 3-3 0z") }

// ring is the dash pattern that shows so much of a circle whose length is 100.
func (t Token) ring() string { return fmt.Sprintf("%d 100", min(100, 100*max(t.Value, 0)/t.Most)) }

// shape gives an arrow's shaft, and the transform that puts its head short of the token that stands at its end.
func (a Arrow) shape() (shaft, head string) {
	const headAt = 30 // from the middle of the last hex
	hexes := append([]hex.Hex{a.From}, a.Via...)
	from, to := centre(hexes[len(hexes)-1]), centre(a.To)
	angle := math.Atan2(float64(to.y-from.y), float64(to.x-from.x))
	x, y := float64(to.x)-headAt*math.Cos(angle), float64(to.y)-headAt*math.Sin(angle)
	return fmt.Sprintf("%s %.0f %.0f", Trail(hexes), x, y),
		fmt.Sprintf("translate(%.0f %.0f) rotate(%.0f)", x, y, angle*180/math.Pi)
}
