package fightscreen

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// A tool is what dragging on the map does.
type tool struct{ name, label, help, icon string }

var tools = []tool{
	{"move", "Move", "Drag a token to move it, or click one to target it. Click a door to open it.", "M5 3l11 7-5 1.5L9 17z"},
	{
		"place", "Place", "Drag a token, or click it and then a hex. It costs nothing.",
		"M10 18s-6-6-6-10a6 6 0 0112 0c0 4-6 10-6 10zM10 7v2",
	},
	{"ruler", "Ruler", "Drag to measure.", "M2 14L14 2l4 4L6 18zM6 10l2 2M10 6l2 2"},
	{"fog", "Fog", "Drag to lift the fog, or to cover again.", "M3 6h11M6 10h12M2 14h12"},
	{
		"picture", "Picture", "Drag along a distance that you know. Shift+drag slides the picture.",
		"M2 4h16v12H2zM2 14l5-5 4 4 2-2 5 4",
	},
	{"hide", "Hide", "Drag over terrain to show the players bare floor.", "M2 10q8-10 16 0-8 10-16 0zM3 17L17 3"},
	{
		"reveal", "Reveal", "Drag over secrets to show them to the players.",
		"M2 10q8-10 16 0-8 10-16 0zM10 8a2 2 0 100 4 2 2 0 000-4z",
	},
	{"wall", "Wall", "Drag to paint walls.", "M2 4h16v12H2zM2 10h16M10 4v6M6 10v6M14 10v6"},
	{"door", "Door", "Click to put a closed door in a wall.", "M5 18V3h10v15M2 18h16M12 10v2"},
	{"drop", "Drop", "Drag to paint a drop.", "M2 5h6v13M14 5v10M11 12l3 3 3-3"},
	{"water", "Water", "Drag to paint water.", "M2 7q2-3 4 0t4 0 4 0 4 0M2 13q2-3 4 0t4 0 4 0 4 0"},
	{"stairs", "Stairs", "Drag to paint stairs.", "M2 17h4v-4h4V9h4V5h4"},
	{"label", "Label", "Type a label, then click or drag.", "M4 7V4h12v3M10 4v12M7 16h6"},
	{"floor", "Erase", "Drag to clear terrain and labels.", "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M10 17h8"},
}

// usualSight is how far characters see until the GM says otherwise, in hexes.
const usualSight = 12

// nudges are the buttons that move the picture by a little.
var nudges = []struct{ id, sign, label, field, by string }{
	{"left", "←", "Nudge it left", "right", "-0.1"}, {"right", "→", "Nudge it right", "right", "0.1"},
	{"up", "↑", "Nudge it up", "down", "-0.1"}, {"down", "↓", "Nudge it down", "down", "0.1"},
	{"smaller", "−", "Make it a little smaller", "grow", "-0.5"}, {"larger", "+", "Make it a little larger", "grow", "0.5"},
}

// DoAim names the failure of a power that was aimed on the map. It is not a step.
const DoAim = "aim"

var sentFromTheMap = []string{
	referee.DoPaint, referee.DoVeil, referee.DoPlace, referee.DoMove, referee.DoLift, referee.DoDoor, referee.DoFog,
	referee.DoUncover, referee.DoCover, referee.DoPicture, referee.DoFitPicture, referee.DoNudge, DoAim,
}

// mapRefusal is why the step just sent from the map was not taken.
func (s *Screen) mapRefusal() string {
	failed := s.Failed
	switch {
	case !slices.Contains(sentFromTheMap, failed.Do):
		return ""
	case len(failed.Problems) > 0:
		return failed.Strays(nil)[0]
	}
	return failed.Message
}

// brushFields are some of the fields of the step "paint".
func (s *Screen) brushFields(names ...string) rules.Fields {
	fields := slices.Clone(s.State.System.Action(referee.DoPaint).Fields)
	return slices.DeleteFunc(fields, func(f rules.Field) bool { return !slices.Contains(names, f.Name) })
}

// CanAim reports whether the actor can aim a power on the map.
func (s *Screen) CanAim(p *rules.Power) bool {
	return s.By != nil && p != nil && powers.CanAim(s.State, s.By, p)
}

// aimable is the power that the open form would use, if it can be aimed on the map.
func (s *Screen) aimable() *rules.Power {
	field := s.offer.Fields.Find("power")
	if s.offer.Action.Do != powers.DoUse || field == nil {
		return nil
	}
	var typed rules.Value
	if s.Pick.Typed.Do == powers.DoUse {
		typed = s.Pick.Typed.Values["power"]
	}
	if p := cmp.Or(powers.Find(s.By, typed), powers.Find(s.By, field.Default)); s.CanAim(p) {
		return p
	}
	return nil
}
