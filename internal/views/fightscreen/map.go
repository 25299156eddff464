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

// TerrainVersion changes whenever the Ground of a fight with a map does.
func TerrainVersion(f *rules.Fight) string { return f.Map.Version() + f.Fog.Version() }

// Ground is the GM's terrain, with the fog as a veil over it.
func Ground(f *rules.Fight, campaignID int64) hexmap.Ground {
	g := hexmap.Ground{Map: f.Map, Tiles: hexmap.Tiles{Address: picturePath(campaignID, f.Map.Picture().Name)}}
	if f.Fog != nil {
		g.Fog = &hexmap.Fog{Uncovered: f.Fog.Uncovered(), Dimmed: f.Fog.Dimmed(), SeeThrough: true}
	}
	return g
}

func picturePath(campaignID int64, name string) string {
	return layout.CampaignPath(campaignID, "/pictures/"+name)
}

func (s *Screen) scene() hexmap.Scene {
	f := s.State
	scene := hexmap.Scene{Shape: f.Map.Shape(), Version: TerrainVersion(f), Choices: s.hexChoices()}
	for _, r := range s.rows {
		if r.At != nil {
			scene.Tokens = append(scene.Tokens, s.token(r))
		}
	}
	for _, a := range f.Arrows {
		scene.Arrows = append(scene.Arrows, hexmap.Arrow{From: a.From, To: a.To, Via: a.Via, Forced: a.Forced})
	}
	if s.Waiting == nil && !f.Ended {
		scene.Marks = s.offer.Marks
	}
	return scene
}

func (s *Screen) token(r *row) hexmap.Token {
	life := r.status.Meters[0]
	t := hexmap.Token{
		ID: strconv.Itoa(int(r.ID)), Name: r.Name, Side: r.Side, Colour: parts.SideClass(s.State, r.Side), At: *r.At,
		Health: fmt.Sprintf("%d of %d %s", rules.Number(life.Value), life.Max, life.Label), Value: life.Value, Most: life.Max,
		Actor: r.member == s.By, Target: r.picked, Hidden: r.Hidden, Out: r.Standing != rules.Present || r.member.Fate() == rules.Dead,
	}
	if r.Portrait != "" {
		t.Portrait = picturePath(s.CampaignID, r.Portrait)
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
func (s *Screen) offMap() []*row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return r.At != nil || r.Standing == rules.Fled })
}

// trayGroups are those in the tray who can be put down with one drop: each band, and the rest of each side.
func (s *Screen) trayGroups(waiting []*row) (groups []band) {
	for _, side := range s.State.Sides {
		rest, banded := band{name: rules.Capital(side)}, false
		for _, b := range bandsOf(keep(waiting, func(r *row) bool { return r.Side == side })) {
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

// MapSizeLabel names the dialog that adds or resizes the map.
func (s *Screen) MapSizeLabel() string {
	if s.State.Map == nil {
		return "Add a map"
	}
	return "Resize or change the map"
}
