package ruletest

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
)

// The Player adds no combatant beyond this many, so that long games stay quick.
const crowd = 14

var openSides = []string{referee.Party, referee.Foes, referee.Foes, "wolves"}

func step(do string, target rules.Member, args rules.Values) rules.Command {
	args = args.With(nil)
	if target != nil {
		args["target"] = idOf(target)
	}
	return rules.Command{Do: do, Args: args}
}

func isSecret(text string) bool { return strings.Contains(text, Secret) }

// ownStep is one of the steps for which the page has a control of its own, or none if its choice does not fit.
func (p *Player) ownStep(f *rules.Fight) rules.Command {
	m := pick(p, present(f))
	switch who, n := m.Who(), p.random.IntN(20); {
	case n < 2 && len(f.Members) < crowd:
		return p.add(f)
	case n == 2 && len(f.Members) < crowd:
		return step("copy", m, rules.Values{"count": rules.Int(1 + p.random.IntN(2))})
	case n == 3 || n == 4:
		return p.edit(f, m)
	case n == 5:
		return step("hide", m, nil)
	case (n == 6 || n == 7) && (!isSecret(who.Name) || who.Alias != ""):
		return step("reveal", m, nil)
	case n == 8:
		return step("side", m, rules.Values{"side": p.side(f)})
	case n == 9:
		standing := pick(p, []string{"present", "present", "fled", "surrendered", "removed"})
		return step("standing", pick(p, f.Members), rules.Values{"as": rules.Text(standing)})
	case n == 10:
		return step("options", nil, p.options(f))
	case n == 11 && f.Round == 0:
		return step("begin", nil, nil)
	case n == 11 && p.oneIn(2):
		return step("end", nil, nil)
	case n == 12:
		return p.SecretCommand(f)
	case n > 12:
		return p.mapStep(f, m)
	}
	return rules.Command{}
}

func (p *Player) side(f *rules.Fight) rules.Value {
	if len(f.Sides) == rules.MaxSides {
		return rules.Text(pick(p, slices.DeleteFunc(slices.Clone(f.Sides), isSecret)))
	}
	return rules.Text(pick(p, openSides))
}

func (p *Player) add(f *rules.Fight) rules.Command {
	hp := rules.Values{f.System.MaxHP: rules.Int(5 + p.random.IntN(40))}
	args := rules.Values{
		"name": rules.Text(pick(p, []string{"Goblin", "Orc", "Mara", "100% Öx"})),
		"side": p.side(f), "notes": rules.Text(Secret),
	}
	foe := args["side"].Text() != referee.Party && !p.oneIn(4)
	args = args.With(hp).With(p.sheet(f, f.System.NewMember(), hp, foe))
	switch n := p.random.IntN(8); {
	case n == 0:
		args["count"] = rules.Int(2)
	case n == 1:
		args["hidden"] = rules.Bool(true)
	case n == 2 && foe:
		args["name"], args["alias"] = rules.Text(Secret+" duke"), rules.Text("Stranger")
	case n == 3 && foe:
		args["name"], args["hidden"] = rules.Text(Secret+" spy"), rules.Bool(true)
		if len(f.Sides) < rules.MaxSides {
			args["side"] = rules.Text(Secret + " cult")
		}
	case n == 4 && !foe:
		args["show"] = rules.Text("numbers")
	}
	if h := p.hex(f); f.Map != nil && f.Map.Standable(h) {
		args["at"] = rules.Encode(h)
	}
	return step("add", nil, args)
}

func (p *Player) edit(f *rules.Fight, m rules.Member) rules.Command {
	who := m.Who()
	args := p.sheet(f, m, m.Sheet(), !who.Player && who.Show != rules.ShowNumbers)
	if _, most := m.HitPoints(); p.oneIn(2) {
		args = rules.Values{f.System.HP: rules.Int(1 + p.random.IntN(max(most, 1)))}
	}
	if who.Show != rules.ShowNumbers && p.oneIn(4) {
		args["show"] = rules.Text(pick(p, []string{"word", "name"}))
	}
	return step("edit", m, args)
}

func (p *Player) mapStep(f *rules.Fight, m rules.Member) rules.Command {
	h, at := p.hex(f), m.Who().At
	hexes := rules.Encode([]hex.Hex{h})
	switch n := p.random.IntN(36); {
	case f.Map == nil || n == 0:
		radius := 2 + p.random.IntN(4)
		for _, other := range f.Members {
			if at := other.Who().At; at != nil {
				radius = max(radius, at.Distance(hex.Hex{}))
			}
		}
		return step("map", nil, rules.Values{"radius": rules.Int(radius), "paths": rules.Bool(!p.oneIn(4))})
	case n >= 30:
		return p.fogStep(f, hexes)
	case n == 1:
		return step("remove_map", nil, nil)
	case n == 2:
		return step("lift", m, nil)
	case n < 5:
		return step("veil", nil, rules.Values{
			"hexes": hexes, "secret": rules.Bool(isSecret(f.Map.Cell(h).Label) || p.oneIn(2)),
		})
	case n < 12:
		terrain := pick(p, []string{"floor", "drop", "drop", "water", "stairs", "label", "wall", "door"})
		if (terrain == "wall" || terrain == "door") &&
			slices.ContainsFunc(f.Members, func(m rules.Member) bool { return m.Who().At != nil && *m.Who().At == h }) {
			break
		}
		args := rules.Values{
			"hexes": hexes, "terrain": rules.Text(terrain),
			"depth": rules.Int(p.random.IntN(25)), "pole": rules.Bool(p.oneIn(2)),
		}
		if terrain == "label" {
			args["label"] = rules.Text("altar")
		}
		return step("paint", nil, args)
	case !f.Map.Standable(h):
	case n < 21 || at == nil || *at == h:
		return step("place", m, rules.Values{"to": rules.Encode(h)})
	default:
		// The rules may forbid a move, and the page learns that only by trying it.
		move := step("move", m, rules.Values{"to": rules.Encode(h)})
		move.Anyway = true
		return move
	}
	return rules.Command{}
}

// fogStep changes what the characters can see.
func (p *Player) fogStep(f *rules.Fight, hexes rules.Value) rules.Command {
	if f.Fog == nil || p.oneIn(4) {
		return step("fog", nil, rules.Values{"on": rules.Bool(!p.oneIn(4)), "sight": rules.Int(p.random.IntN(6))})
	}
	for _, cell := range f.Map.Cells() {
		if cell.Terrain == hex.Door && !cell.Open && !isSecret(cell.Label) {
			return step("door", nil, rules.Values{"at": rules.Encode(cell.At)})
		}
	}
	return step(pick(p, []string{"uncover", "cover"}), nil, rules.Values{"hexes": hexes})
}

// SecretCommand returns a command that changes only what the players may not know. The fight must not have ended.
func (p *Player) SecretCommand(f *rules.Fight) rules.Command {
	text := rules.Text(fmt.Sprintf("%s no%d", Secret, p.random.IntN(1_000_000)))
	if len(present(f)) == 0 {
		return step("note", nil, rules.Values{"text": text})
	}
	m, h, yes := pick(p, present(f)), p.hex(f), rules.Bool(true)
	who := m.Who()
	for {
		switch n := p.random.IntN(13); {
		case n == 0:
			return step("edit", m, rules.Values{"notes": text})
		case n == 1 && len(who.Effects) < 10:
			return p.secretEffect(f, m, text)
		case n > 10 && !who.Player:
			return step("edit", m, p.secretKit(f))
		case n == 2:
			return step("roll", m, rules.Values{"dice": rules.Text("d20"), "for": text, "secret": yes})
		case n == 3:
			return step("note", nil, rules.Values{"text": text})
		case n == 4 && len(f.Members) < crowd && len(f.Sides) < rules.MaxSides:
			// A hidden namesake must not renumber those in sight.
			args := rules.Values{
				"name": rules.Text("Goblin"), "side": p.side(f), "hidden": yes, f.System.MaxHP: rules.Text("2d8"),
			}
			if p.oneIn(2) {
				args["name"], args["side"] = text, rules.Text(Secret+" cult")
			}
			return step("add", nil, args)
		case n == 5 && f.Map != nil && f.Map.Cell(h) == hex.Cell{At: h}:
			return step("paint", nil, rules.Values{
				"hexes": rules.Encode([]hex.Hex{h}), "terrain": rules.Text("water"), "label": text, "secret": yes,
			})
		case n == 6 && who.Alias != "":
			return step("edit", m, rules.Values{"name": text})
		case n == 7 && who.HiddenByGM() && f.Map != nil && f.Map.Standable(h):
			return step("place", m, rules.Values{"to": rules.Encode(h)})
		case n == 8 && who.HiddenByGM() && len(f.Members) < crowd:
			return step("copy", m, nil)
		case n == 9 && who.HiddenByGM():
			return step("side", m, rules.Values{"side": p.side(f)})
		case n == 10 && who.HiddenByGM():
			return step("effect", m, rules.Values{"name": rules.Text("ash"), "lasts": rules.Int(3)})
		}
	}
}
