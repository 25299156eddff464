package fightscreen

import (
	"fmt"
	"slices"
	"strconv"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/views/hexmap"
	"stagger/internal/views/layout"
	"stagger/internal/views/parts"
)

func (s *Screen) scene() hexmap.Scene {
	f := s.State
	scene := hexmap.Scene{Radius: f.Map.Radius(), Version: f.Map.Version(), Choices: s.hexChoices()}
	for _, r := range s.rows {
		if r.At != nil {
			scene.Tokens = append(scene.Tokens, s.token(r))
		}
	}
	for _, a := range f.Arrows {
		scene.Arrows = append(scene.Arrows, hexmap.Arrow{From: a.From, To: a.To, Forced: a.Forced})
	}
	if s.Waiting == nil && !f.Ended {
		scene.Marks = s.offer.Marks
	}
	return scene
}

func (s *Screen) token(r row) hexmap.Token {
	life := r.status.Meters[0]
	t := hexmap.Token{
		ID: strconv.Itoa(int(r.ID)), Name: r.Name, Side: r.Side, Colour: parts.SideClass(s.State, r.Side), At: *r.At,
		Health: fmt.Sprintf("%d of %d %s", rules.Number(life.Value), life.Max, life.Label), Value: life.Value, Most: life.Max,
		Actor: r.member == s.By, Target: r.picked, Hidden: r.Hidden, Out: r.Standing != rules.Present || r.member.Fate() == rules.Dead,
	}
	if r.Portrait != "" {
		t.Portrait = layout.CampaignPath(s.CampaignID, "/pictures/"+r.Portrait)
	}
	if r.Fogged {
		t.States = append(t.States, hexmap.State{Label: "out of the players' sight", Short: "unseen", Tone: "secret"})
	} else if r.Hidden {
		t.States = append(t.States, hexmap.State{Label: "hidden", Tone: "secret"})
	}
	if r.Standing != rules.Present {
		t.States = append(t.States, hexmap.State{Label: string(r.Standing), Tone: string(rules.ToneNote)})
	}
	for _, tag := range r.status.Tags {
		t.States = append(t.States, hexmap.State{Label: tag.Label, Short: tag.Seen, Tone: string(tag.Tone)})
	}
	for _, effect := range r.Effects {
		t.States = append(t.States, hexmap.State{Label: effect.Name, Tone: string(rules.ToneNote)})
	}
	return t
}

// hexChoices are those of the open question's options that are hexes.
func (s *Screen) hexChoices() (choices []hexmap.Choice) {
	if s.Waiting == nil || s.Waiting.Question == nil {
		return nil
	}
	for _, option := range s.Waiting.Question.Options {
		if at := rules.As[[]int](option.Value); len(at) == 2 {
			choices = append(choices, hexmap.Choice{At: hex.Hex(at), Value: string(option.Value), Label: WithoutCoordinates(option.Label)})
		}
	}
	return choices
}

// offMap lists those who wait in the tray. Someone who has fled needs no token.
func (s *Screen) offMap() []row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(r row) bool { return r.At != nil || r.Standing == rules.Fled })
}

// trayGroups are those in the tray who can be put down with one drop: each band, and the rest of each side.
func (s *Screen) trayGroups(waiting []row) (groups []band) {
	for _, side := range s.State.Sides {
		rest, banded := band{name: rules.Capital(side)}, false
		for _, b := range bandsOf(keep(waiting, func(r row) bool { return r.Side == side })) {
			if len(b.rows) > 1 {
				groups, banded = append(groups, b), true
			} else {
				rest.rows = append(rest.rows, b.rows...)
			}
		}
		if banded {
			rest.name = "Other " + side
		}
		if len(rest.rows) > 1 {
			groups = append(groups, rest)
		}
	}
	return groups
}

func (s *Screen) targetOnMap() bool {
	return slices.ContainsFunc(s.targets, func(m rules.Member) bool { return m.Who().At != nil })
}

// mapRefusal is why the step just sent from the map was not taken.
func (s *Screen) mapRefusal() string {
	failed := s.Failed
	switch {
	case !slices.Contains([]string{"paint", "veil", "place", "move", "lift"}, failed.Do):
		return ""
	case len(failed.Problems) > 0:
		return failed.Strays(nil)[0]
	}
	return failed.Message
}

// A tool is what dragging on the map does.
type tool struct{ name, label, help, icon string }

var tools = []tool{
	{"move", "Move", "Drag a token to move it. Click one to target it.", "M5 3l11 7-5 1.5L9 17z"},
	{"place", "Place", "Drag a token, or click it and then a hex. It costs nothing.", "M10 18s-6-6-6-10a6 6 0 0112 0c0 4-6 10-6 10zM10 7v2"},
	{"wall", "Wall", "Drag to paint walls.", "M2 4h16v12H2zM2 10h16M10 4v6M6 10v6M14 10v6"},
	{"drop", "Drop", "Drag to paint a drop.", "M2 5h6v13M14 5v10M11 12l3 3 3-3"},
	{"water", "Water", "Drag to paint water.", "M2 7q2-3 4 0t4 0 4 0 4 0M2 13q2-3 4 0t4 0 4 0 4 0"},
	{"stairs", "Stairs", "Drag to paint stairs.", "M2 17h4v-4h4V9h4V5h4"},
	{"label", "Label", "Type a label, then click or drag.", "M4 7V4h12v3M10 4v12M7 16h6"},
	{"floor", "Erase", "Drag to clear terrain and labels.", "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M10 17h8"},
	{"hide", "Hide", "Drag over terrain to show the players bare floor.", "M2 10q8-10 16 0-8 10-16 0zM3 17L17 3"},
	{"reveal", "Reveal", "Drag over secrets to show them to the players.", "M2 10q8-10 16 0-8 10-16 0zM10 8a2 2 0 100 4 2 2 0 000-4z"},
}

// brushFields are some of the fields of the step "paint".
func (s *Screen) brushFields(names ...string) rules.Fields {
	return slices.DeleteFunc(slices.Clone(s.State.System.Action("paint").Fields), func(f rules.Field) bool { return !slices.Contains(names, f.Name) })
}

// MapSizeLabel names the dialog that adds or resizes the map.
func (s *Screen) MapSizeLabel() string {
	if s.State.Map == nil {
		return "Add a map"
	}
	return "Resize the map"
}
